"""Slash commands, fresh starts and deleting."""

import sqlite3
from contextlib import closing
from datetime import datetime

import pytest

from staffroom_shared.agent.arrivals import rollover_is_due
from staffroom_shared.agent.messages import message
from staffroom_shared.wire.policy import Policy, Profile
from tests.kit.model import API_KEY, call, say
from tests.kit.waiting import eventually


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("/new", "new"),
        (" /NEW \n", "new"),
        ("／status", "status"),
        ("/model gpt 5", "model"),
        ("/compact keep\nthe figures", "compact"),
        ("/new plans are due", None),
        ("/models", None),
        ("/etc/hosts", None),
        ("please /stop", None),
    ],
)
def test_only_a_whole_command_from_a_person_is_one(text, command):
    assert message(text, "Mei", "", by_person=True).command == command
    assert message(text, "Scout", "", by_person=False).command is None


async def test_commands_work_without_the_model_and_never_reach_it(clerk):
    cheap = {"provider": "custom", "model": "cheap-mini", "base_url": clerk.model.base_url, "api_key": API_KEY}
    await clerk.office.manager.post("/models", **cheap)
    clerk.model.always(lambda _: say("Noted."))
    await clerk.hears("/compact")
    await clerk.hears("The word is heliotrope")

    for command in ("/model nonsense", "/model MINI", "/new", "/status", "/stop"):
        assert (await clerk.hears(command))["model_calls"] == 0
    await clerk.hears("Hello again")

    codes = ["nothing_to_compact", "which_model", "model_in_use", "afresh", "status", "nothing_to_stop"]
    assert await clerk.notices() == codes
    assert any(text.startswith("Model: cheap-mini. Context: about") for _, text in await clerk.mei.transcript())
    request = clerk.model.requests[-1]
    assert (request["model"], len(request["messages"])) == ("cheap-mini", 2)
    assert (await clerk.mei.get(clerk.mei.conversation))["title"] == "The word is heliotrope"

    clerk.model.will(say("## Notes\n## Summary\nMei said hello."))
    await clerk.hears("/compact the greeting")
    assert "keep above all: the greeting" in clerk.model.last_prompt
    await clerk.hears("/model default")
    await clerk.hears("And now?")
    assert clerk.model.requests[-1]["model"] == "scripted"
    assert [text in clerk.model.last_prompt for text in ("Mei said hello.", "Hello again", "heliotrope")] == [
        True,
        False,
        False,
    ]


async def test_status_and_stop_do_not_wait_for_the_work(clerk):
    endless = say("This never ends").held(after_words=1)
    clerk.model.will(endless)
    run_id = await clerk.mei.sends(clerk.employee, "Write an epic")
    await endless.reached()

    await clerk.hears("/status")
    await clerk.hears("/stop")

    assert (await clerk.mei.waits_for(run_id))["status"] == "stopped"
    assert await clerk.notices() == ["status_working", "stopped"]
    endless.release()


async def test_a_message_after_a_waiting_new_does_not_steer_the_run_before_it(in_the_cloud):
    clerk, first = in_the_cloud, call("list_files").held()
    clerk.model.will(first, say("Old answer."), say("New answer."))
    await clerk.mei.sends(clerk.employee, "Old topic")
    await first.reached()
    await clerk.mei.sends(clerk.employee, "/new")
    last = await clerk.mei.sends(clerk.employee, "Fresh topic")
    first.release()

    await clerk.mei.waits_for(last)

    old, new = (str(request["messages"]) for request in clerk.model.requests[1:])
    assert ("Fresh topic" in old, "Fresh topic" in new, "Old" in new) == (False, True, False)


@pytest.mark.parametrize(
    ("settings", "last", "now", "due"),
    [
        ({"daily_rollover": True}, "2027-03-01T19:50Z", "2027-03-02T04:10+08:00", True),
        ({"daily_rollover": True}, "2027-03-01T15:00Z", "2027-03-02T03:50+08:00", False),
        ({"daily_rollover": True}, "2027-03-01T21:00Z", "2027-03-02T23:00+08:00", False),
        ({"idle_rollover_minutes": 60}, "2027-03-01T10:00Z", "2027-03-01T11:00Z", True),
        ({"idle_rollover_minutes": 60}, "2027-03-01T10:01Z", "2027-03-01T11:00Z", False),
        ({}, "2026-03-01T10:00Z", "2027-03-01T11:00Z", False),
    ],
)
def test_a_rollover_follows_the_senders_clock(settings, last, now, due):
    profile = Profile(name="", company="", job="", max_tool_rounds=1, policy=Policy(), **settings)
    assert rollover_is_due(profile, datetime.fromisoformat(last), datetime.fromisoformat(now)) is due


async def test_a_chat_that_lay_idle_starts_afresh(in_the_cloud):
    clerk = in_the_cloud
    await clerk.is_set(idle_rollover_minutes=30)
    clerk.model.always(lambda _: say("Noted."))
    await clerk.hears("Morning topic")
    await clerk.hears("Still the morning")
    await clerk.office.sql("UPDATE entries SET at = at - interval '1 hour' WHERE tenant_id = $1", clerk.office.id)

    await clerk.hears("Afternoon topic")

    assert await clerk.notices() == ["afresh"]
    assert [message["content"].split("\n")[0] for message in clerk.model.requests[-1]["messages"][1:]] == [
        "Afternoon topic"
    ]


