"""How late a trigger is among 10,000, and what storing those costs everything else."""

import asyncio
import statistics
import time
from datetime import UTC, datetime
from typing import Any

from benchmarks.gauges import Row, cpu_seconds, median_ms, timed
from tests.kit.model import say, text_of
from tests.kit.triggers import sets
from tests.kit.waiting import eventually

STORED = 10_000
FIRED = 100
APART_SECONDS = 0.2
TOGETHER = 100

# Copies of one real trigger and its job, spread over the next month.
_MULTIPLY = """
    WITH copies AS (
        INSERT INTO triggers
        SELECT (jsonb_populate_record(t, jsonb_build_object(
            'id', gen_random_uuid(), 'name', 'copy ' || n, 'job_id', NULL,
            'next_at', now() + interval '1 hour' + n * interval '4 minutes'
        ))).*
        FROM triggers t, generate_series(1, $2) n WHERE id = $1 RETURNING id, tenant_id, next_at
    )
    INSERT INTO procrastinate_jobs (queue_name, task_name, args, scheduled_at)
    SELECT 'default', 'trigger_due', jsonb_build_object('tenant', tenant_id, 'subject', id), next_at FROM copies
"""


async def measure(office: Any) -> list[Row]:
    arrived: dict[str, float] = {}

    def answer(messages: Any) -> Any:
        arrived[text_of(messages[-1]).split()[0]] = time.time()
        return say("Done.")

    office.model.always(answer)
    before = await _turn(office)
    archive = await office.manager.hires("Archive")
    await office.sql(_MULTIPLY, (await sets(office.manager, archive, "cron", {"expr": "0 9 1 1 *"})).id, STORED)
    # As autovacuum does within a minute.
    await office.sql("ANALYZE")
    after = await _turn(office)
    listing = [await timed(lambda: office.manager.get(f"/agents/{archive.id}/triggers", limit=50)) for _ in range(11)]
    idle = await _idle(office)
    late, cpu = await _lateness(office, arrived, "apart", FIRED, APART_SECONDS)
    burst, _ = await _lateness(office, arrived, "together", TOGETHER, 0)
    return [
        Row(f"Trigger due → model request, {STORED:,} stored", median_ms(late), "ms", 300),
        Row("  at p99", statistics.quantiles(late, n=100, method="inclusive")[98] * 1000, "ms", 1000),
        Row("  CPU for a firing and its run, with Postgres", cpu * 1000, "ms"),
        Row(f"  the last of {TOGETHER} that are due at one instant", max(burst) * 1000, "ms"),
        Row("CPU for a plain turn, no trigger stored", before, "ms"),
        Row(f"  with {STORED:,} stored", after, "ms"),
        Row(f"Idle CPU with {STORED:,} stored", idle, "%", 1),
        Row("A page of 50 triggers", median_ms(listing), "ms", 100),
    ]


async def _turn(office: Any, turns: int = 30) -> float:
    events = await office.manager.listens()
    await office.manager.opens_chat(office.analyst)
    for number in range(-5, turns):
        if number == 0:
            start = cpu_seconds(office.server)
        await office.manager.sends(office.analyst, "hi")
        await events.until("run.ended")
    await events.socket.close()
    return (cpu_seconds(office.server) - start) / turns * 1000


async def _idle(office: Any, seconds: int = 15) -> float:
    start = cpu_seconds(office.server)
    await asyncio.sleep(seconds)
    return (cpu_seconds(office.server) - start) / seconds * 100


async def _lateness(
    office: Any, arrived: dict[str, float], label: str, count: int, apart: float
) -> tuple[list[float], float]:
    """Of each, in seconds, and the CPU that one takes."""
    employee, first = await office.manager.hires(label), time.time() + 30
    due = {f"{label}-{number}": first + number * apart for number in range(count)}
    for name, at in due.items():
        config = {"at": datetime.fromtimestamp(at, UTC).isoformat()}
        await sets(office.manager, employee, "once", config, name=name, reason=name, fresh=True)
    await asyncio.sleep(first - time.time() - 0.5)
    start = cpu_seconds(office.server)
    await eventually(lambda: due.keys() <= arrived.keys(), seconds=120)
    return [arrived[name] - at for name, at in due.items()], (cpu_seconds(office.server) - start) / count
