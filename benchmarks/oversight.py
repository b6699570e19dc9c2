"""The audit log, the dashboard and the lists of runs, over a million events and a thousand employees."""

import asyncio
import itertools
import subprocess
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any
from uuid import uuid4

from benchmarks.gauges import Row, cpu_seconds, median_ms, timed
from tests.kit.audit import seed
from tests.kit.model import call, say
from tests.kit.server import PROGRAMS, environment

AGENTS = 1000
RUNS = 250_000
TARGET_MS = 100


async def measure(office: Any) -> list[Row]:
    office.http.timeout = 600
    await office.manager.get("/audit/head")
    agents = await seed(office, AGENTS, RUNS)
    sealing = await _whole_log(office, "Seal a million audit rows", partial(office.manager.get, "/audit/head"))
    await office.sql("VACUUM ANALYZE")
    # Postgres keeps plans, and those that it makes for a tiny company must suit a large one too.
    for _ in range(10):
        await office.root.get("/audit")
    return [
        *await _searches(office, agents),
        *await _pages(office, agents),
        sealing,
        await _whole_log(office, "`staffroom audit verify` on them", partial(asyncio.to_thread, _verify, office)),
        await _whole_log(office, "Export them as JSON lines", partial(_export, office, "jsonl")),
        await _whole_log(office, "Export them as CSV", partial(_export, office, "csv")),
    ]


async def _whole_log(office: Any, label: str, work: Any) -> Row:
    cpu = cpu_seconds(office.server)
    seconds = await timed(work)
    return Row(label, seconds, f"s ({cpu_seconds(office.server) - cpu:.1f} s of the server's CPU)")


def _verify(office: Any) -> None:
    command = [PROGRAMS / "staffroom", "audit", "verify", "--data-dir", office.server.data_dir]
    subprocess.run(command, env=environment(), capture_output=True, check=True)


async def _export(office: Any, form: str) -> None:
    url, lines = f"{office.server.url}/api/audit/export?format={form}", 0
    async with office.http.stream("GET", url, headers=office.manager.headers) as reply:
        async for chunk in reply.aiter_bytes():
            lines += chunk.count(b"\n")
    assert lines > RUNS * 4


async def _ms(person: Any, path: str, times: int, **filters: str) -> float:
    return median_ms([await timed(partial(person.get, path, limit=50, **filters)) for _ in range(times)])


async def _searches(office: Any, agents: list[str]) -> list[Row]:
    """Each filter has a common value, a rare one and one that no event has."""
    long_ago = datetime.now(UTC) - timedelta(days=80)
    periods = [{"until": long_ago.isoformat()}, {"since": "2099-01-01T00:00:00Z"}]
    choices = [
        [{"kind": kind} for kind in ("action", "background")],
        [{"action": action} for action in ("message.sent", "agent.hired", "secret.removed")],
        [{"actor_id": actor} for actor in (agents[0], agents[7], str(uuid4()))],
        [{"object_id": target} for target in (office.mei.id, agents[7], str(uuid4()))],
        periods,
    ]
    mixes = [{k: v for part in mix for k, v in part.items()} for mix in itertools.product(*([{}, *c] for c in choices))]
    words = ("clerk", "clerk 99", "analyst", "hired", "zzz")
    searches = [{"q": q} | rest for q in words for rest in ({}, *itertools.chain(*choices))]
    rows = []
    for label, cases in (("filters", mixes), ("searches by name", searches)):
        cpu = cpu_seconds(office.server)
        spans = [await _ms(office.manager, "/audit", 1, **case) for case in cases]
        cpu = (cpu_seconds(office.server) - cpu) / len(cases) * 1000
        slowest = sorted(zip(spans, range(len(cases)), strict=True))[-10:]
        worst, case = max([(await _ms(office.manager, "/audit", 5, **cases[n]), n) for _, n in slowest])
        rows += [
            Row(
                f"Audit log, {len(cases)} mixes of {label}: median",
                sorted(spans)[len(spans) // 2],
                f"ms ({cpu:.0f} ms CPU)",
                TARGET_MS,
            ),
            Row(
                f"Audit log, {len(cases)} mixes of {label}: slowest", worst, f"ms ({', '.join(cases[case])})", TARGET_MS
            ),
        ]
    return rows


async def _pages(office: Any, agents: list[str]) -> list[Row]:
    office.model.will(*[call("list_files")] * 40, say("Done."))
    run = await office.mei.tells(office.analyst, "Look around")
    busy, admin = f"/agents/{agents[0]}/activity", office.manager
    pages = {
        "Dashboard of 1,000 employees": (admin, "/dashboard", {}),
        "Dashboard, searched": (admin, "/dashboard", {"q": "clerk 99"}),
        "Timeline of an employee with 500,000 events": (admin, busy, {}),
        "Timeline, of a type that it has none of": (admin, busy, {"type": "approvals"}),
        "250,000 runs": (admin, "/runs", {}),
        "Runs, of a cause that none has": (admin, "/runs", {"cause": "group"}),
        "Runs that failed": (admin, "/runs", {"status": "failed"}),
        "Runs, of a status that none has": (admin, "/runs", {"status": "quiet"}),
        "Runs, searched for a name that none has": (admin, "/runs", {"q": "zzz"}),
        "Runs, for a member who has none": (await office.adds("Newcomer"), "/runs", {}),
        "Replay of a long run": (office.mei, f"/runs/{run['id']}/replay", {}),
    }
    rows = []
    for label, (person, path, filters) in pages.items():
        cpu = cpu_seconds(office.server)
        span = await _ms(person, path, 9, **filters)
        rows.append(Row(label, span, f"ms ({(cpu_seconds(office.server) - cpu) / 9 * 1000:.0f} ms CPU)", TARGET_MS))
    return rows
