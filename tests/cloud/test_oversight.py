"""The dashboard, an employee's timeline, and a run's replay."""

import json
from datetime import UTC, datetime, timedelta
from uuid import UUID

import pytest
import websockets
from hypothesis import given
from hypothesis import strategies as st

from staffroom_cloud.features.oversight.flags import is_absent, is_spike
from staffroom_cloud.features.volumes.tables import BASE
from tests.cloud.walk import connect
from tests.kit.model import call, say
from tests.kit.office import Listener
from tests.kit.waiting import eventually

SPEND = "INSERT INTO daily_usage (tenant_id, agent_id, day, calls, tokens, cost) VALUES ($1, $2, $3, 1, $4, $5)"
NOW = datetime(2030, 1, 7, 9, tzinfo=UTC)


async def board(person, **filters):
    return {row["name"]: row for row in await person.items("/dashboard", **filters)}


async def replay(person, run):
    return await person.get(f"/runs/{run['id']}/replay")


def outline(replayed):
    return [(step["kind"], step["tool"] or step["who"], step["status"]) for step in replayed["steps"]]


async def a_delete_that_waits(office):
    await office.analyst.gets_file("old.csv", b"old", by=office.mei)
    office.model.will(call("read_file", path="old.csv"), call("delete_file", path="old.csv"), say("Deleted."))
    return await office.mei.tells(office.analyst, "Remove the old forecast")


@pytest.mark.parametrize(
    ("days", "spike"),
    [
        ([2, 2, 2, 6.1], True),
        ([2, 2, 2, 6], False),
        ([0.01, 0.01, 0.9], False),
        ([0, 0, 0, 1], True),
        ([5, 0, 0, 0, 0, 0, 0, 6], False),
        ([1, 50, 0], False),
    ],
)
def test_a_spike_is_over_thrice_a_usual_working_day_and_not_small_change(days, spike):
    assert is_spike(days, 1) == spike


@given(st.lists(st.integers(0, 100), min_size=2, max_size=14), st.integers(0, 50))
def test_spending_more_today_or_having_days_off_never_clears_a_spike(days, more):
    assert is_spike([0, *days[:-1], 0, days[-1] + more], 5) >= is_spike(days, 5) == is_spike([0, *days], 5)


def test_a_weekend_is_no_absence_and_nor_is_one_long_connection():
    friday_evening, last_week = NOW - timedelta(hours=64), NOW - timedelta(days=7)

    assert not is_absent(friday_evening, None, NOW)
    assert not is_absent(last_week, NOW + timedelta(seconds=1), NOW)
    assert is_absent(last_week, last_week, NOW)


async def test_the_dashboard_shows_what_each_employee_does_and_puts_trouble_first(office):
    manager, today = office.manager, datetime.now(UTC).date()
    zed, away = await manager.hires("Zed"), await office.mei.hires("Laptop", host="desktop")
    await manager.hires("Abe")
    await manager.put(f"/agents/{(await manager.hires('Dozer')).id}/pause")
    await office.sql("UPDATE devices SET last_seen = now() - interval '4 days' WHERE agent_id = $1", away.id)
    office.model.will(say("Hi."))
    failed = await manager.tells(zed, "hi")
    await office.sql("UPDATE runs SET status = 'failed' WHERE id = $1", failed["id"])
    await office.sql("UPDATE daily_usage SET cost = 9 WHERE agent_id = $1", zed.id)
    for ago in (1, 13, 14):
        await office.sql(SPEND, office.id, zed.id, today - timedelta(ago), 100, 2)
    run = await a_delete_that_waits(office)

    rows = await board(manager)

    assert [(name, row["state"], row["flags"]) for name, row in rows.items()] == [
        ("Zed", "idle", ["failing", "spike"]),
        ("Laptop", "idle", ["absent"]),
        ("Analyst", "waiting", []),
        ("Abe", "idle", []),
        ("Dozer", "paused", []),
    ]
    assert rows["Zed"]["trend"]["cost"] == [2, *[0] * 11, 2, 9]
    assert rows["Analyst"]["trend"]["tokens"][-1] == run["input_tokens"] + run["output_tokens"]
    work = rows["Analyst"]["work"]
    assert (work["run_id"], work["cause"], work["requester_name"], work["others"]) == (run["id"], "chat", "Mei", 0)
    totals = (await manager.get("/dashboard", q="zed"))["totals"]
    assert (totals["employees"], totals["flagged"], totals["failures"], totals["states"]["idle"]) == (5, 2, 1, 3)
    assert totals["trend"]["cost"][-1] == pytest.approx(9 + run["cost"])
    assert [row["name"] for row in await manager.all_pages("/dashboard", limit=2)] == list(rows)
    assert [*await board(manager, show="flagged")] == ["Zed", "Laptop"]
    assert [*await board(manager, show="paused"), *await board(manager, q="mei")] == ["Dozer", "Laptop"]
    assert [*await board(office.mei)] == ["Laptop"]
    assert (await office.mei.get("/dashboard"))["totals"]["trend"]["cost"] == [0] * 14


