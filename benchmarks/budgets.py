"""The usage pages over a year of a large company, and what each limit adds to the work that it bounds."""

from datetime import UTC, datetime, timedelta
from typing import Any

from benchmarks.gauges import Row, cpu_seconds, median_ms, timed
from benchmarks.turn import ANSWER, Chat
from staffroom_cloud.features.usage.tables import NOBODY
from tests.kit.model import say

AGENTS, PEOPLE, CALLS, FILES = 1000, 1000, 1_000_000, 100_000
FETCHES = 7

# Each agent has its two models and five people, and any cause.
_LEDGER = f"""
    WITH agent AS (SELECT array_agg(id) AS ids FROM agents), person AS (SELECT array_agg(id) AS ids FROM people),
    department AS (SELECT array_agg(id) AS ids FROM departments), model AS (SELECT array_agg(id) AS ids FROM models),
    drawn AS MATERIALIZED (
        SELECT n % {AGENTS} AS a, (n % {AGENTS} + CAST(4.4 * random() ^ 3 AS int) * 37) % {PEOPLE} AS p,
            CAST(random() < 0.15 AS int) AS m,
            current_date - 364 + CAST(CAST(n AS bigint) * 365 / {CALLS} AS int) AS day,
            (ARRAY['chat', 'trigger', 'heartbeat', 'delegation', 'compaction'])
                [1 + CAST(4.4 * random() ^ 3 AS int)] AS c,
            CAST(1500 + 9000 * random() AS int) AS input, CAST(600 * random() AS int) AS output
        FROM generate_series(0, {CALLS - 1}) AS n
    )
    INSERT INTO model_calls (
        id, agent_id, requester_id, department_id, model_id, cause, day, status, input_tokens, output_tokens, estimated,
        cost, created_at
    )
    SELECT uuidv7(), agent.ids[a + 1], person.ids[p + 1], department.ids[p % 20 + 1], model.ids[m + 1], c, day, 'done',
        input, output, false, (input * 2 + output * 10) * 0.000001, day
    FROM drawn, agent, person, department, model
"""
_TOTALS = f"""
    INSERT INTO usage_totals (
        span, start, agent_id, detailed, person_id, department_id, model_id, cause, calls, failed_calls,
        estimated_calls, unpriced_calls, input_tokens, output_tokens, cost
    )
    SELECT span, start, agent_id, details.*, count(*), 0, 0, 0, sum(input_tokens), sum(output_tokens), sum(cost)
    FROM model_calls, CAST('{NOBODY}' AS uuid) AS nobody,
        LATERAL (VALUES ('day', day), ('month', CAST(date_trunc('month', day) AS date)), ('total', '1970-01-01'))
        AS spans (span, start),
        LATERAL (VALUES (true, requester_id, department_id, model_id, cause), (false, nobody, nobody, nobody, ''))
        AS details
    GROUP BY 1, 2, 3, 4, 5, 6, 7, 8 ORDER BY 2, 1;
    INSERT INTO daily_usage (agent_id, day, calls, tokens, cost)
    SELECT agent_id, day, count(*), sum(input_tokens + output_tokens), sum(cost) FROM model_calls
    GROUP BY 1, 2 ORDER BY 2
"""
_COMPANY = f"""
    INSERT INTO departments (id, name) SELECT gen_random_uuid(), 'Department ' || n FROM generate_series(1, 20) AS n;
    WITH new AS (
        INSERT INTO participants (id, kind, name, created_at)
        SELECT gen_random_uuid(), 'person', 'Person ' || n, now() FROM generate_series(3, {PEOPLE}) AS n RETURNING id
    )
    INSERT INTO people SELECT copy.* FROM new, (SELECT * FROM people WHERE role = 'member' LIMIT 1) AS mei,
        jsonb_populate_record(CAST(NULL AS people), to_jsonb(mei) || jsonb_build_object('id', new.id, 'email', new.id))
        AS copy;
    WITH new AS (
        INSERT INTO participants (id, kind, name, created_at)
        SELECT gen_random_uuid(), 'agent', 'Employee ' || n, now() FROM generate_series(2, {AGENTS}) AS n RETURNING id
    )
    INSERT INTO agents SELECT copy.* FROM new, (SELECT * FROM agents LIMIT 1) AS analyst,
        jsonb_populate_record(CAST(NULL AS agents), to_jsonb(analyst) || jsonb_build_object('id', new.id)) AS copy;
    INSERT INTO file_versions (
        volume_id, layer, path, current, indexed, deleted, briefing, size, digest, chunks, author_id, created_at
    )
    SELECT volume_id, author_id, 'old/' || n, true, true, false, false, 0, '', '{{}}', author_id, now()
    FROM (SELECT * FROM file_versions LIMIT 1) AS soul, generate_series(1, {FILES}) AS n
"""


