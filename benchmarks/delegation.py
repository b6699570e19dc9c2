"""From a person's message to the reply that quotes a colleague, and the graph of a large organisation."""

import tempfile
from functools import partial
from typing import Any

from benchmarks.gauges import Row, cpu_seconds, median_ms, timed
from tests.kit.browser import chromium
from tests.kit.colleagues import asks, cast, introduce
from tests.kit.laptop import Laptop
from tests.kit.model import say

TRIPS = 15
AGENTS = 1000

_HIRE = """
    WITH new AS (
        INSERT INTO participants (id, tenant_id, kind, name, created_at)
        SELECT gen_random_uuid(), tenant_id, kind, 'Employee ' || n, now()
        FROM participants, generate_series(1, $2) n WHERE id = $1 RETURNING id
    )
    INSERT INTO agents SELECT (jsonb_populate_record(a, jsonb_build_object('id', new.id))).* FROM agents a, new
    WHERE a.id = $1
"""
_RELATE = """
    WITH numbered AS (SELECT id, row_number() OVER (ORDER BY id) - 1 AS n FROM agents WHERE tenant_id = $1)
    INSERT INTO relationships (id, tenant_id, agent_id, participant_id, granted_by, kind, description, created_at)
    SELECT gen_random_uuid(), $1, a.id, b.id, $2, 'colleague', 'Knows the figures', now()
    FROM numbered a JOIN numbered b ON b.n IN (a.n / 8, a.n + 1) AND a.n != b.n
    ON CONFLICT DO NOTHING
"""


async def measure(office: Any) -> list[Row]:
    rows = await _round_trips(office, "cloud", await office.manager.hires("Clerk", visibility="company"))
    assistant = await office.manager.hires("Assistant", host="desktop", owner=office.mei)
    with tempfile.TemporaryDirectory() as folder:
        async with Laptop(folder, assistant.key) as laptop:
            await laptop.runs("enroll", "--server", office.server.url)
            await laptop.start()
            rows += await _round_trips(office, "laptop", assistant)
    return rows + await _graph(office)


async def _round_trips(office: Any, host: str, colleague: Any) -> list[Row]:
    await introduce(office.manager, office.analyst, colleague)
    cast(office.model, Analyst=asks(colleague.name), **{colleague.name: lambda _: say("42.")})
    events = await office.mei.listens()

    async def trip() -> None:
        await office.mei.opens_chat(office.analyst)
        events.heard.clear()
        await office.mei.sends(office.analyst, "Count them")
        while "says: 42." not in events.text:
            await events.until("run.ended")

    await trip()
    before = cpu_seconds(office.server)
    seconds = [await timed(trip) for _ in range(TRIPS)]
    return [
        Row(f"Delegation, cloud to {host} and back (4 model calls)", median_ms(seconds), "ms"),
        Row("  the server's CPU", (cpu_seconds(office.server) - before) / TRIPS * 1000, "ms"),
    ]


async def populate(office: Any) -> None:
    """Teams of eight under a lead, in which each also knows a neighbour."""
    await office.sql(_HIRE, office.analyst.id, AGENTS - 3)
    await office.sql(_RELATE, office.id, office.manager.id)
    await office.sql("ANALYZE agents, participants, relationships")


async def _graph(office: Any) -> list[Row]:
    await populate(office)
    fetches = [await timed(partial(office.manager.get, "/relationships/graph")) for _ in range(9)]
    async with chromium() as browser:
        console = await browser.console(office.server.url, office.manager.token)

        async def opens() -> None:
            await console.opens("/organisation")
            await console.page.locator("[data-member]").first.wait_for(state="attached", timeout=60_000)

        async def finds(name: str) -> None:
            await console.fills({"Search": name})
            await console.page.locator("[data-member] text", has_text=name).first.wait_for(state="attached")
            await console.page.evaluate("new Promise(requestAnimationFrame)")

        openings = [await timed(opens) for _ in range(3)]
        searches = [await timed(partial(finds, f"Employee {number}")) for number in (123, 456, 789)]
    return [
        Row(f"Graph of {AGENTS:,} agents, from the API", median_ms(fetches), "ms"),
        Row("  loading the console and drawing it", median_ms(openings), "ms"),
        Row("  finding one by name", median_ms(searches), "ms"),
    ]
