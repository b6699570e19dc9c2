"""What happens when a provider fails, and what the ledger says of it."""

import asyncio
import json

import pytest

from staffroom_shared.llm.fitting import NO_VISION
from tests.cloud.walk import connect
from tests.kit.model import API_KEY, SPARE_KEY, Turn, add_model, call, fail, ledger, say

PICTURE = {"type": "image_url", "image_url": {"url": "data:image/png;base64," + "A" * 900_000}}
LOOK = [{"role": "user", "content": [{"type": "text", "text": "Look"}, PICTURE]}]


@pytest.fixture
async def fallback(office, model_server):
    script = model_server.new_script()
    script.always(lambda _: say("From the fallback."))
    model = await add_model(office, script)
    await office.manager.patch(f"/agents/{office.analyst.id}", fallback_model_id=model["id"])
    yield script
    assert script.rejected == []


async def change_model(office, **changes):
    return await office.manager.patch(f"/models/{(await office.manager.items('/models'))[0]['id']}", **changes)


class Meter:
    """Requests of a test's own making, sent as a laptop sends them."""

    @classmethod
    async def open(cls, office, **settings):
        self = cls()
        self.employee = await office.manager.hires("Laptop", host="desktop")
        await office.manager.patch(f"/agents/{self.employee.id}", **settings)
        await connect(self.employee)
        self.run_id = await office.manager.sends(self.employee, "hi")
        return self

    async def send(self, messages=None, **request):
        request["messages"] = messages or [{"role": "user", "content": "hi"}]
        return await self.employee.gateway.request("POST", "/laptop/model", {"run_id": self.run_id, "request": request})

    async def ask(self, messages=None, **request):
        return json.loads((await self.send(messages, **request)).raise_for_status().text.splitlines()[-1])


@pytest.mark.parametrize(
    "failures",
    [
        [fail(429, retry_after=1800)],
        [fail(403, "Your credit balance is too low.")],
        [fail(500), fail(500)],
    ],
)
async def test_the_fallback_answers_after_few_tries_and_no_tool_runs_twice(office, fallback, failures):
    office.model.will(call("write_file", path="note.md", content="Once"), *failures)

    await office.mei.tells(office.analyst, "Write a note")
    await office.mei.tells(office.analyst, "Thanks")

    assert office.mei.last_reply == "From the fallback."
    assert (len(office.model.requests), len(fallback.requests)) == (1 + len(failures), 2)
    assert len(await office.audit(action="tool.called")) == 1
    assert [row["status"] for row in await ledger(office)] == ["done", *["failed"] * len(failures), "done", "done"]


async def test_a_cooldown_is_one_models_and_ends_when_an_admin_mends_it(office, fallback):
    sibling = await office.manager.hires("Sibling", model_id=(await add_model(office, model="same key"))["id"])
    office.model.will(fail(401), say("Unaffected."), say("Mended."))
    await office.manager.tells(office.analyst, "hi")

    await office.manager.tells(sibling, "hi")
    assert office.manager.last_reply == "Unaffected."
    await change_model(office, api_key=SPARE_KEY)
    await office.manager.tells(office.analyst, "hi")
    assert office.manager.last_reply == "Mended."


async def test_a_short_retry_after_is_waited_out_and_a_long_one_is_told(office):
    office.model.will(fail(429, retry_after=1), say("Now."), fail(429, retry_after=1800))

    await office.mei.tells(office.analyst, "hi")
    assert office.model.arrivals[1] - office.model.arrivals[0] >= 1
    for _ in range(2):
        assert (await office.mei.tells(office.analyst, "again"))["status"] == "failed"
        assert "30 min" in (await office.mei.lines())[-1]["text"]
    assert len(office.model.requests) == 3