async def stored(clerk, word):
    """The tables that hold a word, on either host."""
    office = clerk.office
    tables = await office.sql("SELECT DISTINCT tablename FROM pg_policies WHERE policyname = 'own_tenant'")
    query = "SELECT 1 FROM {} t WHERE tenant_id = $1 AND t::text ILIKE $2 LIMIT 1"
    found = [name for (name,) in tables if await office.sql(query.format(name), office.id, f"%{word}%")]
    if clerk.laptop:
        with closing(sqlite3.connect(next(clerk.laptop.home.root.glob("employee-*.sqlite")))) as sql:
            names = [name for (name,) in sql.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")]
            found += [name for name in names if word in str(sql.execute(f"SELECT * FROM {name}").fetchall())]
    return found


async def is_gone(clerk, word):
    async def nowhere():
        return not await stored(clerk, word)

    await eventually(nowhere)


async def test_a_deleted_message_leaves_storage_summaries_and_later_prompts(clerk):
    clerk.model.will(call("delete_file", path="heliotrope.txt"), say("Your PIN is heliotrope."), say("Tea."))
    await clerk.gets_file("other.txt", "x")
    secret = await clerk.hears("My PIN is heliotrope")
    await clerk.hears("I like tea")
    clerk.model.will(say("The PIN is heliotrope, and she likes tea."), say("Noted."))
    await clerk.hears("/compact")
    assert await stored(clerk, "heliotrope")
    path = f"{clerk.mei.conversation}/messages/{secret['id']}"
    assert await clerk.office.manager.status("DELETE", path) == 404

    await clerk.mei.delete(path)

    await is_gone(clerk, "heliotrope")
    await clerk.hears("What do I like?")
    assert ("heliotrope" in str(clerk.model.requests[-1]), "I like tea" in clerk.model.last_prompt) == (False, True)
    assert (await clerk.mei.get(clerk.mei.conversation))["title"] == "I like tea"


async def test_a_deleted_conversation_takes_its_waiting_approval_with_it(clerk):
    await clerk.gets_file("old.csv", "x")
    clerk.model.will(say("About heliotrope.") & call("delete_file", path="old.csv"))
    run = await clerk.hears("Delete it, heliotrope")
    assert await clerk.mei.status("DELETE", f"{clerk.mei.conversation}/messages/{run['id']}") == 409

    await clerk.mei.delete(clerk.mei.conversation)

    await is_gone(clerk, "heliotrope")
    assert (await clerk.mei.items("/conversations"), await clerk.mei.items("/approvals")) == ([], [])
    assert await clerk.mei.status("POST", f"{clerk.mei.conversation}/messages", {"text": "hi"}) == 404
    assert (await clerk.mei.get(f"/runs/{run['id']}"))["status"] == "stopped"
    assert await clerk.file("old.csv") == b"x"


@pytest.mark.parametrize("whole", [False, True])
async def test_deleting_takes_the_files_and_notes_that_staffroom_made_of_it(clerk, whole):
    await clerk.mei.opens_chat(clerk.employee)
    chat = clerk.mei.conversation = clerk.mei.conversations[clerk.employee.id]
    upload = await clerk.mei.request("POST", f"{chat}/attachments", content=b"heliotrope", params={"name": "pay.txt"})
    printing = call("execute_code", language="python", code="print('helio' 'trope ' * 5000)")
    clerk.model.will(printing & call("remember", fact="Mei likes tea"), say("Seen."))
    secret = await clerk.mei.post(f"{chat}/messages", text="My pay", attachment_ids=[upload.json()["id"]])
    await clerk.mei.waits_for(secret["id"])
    clerk.model.will(say("## Notes\n- Her pay is heliotrope.\n## Summary\nPay."))
    await clerk.hears("/compact")
    searching = [call("search_files", pattern="heliotrope") & call("memory_search", query="heliotrope tea"), say("So.")]
    await clerk.mei.opens_chat(clerk.employee)
    clerk.model.will(*searching)
    probe = await clerk.hears("Look")
    assert all(place in clerk.model.tool_results[0] for place in ("attachments/pay.txt", "outputs/", "memory/"))
    await clerk.mei.delete(f"{clerk.mei.conversation}/messages/{probe['id']}")

    await clerk.mei.delete(chat if whole else f"{chat}/messages/{secret['id']}")

    await is_gone(clerk, "Seen.")
    clerk.model.will(*searching)
    await clerk.hears("What is my pay?")
    files, memories = clerk.model.tool_results
    assert (files.startswith("No match"), "heliotrope" in memories, "likes tea" in memories) == (True, False, True)
    assert await clerk.mei.items(f"{clerk.employee.volume}/trash") == []


async def test_deleting_a_message_that_steered_a_run_takes_what_that_run_made_of_it(clerk):
    first = call("list_files").held()
    clerk.model.will(first, say("About heliotrope, then."), say("Noted."))
    await clerk.mei.sends(clerk.employee, "Start")
    await first.reached()
    chat = clerk.mei.conversation
    upload = await clerk.mei.request("POST", f"{chat}/attachments", content=b"x", params={"name": "heliotrope.txt"})
    steer = await clerk.mei.post(f"{chat}/messages", text="And this", attachment_ids=[upload.json()["id"]])

    async def has_reached_its_host():
        return not clerk.laptop or "runs" in await stored(clerk, "And this")

    await eventually(has_reached_its_host)
    first.release()
    await clerk.mei.waits_for(steer["id"], "answered")
    assert "attachments/heliotrope.txt" in clerk.model.last_prompt

    await clerk.mei.delete(f"{chat}/messages/{steer['id']}")

    await is_gone(clerk, "heliotrope")
    assert await clerk.mei.transcript() == [("user", "Start"), ("tool", "List /")]
    assert await clerk.file("attachments/heliotrope.txt") is None