async def test_an_outside_agent_works_only_while_it_holds_the_message(office):
    scout = await office.manager.hires("Scout", host="external")
    run_id = await office.manager.sends(scout, "hi")
    states = [(await board(office.manager))["Scout"]["state"]]

    await scout.gateway.get("/poll")
    await office.sql("UPDATE runs SET lease_until = now() + interval '1 hour' WHERE id = $1", run_id)
    states.append((await board(office.manager))["Scout"]["state"])
    await office.sql("UPDATE runs SET lease_until = now() WHERE id = $1", run_id)
    states.append((await board(office.manager))["Scout"]["state"])

    assert states == ["waiting", "working", "waiting"]
    for filters, count in (({"status": "queued"}, 1), ({"status": "failed"}, 0), ({"cause": "trigger"}, 0)):
        assert len(await office.manager.items("/runs", **filters)) == count


async def test_a_console_that_asks_hears_of_activity(office):
    async with websockets.connect(f"{office.server.url.replace('http', 'ws')}/api/events", proxy=None) as socket:
        await socket.send(json.dumps({"token": office.manager.token, "activity": True}))
        await Listener(socket).until("ready")
        await a_delete_that_waits(office)

        assert await Listener(socket).until("activity.changed") == {"type": "activity.changed"}


async def test_the_timeline_is_one_employees_and_filters_by_type_and_time(office):
    await a_delete_that_waits(office)
    await office.mei.approves("Delete old.csv")
    await office.manager.hires("Other")

    async def actions(**filters):
        events = await office.manager.all_pages(f"/agents/{office.analyst.id}/activity", limit=3, **filters)
        return [event["action"] for event in reversed(events)]

    asked, decided = await office.audit(action="approval.asked") + await office.audit(action="approval.decided")
    of_the_run = ["message.sent", "tool.called", "approval.asked", "approval.decided", "tool.called", "run.ended"]
    assert await actions() == ["agent.hired", "file.written", *of_the_run]
    assert await actions(type="approvals") == ["approval.asked", "approval.decided"]
    assert await actions(type="settings") == ["agent.hired"]
    assert await actions(since=asked["at"], until=decided["at"]) == ["approval.asked"]
    latest = (await office.manager.items(f"/agents/{office.analyst.id}/activity"))[0]
    assert (latest["cause"], latest["requester_name"]) == ("chat", "Mei")
    assert await office.mei.status("GET", f"/agents/{office.analyst.id}/activity") == 403


async def test_a_replay_has_every_step_with_its_cost(office):
    run = await a_delete_that_waits(office)
    assert outline(await replay(office.mei, run))[-2:] == [
        ("asked", "delete_file", None),
        ("tool", "delete_file", "waiting"),
    ]
    run = await office.mei.approves("Delete old.csv")

    replayed = await replay(office.mei, run)

    reply = ("reply", None, None)
    assert outline(replayed) == [
        ("message", "Mei", None),
        reply,
        ("tool", "read_file", "done"),
        reply,
        ("asked", "delete_file", None),
        ("decided", "Mei", "approved"),
        ("tool", "delete_file", "done"),
        reply,
        ("ended", None, "answered"),
    ]
    steps = replayed["steps"]
    assert (steps[0]["words"]["text"], steps[-2]["words"]["text"]) == ("Remove the old forecast", "Deleted.")
    assert (steps[2]["words"]["arguments"]["path"], steps[2]["level"], steps[6]["level"]) == ("old.csv", "L1", "L3")
    assert (steps[6]["rule"]["source"], steps[6]["rule"]["risk"]) == ("default", "delete")
    assert "old" in steps[2]["words"]["result"]
    assert sum(step["spent"]["cost"] for step in steps if step["spent"]) == pytest.approx(run["cost"])
    assert all(step["seconds"] >= 0 for step in steps if step["kind"] in ("reply", "tool", "decided"))
    seen_from_outside = [step for step in outline(await replay(office.manager, run)) if step[0] != "model"]
    assert seen_from_outside == [step for step in outline(replayed) if step != reply]


async def test_a_workers_steps_are_marked(office):
    office.model.will(
        call("run_worker", task="List the files"), call("list_files"), say("None."), say("There are none.")
    )

    steps = (await replay(office.mei, await office.mei.tells(office.analyst, "Look")))["steps"]

    assert [(step["kind"], step["tool"]) for step in steps if step["by_worker"]] == [
        ("reply", None),
        ("tool", "list_files"),
        ("reply", None),
    ]
    assert all(step["spent"] for step in steps if step["kind"] == "reply")


