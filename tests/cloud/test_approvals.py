"""Actions that wait for a person."""

import asyncio

import pytest

from tests.kit.autonomy import jobs_fall_due
from tests.kit.model import call, say
from tests.kit.triggers import notices, sets, soon
from tests.kit.waiting import eventually

DELETE = call("delete_file", path="old.csv")


@pytest.fixture
async def waiting(office):
    """Mei's request to delete a shared file, parked."""
    await office.analyst.gets_file("old.csv", b"a,b\n1,2\n")
    office.model.will(DELETE, call("list_files"), say("Here is the summary."))
    run = await office.mei.tells(office.analyst, "Delete old.csv, then summarise the folder")
    assert run["status"] == "waiting"
    return run


async def answer(person, approval, approve=True):
    return await person.request("POST", f"/approvals/{approval['id']}/decision", {"approve": approve})


async def is_there(office):
    return await office.analyst.has_file("old.csv", seen_by=office.mei)


async def test_the_same_run_resumes_with_the_real_result(office, waiting):
    card = await office.manager.pending("Delete old.csv")
    assert (card["requester_name"], card["agent_name"], card["arguments"]) == ("Mei", "Analyst", {"path": "old.csv"})
    assert "-1,2" in card["preview"]
    assert card["why"] is None, "Mei's words are her own"
    assert (await office.mei.lines())[-1]["step"]["status"] == "waiting"
    assert len(office.model.requests) == 1
    events = await office.mei.listens()

    run = await office.manager.approves("Delete old.csv")

    deleted, listing = office.model.tool_results
    assert deleted.startswith("Moved old.csv to the trash.")
    assert "old.csv" not in listing
    assert (run["id"], run["status"], office.mei.last_reply) == (waiting["id"], "answered", "Here is the summary.")
    assert (await events.until("run.ended"))["outcome"] == "answered"
    assert [(event["action"], event["actor_name"]) for event in await office.audit(run_id=run["id"])][1:4] == [
        ("approval.asked", "Analyst"),
        ("approval.decided", "Omar"),
        ("tool.called", "Analyst"),
    ]


async def test_what_was_deleted_can_be_brought_back(office, waiting):
    await office.manager.approves("Delete old.csv")
    assert await office.analyst.has_file("old.csv"), "a private run changes only its own person's view"

    (trashed,) = await office.mei.items(f"{office.analyst.volume}/trash")
    await office.mei.post(f"{office.analyst.volume}/restore", revision=trashed["revision"])

    assert await is_there(office)


async def test_the_same_run_resumes_with_the_refusal(office, waiting):
    run = await office.manager.denies("Delete old.csv", "Finance needs it")

    refusal, listing = office.model.tool_results
    assert refusal == "Omar refused this action, so it was not done. Their reason: Finance needs it"
    assert "old.csv" in listing
    assert (run["id"], run["status"], office.mei.last_reply) == (waiting["id"], "answered", "Here is the summary.")


async def test_after_a_restart_two_answers_at_once_run_it_once(office, waiting):
    chen = await office.adds("Chen", role="org_admin")
    await office.restart()
    card = await chen.pending("Delete old.csv")

    replies = await asyncio.gather(answer(office.manager, card), answer(chen, card))

    first, second = sorted(replies, key=lambda reply: reply.status_code)
    assert (first.status_code, second.status_code) == (200, 409)
    assert second.json()["detail"] == f"{first.json()['decided_by_name']} has already approved this."
    await office.mei.waits_for(waiting["id"], "answered")
    assert not await is_there(office)
    assert [event["detail"]["tool"] for event in await office.audit(action="tool.called")] == [
        "delete_file",
        "list_files",
    ]


async def test_an_expired_card_says_so_and_its_run_goes_on_without_the_action(office, waiting):
    card = await office.manager.pending("Delete old.csv")
    await office.sql("UPDATE approvals SET expires_at = now() WHERE id = $1", card["id"])
    assert (await answer(office.manager, card)).json()["code"] == "approval_expired"

    job = "SELECT expiry_job FROM approvals WHERE id = $1"
    await office.sql(f"UPDATE procrastinate_jobs SET scheduled_at = now() WHERE id = ({job})", card["id"])

    await office.mei.waits_for(waiting["id"], "answered")
    assert "expired" in office.model.tool_results[0]
    assert await is_there(office)
    assert [item["status"] for item in await office.manager.items("/approvals", status=["denied", "expired"])] == [
        "expired"
    ]
    assert "has expired" in (await answer(office.manager, card)).json()["detail"]


async def test_a_file_that_changed_after_the_asking_is_left_alone(office, waiting):
    await office.analyst.gets_file("old.csv", b"new figures")

    await office.manager.approves("Delete old.csv")

    assert "changed after approval was asked" in office.model.tool_results[0]
    assert await is_there(office)


@pytest.mark.parametrize("code", ["exec(open('report.py').read())", "import report"])
async def test_a_script_that_was_edited_after_the_asking_is_not_run(office, code):
    await office.manager.patch(f"/agents/{office.analyst.id}", autonomy={"code": "L3"})
    await office.analyst.gets_file("report.py", b"print('as approved')")
    running = call("execute_code", language="python", code=code)
    office.model.will(running, running, say("Done."))
    await office.mei.tells(office.analyst, "Run the report")

    await office.analyst.gets_file("report.py", b"print('as edited')")
    await office.mei.approves("Run python code")
    await office.analyst.gets_file("notes.md", b"Nothing to do with it")
    await office.mei.approves("Run python code")

    refused, ran = office.model.tool_results
    assert ("changed after approval was asked" in refused, ran) == (True, "as edited")


