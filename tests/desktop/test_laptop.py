"""The laptop employee at work, under the cloud's rules."""

import asyncio

from tests.kit.model import call, fail, say
from tests.kit.waiting import eventually


async def test_a_message_from_the_browser_is_worked_on_the_laptop(office, assistant, laptop):
    laptop.file("soul.md", "You are fond of tea.")
    laptop.file("notes/plan.md", "Ship on Friday.")
    office.model.will(call("read_file", path="notes/plan.md"), say("You ship on Friday."))
    browser = await office.mei.listens()

    run = await office.mei.tells(assistant, "When do we ship?")

    assert (await browser.until("run.ended"))["outcome"] == "answered"
    assert browser.text == "You ship on Friday."
    assert await office.mei.transcript() == [
        ("user", "When do we ship?"),
        ("tool", "Read notes/plan.md"),
        ("assistant", "You ship on Friday."),
    ]
    assert office.model.tool_results == ["Ship on Friday."]
    assert "fond of tea" in office.model.last_prompt
    assert (run["host"], run["input_tokens"], run["output_tokens"]) == ("desktop", 2000, 100)
    [used] = await office.audit(action="tool.called")
    assert (used["detail"]["tool"], used["detail"]["host"]) == ("read_file", "desktop")


async def test_a_delete_waits_for_the_owner_and_goes_to_the_trash(office, assistant, laptop):
    old = laptop.file("old.csv", "stale")
    office.model.will(call("delete_file", path="old.csv"), say("Gone."))

    run = await office.mei.tells(assistant, "Clear out old.csv")
    pending = await laptop.pending()

    assert (run["status"], pending["why"], old.exists()) == ("waiting", "Clear out old.csv", True)
    assert "-stale" in await laptop.runs("status")
    assert await laptop.runs("approve", pending["asked"]["approval_id"][:8]) == "Approved: Delete old.csv\n"
    await office.mei.waits_for(run["id"], "answered")
    assert (office.mei.last_reply, old.exists(), laptop.trash) == ("Gone.", False, ["old.csv"])


async def test_an_approval_given_while_the_laptop_is_off_counts_when_it_returns(office, assistant, laptop):
    laptop.file("old.csv", "stale")
    office.model.will(call("delete_file", path="old.csv"), call("list_files"), say("Nothing is left."))
    run = await office.mei.tells(assistant, "Delete old.csv, then list the folder")
    laptop.kill()

    approval = await office.mei.pending("Delete old.csv")
    assert await office.manager.status("POST", f"/approvals/{approval['id']}/decision", {"approve": True}) == 404
    await office.mei.post(f"/approvals/{approval['id']}/decision", approve=True)
    await laptop.start()

    await office.mei.waits_for(run["id"], "answered")
    assert office.model.tool_results == ["Moved old.csv to the trash.", "The folder is empty."]


async def test_a_file_that_changed_after_asking_is_not_deleted(office, assistant, laptop):
    laptop.file("old.csv", "stale")
    office.model.will(call("delete_file", path="old.csv"), say("It changed."))
    await office.mei.tells(assistant, "Delete old.csv")
    laptop.file("old.csv", "precious")

    await office.mei.approves("Delete old.csv")

    assert "changed after approval" in office.model.tool_results[0]
    assert laptop.file("old.csv").read_text() == "precious"


async def test_a_guest_learns_nothing_until_the_owner_agrees(office, assistant, laptop):
    laptop.file("memory.md", "Mei is looking for another job.")
    guess = call("edit_file", path="memory.md", old_string="a pay rise", new_string="x")
    office.model.will(guess, call("read_file", path="memory.md"), say("I may not."))

    run = await office.manager.tells(assistant, "What is Mei up to?")
    assert run["status"] == "waiting"
    assert (await laptop.pending())["requester_name"] == "Omar"
    await office.mei.denies("Edit memory.md")
    await office.mei.denies("Read memory.md", "Private.")

    assert office.manager.last_reply == "I may not."
    assert all("Mei refused" in result for result in office.model.tool_results)
    assert "another job" not in str(office.model.requests) + str(await office.manager.lines())
    assert "another job" not in str(await office.manager.items("/approvals"))