async def test_words_are_for_the_audience_and_for_an_admin_who_gives_a_reason(office):
    ben, admin = await office.adds("Ben"), office.manager
    clerk = await ben.hires("Clerk", visibility="company")
    office.model.will(say("Noted."))
    run = await office.mei.tells(clerk, "A private matter")

    async def withheld():
        return [(await replay(person, run))["withheld"] for person in (office.mei, ben, admin)]

    assert await withheld() == [None, "private", "private"]
    assert await (await office.adds("Cy")).status("GET", f"/runs/{run['id']}/replay") == 404

    await admin.post("/inspections", object_id=run["id"], reason="A complaint.")
    assert await withheld() == [None, "private", None]
    assert [notice["code"] for notice in await office.mei.items("/notices")] == ["inspected"]

    await office.sql("UPDATE inspections SET expires_at = now() WHERE tenant_id = $1", office.id)
    assert await withheld() == [None, "private", "private"]

    await office.sql("UPDATE runs SET audience_id = $2 WHERE id = $1", run["id"], BASE)
    assert await withheld() == ["private", None, None]

    await office.mei.delete(office.mei.conversation)
    assert await withheld() == ["deleted"] * 3


async def test_a_groups_run_is_for_those_who_were_in_it_and_all_hear_of_an_inspection(office):
    ben, late = await office.adds("Ben"), await office.adds("Cy")
    group = (await office.mei.post("/groups", name="Launch", member_ids=[ben.id, office.analyst.id]))["id"]
    office.model.will(say("Noted."))
    await office.mei.post(f"/groups/{group}/messages", text="@Analyst take note")
    run = await office.mei.waits_for((await eventually(lambda: ben.items("/runs")))[0]["id"])
    await office.mei.post(f"/groups/{group}/members", member_ids=[late.id])

    assert [(await replay(who, run))["withheld"] for who in (office.mei, ben, office.manager)] == [
        None,
        None,
        "private",
    ]
    assert await late.status("GET", f"/runs/{run['id']}/replay") == 404

    await office.manager.post("/inspections", object_id=run["id"], reason="A complaint.")
    assert [len(await person.items("/inspections")) for person in (office.mei, ben)] == [1, 1]


async def test_a_laptops_own_chat_has_only_its_outline(office):
    laptop, run_id = await office.mei.hires("Laptop", host="desktop"), str(UUID(int=UUID(office.id).int ^ 1))
    result = {"kind": "result", "call_id": run_id, "tool": "read_file", "arguments_hash": "", "status": "done"}
    step = {"number": 1, "run_id": run_id, "body": result | {"text": "Heron", "level": "L1"}}
    await laptop.gateway.post("/laptop/report", installation=await connect(laptop), steps=[step])

    replayed = await replay(office.mei, {"id": run_id})

    assert replayed["withheld"] == "on_laptop"
    assert outline(replayed) == [("message", "Mei", None), ("tool", "read_file", "done")]
    assert "Heron" not in json.dumps(replayed)


async def test_what_ana_said_in_private_is_in_no_log_that_anyone_else_can_open(office):
    ana, ben, owner = await office.adds("Ana"), await office.adds("Ben"), await office.adds("Olga")
    clerk = await owner.hires("Clerk", visibility="company")
    await clerk.gets_file("heron.md", b"Heron", by=ana)
    tries = call("write_file", path="heron/notes.md", content="Heron") & call("heron_tool", heron="Heron")
    office.model.will(tries & call("read_file", path="heron.txt"), call("delete_file", path="heron.md"), say("Heron."))
    office.model.will(say("Hello."))
    run = await ana.tells(clerk, "The code name is Heron")
    views = ["/dashboard", f"/agents/{clerk.id}/activity", "/runs", f"/runs/{run['id']}/replay", "/digest", "/audit"]
    views += ["/audit/export?format=csv", "/audit/export?format=jsonl"]

    async def look():
        replies = {
            (who, view): await who.request("GET", view) for who in (ben, owner, office.manager) for view in views
        }
        assert [view for (_, view), reply in replies.items() if "heron" in reply.text.lower()] == []
        return [sum(replies[who, view].is_success for view in views) for who in (ben, owner, office.manager)]

    assert await look() == [3, 5, 8]
    await ana.denies("Delete heron.md", "Heron must stay")
    await ben.tells(clerk, "hi")
    assert await look() == [3, 5, 8]
    assert "Heron must stay" in json.dumps(await replay(ana, run))