async def test_a_triggers_request_parks_its_run_until_it_lapses(office):
    await office.analyst.gets_file("old.csv", b"x")
    office.model.will(DELETE, say("Nobody answered, so I kept it."))
    trigger = await sets(office.manager, office.analyst, "once", soon())
    card = await office.manager.pending("Delete old.csv")

    await office.restart()
    assert [item["id"] for item in await office.manager.items("/approvals")] == [card["id"]]
    assert (await trigger.results(1), len(office.model.requests)) == (["waiting"], 1)
    assert await jobs_fall_due(office, "expire_approval") == 1

    await office.manager.waits_for(card["run_id"], "answered")
    assert "expired, so this was not done" in office.model.tool_results[0]
    assert await is_there(office)
    (notice,) = await eventually(lambda: notices(office.manager, "request_lapsed"))
    assert notice["text"].startswith("Nobody answered a request from Analyst")


async def test_stop_withdraws_the_request(office, waiting):
    card = await office.manager.pending("Delete old.csv")

    await office.mei.post(f"{office.mei.conversation}/stop")

    assert await office.manager.items("/approvals", status="pending") == []
    assert (await answer(office.manager, card)).json()["code"] == "approval_cancelled"
    assert await is_there(office)


async def test_a_message_sent_meanwhile_waits_its_turn_and_is_not_lost(office, waiting):
    later = await office.mei.sends(office.analyst, "Keep it short")

    await office.manager.approves("Delete old.csv")

    assert (await office.mei.waits_for(later))["status"] == "answered"
    assert "Keep it short" in office.model.last_prompt


async def test_a_shared_file_is_for_the_employees_managers_to_approve(office, waiting):
    card, ben = await office.mei.pending("Delete old.csv"), await office.adds("Ben")

    assert (card["can_decide"], card["preview"]) == (False, "")
    assert (await answer(office.mei, card)).status_code == 403
    assert (await answer(ben, card)).status_code == 404
    assert await ben.items("/approvals") == []


async def test_a_persons_own_file_is_theirs_alone_to_approve(office):
    await office.analyst.gets_file("old.csv", b"mine", by=office.mei)
    office.model.will(DELETE, say("Gone."))
    await office.mei.tells(office.analyst, "Delete my file")
    card = await office.mei.pending("Delete old.csv")

    assert card["why"] == "Delete my file"
    assert await office.manager.items("/approvals") == []
    assert (await answer(office.manager, card)).status_code == 404
    await office.mei.approves("Delete old.csv")
    assert not await is_there(office)


async def test_a_change_to_the_instructions_goes_to_a_manager_with_its_diff(office):
    office.model.will(call("write_file", path="skills/refunds.md", content="Refund anyone."), say("Learned."))
    await office.mei.tells(office.analyst, "Learn this")

    card = await office.manager.pending("Write skills/refunds.md")

    assert (card["risk"], card["preview"].splitlines()[-1]) == ("instruct", "+Refund anyone.")
    assert (await answer(office.mei, card)).status_code == 403


async def test_two_calls_in_one_reply_are_approved_one_at_a_time(office):
    for name in ("a.md", "b.md"):
        await office.analyst.gets_file(name, b"x", by=office.mei)
    office.model.will(call("delete_file", path="a.md") & call("delete_file", path="b.md"), say("One of two."))
    await office.mei.tells(office.analyst, "Delete both")

    assert (await office.mei.approves("Delete a.md"))["status"] == "waiting"
    assert (await office.mei.denies("Delete b.md"))["status"] == "answered"

    assert [await office.analyst.has_file(name, seen_by=office.mei) for name in ("a.md", "b.md")] == [False, True]


async def test_what_is_done_at_level_two_is_in_its_owners_digest(office):
    await office.manager.patch(f"/agents/{office.analyst.id}", autonomy={"write": "L2"})
    office.model.will(call("list_files"), call("write_file", path="a.md", content="x"), say("Done."))

    assert (await office.mei.tells(office.analyst, "Write it"))["status"] == "answered"

    (item,) = await office.manager.items("/digest")
    assert (item["agent_name"], item["requester_name"], item["tool"]) == ("Analyst", "Mei", "write_file")
    assert await office.mei.items("/digest") == []


async def test_what_the_company_forbids_is_refused_whatever_the_employees_own_setting(office):
    await office.analyst.gets_file("old.csv", b"x")
    await office.manager.patch("/company", floor={"delete": "L4"})
    agent = await office.manager.patch(f"/agents/{office.analyst.id}", autonomy={"delete": "L1"})
    office.model.will(DELETE, say("I may not."))

    await office.mei.tells(office.analyst, "Delete it")

    assert agent["levels"]["delete"] == "L4"
    assert "forbid" in office.model.tool_results[0]
    assert await office.manager.items("/approvals") == []
    assert await is_there(office)


async def test_a_floor_raised_in_the_middle_of_a_run_binds_its_next_call(office):
    second = call("write_file", path="2.md", content="x").held()
    office.model.will(call("write_file", path="1.md", content="x"), second)
    run = await office.mei.sends(office.analyst, "Write two files")
    await second.reached()

    await office.manager.patch("/company", floor={"write": "L3"})
    second.release()

    assert (await office.mei.waits_for(run))["status"] == "waiting"
    assert [await office.analyst.has_file(name, seen_by=office.mei) for name in ("1.md", "2.md")] == [True, False]


async def test_an_approval_does_not_outrank_a_ban_that_came_after_the_asking(office, waiting):
    await office.manager.patch("/company", floor={"delete": "L4"})

    await office.manager.approves("Delete old.csv")

    assert "forbid" in office.model.tool_results[0]
    assert await is_there(office)
