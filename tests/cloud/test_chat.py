"""A person and a cloud employee."""

import asyncio
import itertools

from staffroom_cloud.features.usage.ledger import OUTPUT_ALLOWANCE
from staffroom_shared.llm.model import size_of
from staffroom_shared.wire.model import ModelRequest
from tests.kit.model import Turn, call, fail, say
from tests.kit.waiting import eventually


async def test_an_answer_streams_in_and_shows_its_cost(office):
    office.model.will(say("Good morning, Mei."))
    events = await office.mei.listens()

    run = await office.mei.tells(office.analyst, "hi")

    ended = await events.until("run.ended")
    assert events.text == "Good morning, Mei."
    assert (ended["outcome"], ended["conversation_id"]) == ("answered", run["conversation_id"])
    assert await office.mei.transcript() == [("user", "hi"), ("assistant", "Good morning, Mei.")]
    assert (run["model_calls"], run["input_tokens"], run["output_tokens"], run["cost"]) == (1, 1000, 50, 0.0025)
    assert not run["estimated"]


async def test_tool_calls_are_visible_and_audited_without_their_content(office):
    await office.analyst.gets_file("plans/q3.md", b"Open in Lisbon")
    office.model.will(call("search_files", pattern="lisbon"), call("read_file", path="plans/q3.md"), say("Lisbon."))

    run = await office.mei.tells(office.analyst, "Where do we open?")

    steps = [line for line in await office.mei.lines() if line["role"] == "tool"]
    assert [(step["text"], step["step"]["status"], step["step"]["result"]) for step in steps] == [
        ("Search for lisbon", "done", "plans/q3.md:1: Open in Lisbon"),
        ("Read plans/q3.md", "done", "Open in Lisbon"),
    ]
    trail = await office.audit(run_id=run["id"])
    assert [event["action"] for event in trail] == ["message.sent", "tool.called", "tool.called", "run.ended"]
    assert "isbon" not in str(trail)
    assert "q3.md" not in str(trail)


async def test_each_request_extends_the_one_before_even_when_memory_changes(office):
    office.model.will(call("write_file", path="memory.md", content="Mei likes tea"), say("Noted."), say("Tea."))

    await office.mei.tells(office.analyst, "I like tea")
    await office.mei.tells(office.analyst, "What do I like?")

    requests = office.model.requests
    for before, after in itertools.pairwise(requests):
        assert after["messages"][: len(before["messages"])] == before["messages"]
        assert after["tools"] == before["tools"]
    assert "## memory.md\nMei likes tea" in requests[-1]["messages"][-2]["content"]
    assert requests[-1]["messages"][-1]["content"].startswith("What do I like?")


async def test_a_message_carries_the_senders_local_time(office):
    await office.mei.patch("/me", timezone="Asia/Shanghai")
    office.model.will(say("Hello."))

    await office.mei.tells(office.analyst, "hi")

    assert "(UTC+0800)" in office.model.last_prompt


async def test_a_busy_employee_can_be_corrected_and_then_stopped(office):
    second, third = call("write_file", path="2.md", content="b").held(), call("write_file", path="3.md", content="c")
    office.model.will(call("write_file", path="1.md", content="a"), second, third.held())
    first_run = await office.mei.sends(office.analyst, "Write ten files")
    await second.reached()

    correction = await office.mei.sends(office.analyst, "use the March sheet")
    second.release()
    await third.reached()
    assert office.model.requests[-1]["messages"][-1]["content"].startswith("use the March sheet")

    other_tab = await office.signs_in("Mei")
    await other_tab.post(f"{office.mei.conversation}/stop")
    third.release()

    assert [(await office.mei.waits_for(run))["status"] for run in (first_run, correction)] == ["stopped", "stopped"]
    office.model.will(say("I had written two."))
    await office.mei.tells(office.analyst, "How far did you get?")
    assert office.model.tool_results == ["Wrote 1.md.", "Wrote 2.md."]
    assert not await office.analyst.has_file("3.md", seen_by=office.mei)


async def test_a_correction_that_was_already_answered_costs_no_second_call(office):
    listing = call("list_files").held()
    office.model.will(listing, say("Both done."))
    await office.mei.sends(office.analyst, "first")
    await listing.reached()
    second = await office.mei.sends(office.analyst, "second")
    listing.release()

    run = await office.mei.waits_for(second)

    assert (run["status"], run["model_calls"]) == ("answered", 0)
    assert len(office.model.requests) == 2


async def test_a_message_sent_during_the_final_reply_gets_its_own_answer(office):
    first = say("One.").held()
    office.model.will(first, say("Two."))
    await office.mei.sends(office.analyst, "first")
    await first.reached()
    second = await office.mei.sends(office.analyst, "second")
    first.release()

    await office.mei.waits_for(second)

    assert office.mei.last_reply == "Two."
    assert [message["role"] for message in office.model.requests[-1]["messages"][1:]] == ["user", "assistant", "user"]


async def test_stopping_mid_stream_charges_an_estimate(office):
    reply = say("A long and expensive answer").held(after_words=3)
    office.model.will(reply)
    events = await office.mei.listens()
    run_id = await office.mei.sends(office.analyst, "Write a novel")
    await events.until("text.delta")

    await office.mei.post(f"{office.mei.conversation}/stop")

    async def charged():
        run = await office.mei.get(f"/runs/{run_id}")
        return run["output_tokens"] > 0 and run["estimated"]

    await eventually(charged)
    assert (await events.until("run.ended"))["outcome"] == "stopped"


