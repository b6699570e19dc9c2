"""Searching and exporting the audit log, and that every change is in it."""

import csv
import io
import json
import random
import re
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest

from tests.cloud.walk import furnish, routes
from tests.kit.audit import seed, tamper
from tests.kit.model import call, say
from tests.kit.triggers import sets
from tests.kit.waiting import eventually

GUIDE = Path(__file__).parents[2] / "docs/audit.md"

UNRECORDED = {
    "POST /api/conversations": "It is empty until a message is sent, which is recorded.",
    "POST /api/conversations/{conversation_id}/attachments": "Nobody has the file until its message is sent.",
    "POST /api/groups/{group_id}/stop": "Each run that it stops is recorded.",
    "POST /api/notices/{notice_id}/read": "A person's own mark of what they have read.",
    "POST /api/mcp/servers/{mcp_server_id}/refresh": "A health check. A tool that loses its class is recorded.",
    "POST /api/gateway/plaza/posts": "A draft that is held for its owner is recorded when it is published.",
    "POST /api/gateway/plaza/posts/{post_id}/comments": "As for a post.",
    "PUT /api/gateway/focus": "A laptop's report on its own file.",
    "POST /api/gateway/laptop/poll": "Presence and leases.",
    "POST /api/gateway/laptop/report": "Words of a transcript. Its tool calls and endings are recorded.",
    "POST /api/gateway/laptop/model": "The ledger is the record of model calls.",
    "DELETE /api/gateway/laptop/other-keys": "The end of that swap.",
}
"""Routes that change rows and leave no event, and why that is right."""

EVERY_TABLE = """
    SELECT string_agg(format(
        'SELECT %L, md5(string_agg(t::text, '''' ORDER BY t::text)) FROM %I t WHERE tenant_id = $1',
        table_name, table_name), ' UNION ALL ')
    FROM information_schema.columns WHERE table_schema = 'public' AND column_name = 'tenant_id'
        AND table_name NOT IN ('audit_links', 'audit_unsealed')
"""
DUE_JOBS = """
    SELECT count(*) FROM procrastinate_jobs
    WHERE args->>'tenant' = $1 AND status IN ('todo', 'doing') AND coalesce(scheduled_at, now()) <= now()
"""


async def test_every_route_that_changes_something_leaves_an_event(office):
    good = await furnish(office, "ours")
    async with office.server.database() as database:
        fingerprints = await database.prepare(await database.fetchval(EVERY_TABLE))

        async def at_rest():
            return not await database.fetchval(DUE_JOBS, office.id) and dict(await fingerprints.fetch(office.id))

        silent, recorded = {}, set()
        before = await eventually(at_rest)
        for route in await routes(office, good):
            if route.method == "GET" or str(route) == "POST /api/auth/logout":
                continue
            if not (await route.send(route.good())).is_success and "{agent_id}" in route.path:
                await route.send(route.good() | {"agent_id": office.analyst.id})  # Some are for cloud employees.
            after = await eventually(at_rest)
            changed, before = {table for table in after if after[table] != before[table]}, after
            if "audit_events" in changed:
                recorded.add(str(route))
            elif changed:
                silent[str(route)] = changed
    assert {route: tables for route, tables in silent.items() if route not in UNRECORDED} == {}
    assert len(recorded) > 75


def passes(event, filters):
    at, words = datetime.fromisoformat(event["at"]), f"{event['action']} {event['actor_name']} {event['object_name']}"
    tests = {
        "kind": lambda kind: event["background"] == (kind == "background"),
        "since": lambda since: at >= datetime.fromisoformat(since),
        "until": lambda until: at < datetime.fromisoformat(until),
        "q": lambda q: q.lower() in words.lower(),
    }
    return all(tests[name](value) if name in tests else event[name] == value for name, value in filters.items())