async def test_keys_take_over_from_each_other_and_a_failed_one_rests(office):
    await change_model(office, api_key=f"sk-revoked\n{API_KEY}, {SPARE_KEY}")
    office.model.will(say("One."), fail(429, "You exceeded your quota: insufficient_quota"), say("Two."), say("Three."))

    for _ in range(3):
        await office.mei.tells(office.analyst, "hi")

    assert office.model.keys == ["sk-revoked", API_KEY, API_KEY, SPARE_KEY, SPARE_KEY]


async def test_a_stream_that_breaks_off_starts_over_and_is_paid_for(office):
    listener = await office.mei.listens()
    office.model.will(say("The first half", breaks_off=True), say("Whole."))

    await office.mei.tells(office.analyst, "hi")

    await listener.until("run.ended")
    assert [event["offset"] for event in listener.heard if event.get("text") == "Whole."] == [0]
    assert office.mei.last_reply == "Whole."
    rows = [(row["status"], row["estimated"], row["output_tokens"]) for row in await ledger(office)]
    assert rows == [("failed", True, 5), ("done", False, 50)]


async def test_usage_is_the_providers_or_else_a_marked_estimate(office):
    await change_model(office, cached_price=0.5)
    cached = {"prompt_tokens": 1000, "completion_tokens": 0, "prompt_cache_hit_tokens": 800}
    zero = {"prompt_tokens": 0, "completion_tokens": 0}
    office.model.will(say("Nine char", usage=None), say("Free.", usage=zero), say("Cheap.", usage=cached))

    for _ in range(3):
        await office.mei.tells(office.analyst, "hi")

    guessed, free, cheap = await ledger(office)
    assert (guessed["estimated"], guessed["output_tokens"], guessed["input_tokens"] > 100) == (True, 3, True)
    assert (free["estimated"], free["input_tokens"] + free["output_tokens"], free["cost"]) == (False, 0, 0)
    assert (cheap["cached_tokens"], float(cheap["cost"])) == (800, 0.0008)


async def test_arguments_cut_off_by_the_output_limit_run_nothing(office):
    await office.analyst.gets_file("plan.md", b"The plan")
    cut = Turn(calls=[("write_file", '{"path": "plan.md", "content": "A new pl')], finish_reason="length")
    office.model.will(cut, say("It was too long."))

    await office.mei.tells(office.analyst, "Rewrite the plan")

    assert await office.mei.reads(office.analyst.volume, "plan.md") == b"The plan"
    assert "output limit" in office.model.tool_results[0]


async def test_reasoning_content_comes_back_from_the_database_to_its_own_provider_only(office, fallback):
    model = await add_model(office, provider="deepseek", model="thinker")
    await office.manager.patch(f"/agents/{office.analyst.id}", model_id=model["id"])
    await office.analyst.gets_file("old.csv", b"old")
    thinking, blank = call("list_files", path=""), call("delete_file", path="old.csv")
    thinking.first = [{"reasoning_content": "A private "}, {"reasoning_content": "thought"}]
    blank.first = [{"reasoning_content": ""}]
    office.model.will(thinking, blank, fail(402))

    await office.manager.tells(office.analyst, "Tidy up")
    await office.manager.approves("Delete old.csv")

    replies = [message for message in office.model.requests[-1]["messages"] if message["role"] == "assistant"]
    assert [reply["reasoning_content"] for reply in replies] == ["A private thought", ""]
    assert "reasoning" not in str(fallback.requests[-1]["messages"][1:])
    assert len(fallback.tool_results) == 2


async def test_an_image_is_a_placeholder_for_a_model_that_cannot_take_it(office):
    meter = await Meter.open(office)
    office.model.will(say("Blind.", usage=None), say("Seen."), fail(400, "Could not process image"), say("Still here."))

    assert (await meter.ask(LOOK))["usage"]["input_tokens"] < 2000
    await change_model(office, vision=True)
    await meter.ask(LOOK)
    assert (await meter.ask(LOOK))["text"] == "Still here."

    sent = [request["messages"][0]["content"] for request in office.model.requests]
    assert sent == [f"Look\n{NO_VISION}", LOOK[0]["content"], LOOK[0]["content"], f"Look\n{NO_VISION}"]