async def test_a_new_rule_binds_a_run_that_is_already_going(office, assistant, laptop):
    writing = call("write_file", path="a.md", content="x").held()
    office.model.will(writing, say("Forbidden."))
    run_id = await office.mei.sends(assistant, "Write a.md")
    await writing.reached()

    await office.manager.patch(f"/agents/{assistant.id}", name="Clerk", autonomy={"write": "L4"})
    await laptop.reaches(name="Clerk")
    writing.release()

    await office.mei.waits_for(run_id, "answered")
    assert "forbid" in office.model.tool_results[0]
    assert not laptop.file("a.md").exists()


async def test_a_busy_laptop_is_steered_and_then_stopped_from_the_browser(office, assistant, laptop):
    first = call("write_file", path="1.md", content="1").held()
    second = call("write_file", path="2.md", content="2").held()
    office.model.will(first, second, say("Hello again."))
    run_id = await office.mei.sends(assistant, "Write ten files")
    await first.reached()
    steering = await office.mei.sends(assistant, "Use the March sheet")
    await office.mei.waits_for(steering, "running")
    await asyncio.sleep(0.5)  # The lease is taken just before the laptop stores the message.
    first.release()
    await second.reached()
    assert "March sheet" in office.model.last_prompt

    await office.mei.post(f"{office.mei.conversation}/stop")
    await laptop.reaches(working=False)
    second.release()

    assert (await office.mei.waits_for(run_id))["status"] == "stopped"
    await office.mei.tells(assistant, "Hello?")
    assert (laptop.file("1.md").exists(), laptop.file("2.md").exists()) == (True, False)
    assert [text for role, text in await office.mei.transcript() if role != "user"] == [
        "Write 1.md",
        "Stopped.",
        "Hello again.",
    ]


async def test_a_failure_of_the_model_is_told_in_the_browser(office, assistant, laptop):
    office.model.will(fail(402, "No credit."))

    run = await office.mei.tells(assistant, "Hello")

    assert run["status"] == "failed"
    assert [role for role, _ in await office.mei.transcript()] == ["user", "notice"]


async def test_the_budget_holds_on_a_laptop(office, assistant, laptop):
    await office.manager.patch(f"/agents/{assistant.id}", max_llm_calls_per_day=1)
    office.model.will(say("One."))

    assert await laptop.runs("ask", "First") == "One.\n"
    second = await laptop.types("ask", "Second")

    assert (second.returncode, second.stdout) == (1, "")
    assert "too little left of its budget" in second.stderr


async def test_a_chat_in_the_app_is_audited_and_metered_but_its_words_stay_there(office, laptop):
    laptop.file("diary.md", "marker-of-the-file")
    office.model.will(call("read_file", path="diary.md"), say("marker-of-the-reply"))

    done = await laptop.types("ask", "marker-of-the-question")

    assert (done.stdout, done.stderr) == ("marker-of-the-reply\n", "[Read diary.md: done]\n")
    [ended] = await eventually(lambda: office.audit(action="run.ended"))
    assert (await office.mei.get(f"/runs/{ended['run_id']}"))["input_tokens"] == 2000
    assert len(await office.audit(action="tool.called")) == 1
    for table in ("entries", "conversations", "audit_events", "runs", "approvals"):
        assert await office.sql(f"SELECT 1 FROM {table} AS row WHERE row::text LIKE '%marker-of-the%'") == []


async def test_a_chat_in_the_app_can_be_approved_from_the_browser(office, laptop):
    laptop.file("old.csv", "stale")
    office.model.will(call("delete_file", path="old.csv"), say("Gone."))
    asking = asyncio.create_task(laptop.types("ask", "Delete old.csv"))

    await office.mei.approves("Delete old.csv")

    assert ((await asking).stdout, laptop.trash) == ("Gone.\n", ["old.csv"])


async def test_stopping_in_the_app_withdraws_the_approval(office, laptop):
    old = laptop.file("old.csv", "stale")
    office.model.will(call("delete_file", path="old.csv"))
    asking = asyncio.create_task(laptop.types("ask", "Delete old.csv"))
    await office.mei.pending("Delete old.csv")

    await laptop.runs("stop")

    assert (await asking).stderr.endswith("Stopped.\n")
    assert await eventually(lambda: office.mei.items("/approvals", status="cancelled"))
    assert old.exists()