async def fill(office: Any) -> None:
    await office.manager.post("/models", provider="custom", model="second", base_url=office.model.base_url)
    async with office.server.database() as connection:
        await connection.execute(
            f"SET staffroom.tenant = '{office.id}'; SET ROLE staffroom_app; SET work_mem = '256MB'"
        )
        for script in ("SELECT setseed(0)", _COMPANY, _LEDGER, _TOTALS, "RESET ROLE", "VACUUM ANALYZE"):
            await connection.execute(script)


async def measure(office: Any) -> list[Row]:
    await fill(office)
    return [*await _pages(office), *await _turns(office), *await _uploads(office)]


async def _pages(office: Any) -> list[Row]:
    admin, last_month = office.manager, f"{datetime.now(UTC).date().replace(day=1) - timedelta(1)}"
    stretches = {
        "30 days": {"span": "day"},
        "one month": {"span": "month", "since": last_month, "until": last_month},
        "all time": {"span": "total"},
    }
    pages = {
        f"by {by}, {name}": (admin, "/usage", stretch | {"by": by})
        for name, stretch in stretches.items()
        for by in ("agent", "person", "department", "model", "cause")
    } | {
        "chart of 30 days": (admin, "/usage/series", {}),
        "chart of every month": (admin, "/usage/series", {"span": "month"}),
        "one employee's chart": (admin, "/usage/series", {"agent_id": office.analyst.id}),
        "a member's table": (office.mei, "/usage", {}),
        "a member's chart of every month": (office.mei, "/usage/series", {"span": "month"}),
        "the company's standing, 100,000 files": (admin, "/usage/company", {}),
        "100 of 1,000 people's quotas": (admin, "/limits/people", {}),
    }
    rows = [await _page(office, name, *page, target=100) for name, page in pages.items()]
    return [
        *rows,
        await _page(office, "by person, 13 months summed", admin, "/usage", {"span": "month", "by": "person"}),
        await _page(office, "CSV of 30 days by employee", admin, "/usage/export", {}),
    ]


async def _page(office: Any, name: str, person: Any, path: str, query: object, target: int | None = None) -> Row:
    async def fetch() -> None:
        (await person.request("GET", path, params=query)).raise_for_status()

    await fetch()
    cpu = cpu_seconds(office.server)
    times = [await timed(fetch) for _ in range(FETCHES)]
    cpu = (cpu_seconds(office.server) - cpu) / FETCHES * 1000
    return Row(f"1M calls: {name}", median_ms(times), f"ms ({cpu:.0f} of CPU)", target)


async def _turns(office: Any) -> list[Row]:
    office.model.always(lambda _: say(ANSWER))
    chat, rows = Chat(office.mei, await office.mei.listens(), office.analyst), []
    await chat.turns(20)
    for label, budget in (("no company budget", None), ("a company budget", 10**9)):
        await office.manager.patch("/limits", max_cost_per_month=budget)
        spans = await chat.turns(60)
        rows.append(Row(f"1M calls: whole turn, {label}", median_ms(end - start for start, end in spans), "ms"))
    return rows


async def _uploads(office: Any) -> list[Row]:
    rows = []
    for label, limit in (("no storage limit", None), ("a storage limit", 10**12)):
        await office.manager.patch("/limits", max_storage_bytes=limit)
        times = [await timed(lambda n=f"{label} {n}": office.analyst.gets_file(n, n.encode())) for n in range(20)]
        rows.append(Row(f"100,000 files: an upload, {label}", median_ms(times), "ms"))
    return rows