async def test_a_signature_that_the_provider_no_longer_takes_is_left_out(office):
    meter = await Meter.open(office)
    signed = say("Hello.", first=[{"reasoning_details": [{"type": "reasoning.encrypted", "data": "opaque"}]}])
    office.model.will(signed, fail(400, "The encrypted content could not be verified."), say("Fine."))
    reply = {"role": "assistant", "content": "Hello.", "reasoning": (await meter.ask())["reasoning"]}

    answer = await meter.ask([{"role": "user", "content": "hi"}, reply, {"role": "user", "content": "And?"}])

    assert answer["text"] == "Fine."
    assert ["opaque" in str(request) for request in office.model.requests] == [False, True, False]


async def test_a_laptop_cannot_make_the_server_fetch_an_image_or_switch_on_a_providers_own_tools(office):
    meter = await Meter.open(office)
    linked = {"type": "image_url", "image_url": {"url": f"{office.model.base_url}/models"}}

    assert (await meter.send([{"role": "user", "content": [linked]}])).status_code == 422
    assert (await meter.send(tools=[{"type": "web_search"}])).status_code == 422
    assert (await meter.send([{"role": "assistant", "reasoning": 1}])).status_code == 422


async def test_what_cannot_fit_is_refused_before_it_costs_anything(office):
    await change_model(office, context_tokens=8000)
    meter = await Meter.open(office)

    assert (await meter.ask([{"role": "user", "content": "abc" * 6000}]))["room"] == 6000
    assert await ledger(office) == []
    office.model.will(fail(400, "This model's maximum context length is 4096 tokens."))
    assert 3000 < (await meter.ask([{"role": "user", "content": "abc" * 5000}]))["room"] < 4000


async def test_background_work_and_a_conversations_choice_go_to_their_own_models(office, new_office):
    cheap = await add_model(office, model="cheap", context_tokens=2000, temperature=0, output_tokens=300)
    chosen = await add_model(office, model="chosen")
    foreign = (await (await new_office()).manager.items("/models"))[0]
    meter = await Meter.open(office, background_model_id=cheap["id"])
    office.model.always(lambda _: say("Yes."))

    await meter.ask(background=True, model_id=chosen["id"])
    await meter.ask([{"role": "user", "content": "abc" * 3000}], background=True)
    await meter.ask(model_id=chosen["id"])
    await meter.ask(model_id=foreign["id"])

    assert [request["model"] for request in office.model.requests] == ["cheap", "scripted", "chosen", "scripted"]
    assert (office.model.requests[0]["temperature"], office.model.requests[0]["max_tokens"]) == (0, 300)
    assert not {"temperature", "max_tokens"} & set(office.model.requests[1])
    errand = {"run_id": meter.run_id, "name": "ListModels", "arguments": {}}
    listed = await meter.employee.gateway.post("/laptop/errand", **errand)
    assert [(card["name"], card["room"]) for card in listed["models"]][1] == ("cheap", 1700)
    assert (listed["primary_id"], listed["calls_today"]) == (listed["models"][0]["id"], 4)


async def test_one_runs_calls_side_by_side_cannot_overshoot_the_budget(office):
    await change_model(office, output_tokens=400)
    meter = await Meter.open(office, max_tokens_per_day=1000)
    office.model.will(*(turns := [say("Yes.").held(), say("Yes.").held()]))
    admitted = [asyncio.create_task(meter.ask()) for _ in turns]
    for turn in turns:
        await turn.reached()

    refused = await asyncio.gather(*(meter.ask() for _ in range(5)))

    assert {answer["code"] for answer in refused} == {"out_of_budget"}
    for turn in turns:
        turn.release()
    assert [answer["text"] for answer in await asyncio.gather(*admitted)] == ["Yes.", "Yes."]