async def test_malformed_calls_become_results_and_are_never_replayed(office):
    await office.analyst.gets_file("plan.md", b"The plan")
    cut_off = Turn(calls=[("write_file", '{"path": "plan.md", "content": "The new pl')], finish_reason="length")
    office.model.will(
        cut_off, Turn(calls=[("3d.render", "{}"), ("read_file", "[1]")]), call("read_file", path="../x"), say("Sorry.")
    )

    run = await office.mei.tells(office.analyst, "Rewrite the plan")

    assert run["status"] == "answered"
    limit, unknown, not_an_object, outside = office.model.tool_results
    assert "output limit" in limit
    assert "no such tool" in unknown
    assert "Nothing was run" in not_an_object
    assert "cannot hold '..'" in outside
    assert await office.mei.reads(office.analyst.volume, "plan.md") == b"The plan"


async def test_a_passing_provider_error_is_retried_and_a_lasting_one_is_explained(office):
    office.model.will(fail(503), say("Here."), fail(400, "This model is retired."))

    assert (await office.mei.tells(office.analyst, "one"))["model_calls"] == 2
    assert (await office.mei.tells(office.analyst, "two"))["status"] == "failed"
    role, text = (await office.mei.transcript())[-1]
    assert role == "notice"
    assert "This model is retired." in text

    office.model.always(lambda _: say("cut", breaks_off=True))
    assert (await office.mei.tells(office.analyst, "three"))["status"] == "failed"
    assert office.mei.last_reply == "Here."


async def test_a_run_ends_at_its_limit_of_rounds(office):
    await office.manager.patch(f"/agents/{office.analyst.id}", max_tool_rounds=3)
    office.model.always(lambda _: call("list_files"))

    run = await office.mei.tells(office.analyst, "Keep looking")

    assert (run["status"], run["model_calls"]) == ("out_of_budget", 3)
    assert (await office.mei.lines())[-1]["code"] == "out_of_rounds"


async def test_a_daily_limit_holds_under_concurrency(office):
    await office.manager.patch(f"/agents/{office.analyst.id}", max_llm_calls_per_day=3)
    office.model.always(lambda _: say("Yes."))
    tabs = [await office.mei.post("/conversations", agent_id=office.analyst.id) for _ in range(12)]

    sent = await asyncio.gather(*(office.mei.post(f"/conversations/{tab['id']}/messages", text="hi") for tab in tabs))

    statuses = [(await office.mei.waits_for(message["id"]))["status"] for message in sent]
    assert sorted(statuses) == ["answered"] * 3 + ["out_of_budget"] * 9
    assert len(office.model.requests) == 3


async def test_a_reservation_settles_to_what_was_really_used(office):
    office.model.always(lambda _: say("Yes."))
    await office.mei.tells(office.analyst, "hi")
    reserved = size_of(ModelRequest.model_construct(**office.model.requests[0])) + OUTPUT_ALLOWANCE
    # Each call really uses 1,050 tokens, so there is room to reserve two more, one after the other.
    await office.manager.patch(f"/agents/{office.analyst.id}", max_tokens_per_day=reserved + 2500)

    statuses = [(await office.mei.tells(office.analyst, "hi"))["status"] for _ in range(3)]

    assert statuses == ["answered", "answered", "out_of_budget"]


async def test_usage_that_the_provider_leaves_out_is_marked_as_an_estimate(office):
    office.model.will(say("Twelve 个字符字符", usage=None))

    run = await office.mei.tells(office.analyst, "hi")

    assert (run["estimated"], run["output_tokens"]) == (True, 4)


async def test_without_a_model_the_run_ends_with_advice(office):
    (model,) = await office.manager.items("/models")
    await office.manager.delete(f"/models/{model['id']}")

    assert (await office.mei.tells(office.analyst, "hi"))["status"] == "failed"
    assert (await office.mei.lines())[-1]["code"] == "no_model"


async def test_any_text_survives_the_round_trip(office):
    text = "nul \0, 华东区 🧾, <script>, %s :name {x}"
    office.model.will(say(text))

    await office.mei.tells(office.analyst, text)

    assert await office.mei.transcript() == [("user", text), ("assistant", text)]


async def test_blank_and_oversized_messages_are_refused(office):
    await office.mei.opens_chat(office.analyst)
    messages = f"{office.mei.conversations[office.analyst.id]}/messages"

    assert await office.mei.status("POST", messages, {"text": " \n"}) == 422
    assert await office.mei.status("POST", messages, {"text": "x" * 200_001}) == 422
    too_large = await office.mei.request("POST", messages, {"text": "x" * 3_000_000})
    assert (too_large.status_code, too_large.json()["detail"]) == (413, "This request is over the limit of 2 MB.")


async def test_earlier_messages_come_by_cursor(office):
    office.model.always(lambda messages: say("Done.") if messages[-1]["role"] == "tool" else call("list_files"))
    for number in range(3):
        await office.mei.tells(office.analyst, f"message {number}")

    paged, cursor = [], {}
    while cursor is not None:
        page = await office.mei.get(f"{office.mei.conversation}/messages", limit=2, **cursor)
        paged = page["items"] + paged
        cursor = page["next_cursor"] and {"cursor": page["next_cursor"]}

    assert paged == await office.mei.lines()
    assert len(paged) == 9