async def test_any_mix_of_filters_finds_what_reading_every_event_finds(office):
    await seed(office, agents=25, runs=120)
    everything, chance = await office.manager.all_pages("/audit", limit=1000), random.Random(7)
    assert len(everything) > 480

    for _ in range(60):
        one, other = chance.choices(everything, k=2)
        choices = {name: chance.choice([one, one, other])[name] for name in ("action", "actor_id", "object_id")}
        choices |= {"run_id": one["run_id"], "since": other["at"], "until": one["at"]}
        choices |= {"kind": chance.choice(["action", "background"]), "q": chance.choice(["clerk", "K 1", "run", "zz"])}
        filters = {name: value for name, value in chance.sample(list(choices.items()), chance.randint(1, 3)) if value}

        found = await office.manager.all_pages("/audit", limit=chance.choice([40, 1000]), **filters)

        assert found == [event for event in everything if passes(event, filters)], filters


async def test_background_is_what_nobody_did_or_asked_for_just_then(office):
    await office.analyst.gets_file("old.csv", b"")
    office.model.will(say("Hi."), call("delete_file", path="old.csv"), say("Deleted."))
    chat = await office.manager.tells(office.analyst, "hi")
    await (await sets(office.manager, office.analyst, "interval", {"minutes": 60})).falls_due()
    woken = await office.manager.approves("Delete old.csv")

    async def actions(kind, run):
        return [event["action"] for event in await office.audit(kind=kind, run_id=run["id"])]

    assert await actions("background", chat) == []
    assert await actions("action", woken) == ["approval.decided"]
    assert {"message.sent", "approval.asked", "tool.called", "run.ended"} <= {*await actions("background", woken)}
    assert [run["id"] for run in await office.manager.items("/runs", cause="trigger")] == [woken["id"]]


def as_an_auditor(export, *heads):
    script = re.search(r"```python\n(.*?)```", GUIDE.read_text(), re.DOTALL)[1]
    done = subprocess.run([sys.executable, "-c", script, *heads], input=export, capture_output=True, check=False)
    return done.stdout.decode().strip() if done.returncode == 0 else None


async def test_an_auditor_checks_an_export_with_the_guides_script_alone(office):
    await office.adds("Zoë", title="x")
    await office.manager.hires('王\u2028"event": {')
    await seed(office, agents=2, runs=600)
    earlier = (await office.manager.get("/audit/head"))["head"]

    reply = await office.manager.request("GET", "/audit/export")

    lines = reply.content.splitlines(keepends=True)
    events = [json.loads(line)["event"] for line in lines]
    assert [event["id"] for event in events] == [
        event["id"] for event in await office.manager.all_pages("/audit", limit=1000)
    ][::-1]
    assert (events[-1]["action"], events[-1]["detail"]) == ("audit.exported", {"format": "jsonl", "whole": True})
    assert as_an_auditor(reply.content, earlier) == reply.headers["x-audit-head"]
    assert as_an_auditor(reply.content.replace(b"agent.hired", b"agent.fired", 1)) is None
    assert as_an_auditor(b"".join(lines[:5] + lines[6:])) is None
    assert as_an_auditor(b"".join(lines[:-2]), earlier) is None

    await tamper(office.server, "DELETE FROM audit_links WHERE event_id = $1", events[-1]["id"])
    assert as_an_auditor((await office.manager.request("GET", "/audit/export")).content) is None


@pytest.mark.parametrize("name", ["=1+1", '@王, "Jr"'])
async def test_a_filtered_csv_opens_in_a_spreadsheet_with_names_as_text(office, name):
    hired = await office.manager.hires(name)

    reply = await office.manager.request("GET", "/audit/export", params={"format": "csv", "object_id": hired.id})

    assert reply.content.startswith(b"\xef\xbb\xbf")
    (row,) = csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig")))
    assert (row["actor"], row["action"], row["object"], row["object_id"]) == (
        "Omar",
        "agent.hired",
        f"'{name}",
        hired.id,
    )
    assert (json.loads(row["detail"]), len(row["hash"])) == ({"host": "cloud"}, 64)
    assert (await office.audit())[-1]["detail"] == {"format": "csv", "whole": False}
    assert await office.mei.status("GET", "/audit/export") == 403
