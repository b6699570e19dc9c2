"""Anthropic, Gemini and OpenAI's Responses API, through litellm, against strict stand-ins of their formats."""

import json
from dataclasses import replace
from decimal import Decimal

import pytest

from tests.kit.model import API_KEY, SPARE_KEY, Turn, add_model, call, fail, ledger, say
from tests.kit.office import Office
from tests.kit.server import Server
from tests.kit.waiting import eventually

MODELS = {"anthropic": "claude-sonnet-5", "gemini": "gemini-3.5-flash", "openai_responses": "gpt-5.5"}
PRICES = {"input_price": 2, "cached_price": 0.2, "output_price": 10}
each_provider = pytest.mark.parametrize("provider", MODELS)


async def switch_to(office, provider, **settings):
    model = await add_model(office, provider=provider, model=MODELS[provider], **PRICES | settings)
    await office.manager.patch(f"/agents/{office.analyst.id}", model_id=model["id"])
    # Also loads litellm, which on a busy machine takes longer than a run is waited for.
    wrong = {"provider": provider, "model": MODELS[provider], "base_url": model["base_url"], "api_key": "sk-wrong"}
    assert (await office.manager.request("POST", "/models/test", wrong)).json()["code"] == "model_key"
    office.model.keys.clear()
    return model


@each_provider
async def test_tools_are_called_and_signed_reasoning_goes_back_to_its_own_provider_only(office, provider):
    await office.analyst.gets_file("a.md", b"Apples")
    await office.analyst.gets_file("b.md", b"Beans")
    listings = [replace(call("list_files", path=path), call_ids="functions.list:{}") for path in ("", ".")]
    office.model.will(*listings, say("Two files."))
    await office.mei.tells(office.analyst, "What is there?")

    await switch_to(office, provider, reasoning_effort="low", output_tokens=9000)
    both = say("Reading.") & call("read_file", path="a.md") & call("read_file", path="b.md")
    office.model.will(both, call("read_file", path="soul.md"), say("Apples and beans."), say("Welcome."))
    await office.mei.tells(office.analyst, "Read them")
    assert office.mei.last_reply == "Apples and beans."
    await office.mei.tells(office.analyst, "Thanks")

    sent = json.dumps(office.model.requests[-1])
    assert all(word in sent for word in ("Apples", "Beans", "9000", *list(office.model.signatures)[:3]))
    await office.manager.patch(f"/agents/{office.analyst.id}", model_id=None)
    office.model.will(say("Bye."))
    await office.mei.tells(office.analyst, "Bye")
    sent = json.dumps(office.model.requests[-1])
    assert not any(word in sent for word in ("Let me see", *office.model.signatures))
    assert "Apples and beans." in sent


@each_provider
async def test_cached_tokens_are_counted_and_cost_less(office, provider):
    await switch_to(office, provider)
    office.model.will(say("Hello."))

    await office.mei.tells(office.analyst, "hi")

    (row,) = await ledger(office)
    assert (row["input_tokens"], row["cached_tokens"], row["output_tokens"], row["estimated"]) == (1000, 800, 50, False)
    assert row["cost"] == Decimal("0.00111" if provider == "anthropic" else "0.00106")
    if provider == "anthropic":
        request = office.model.requests[-1]
        assert "cache_control" in request["system"][-1]
        assert "cache_control" in request["messages"][-1]["content"][-1]


@each_provider
async def test_failures_are_told_apart_and_tried_again_only_by_the_meter(office, provider):
    await switch_to(office, provider, api_key=f"sk-revoked, {API_KEY}, {SPARE_KEY}")
    office.model.will(fail(429, retry_after=1800), say("Half an ans", breaks_off=True), say("A whole answer."))

    await office.mei.tells(office.analyst, "hi")

    assert office.mei.last_reply == "A whole answer."
    assert office.model.keys == ["sk-revoked", API_KEY, SPARE_KEY, SPARE_KEY]
    rows = [(row["status"], row["estimated"]) for row in await ledger(office)]
    assert rows == [("failed", False), ("failed", False), ("failed", True), ("done", False)]


@each_provider
async def test_a_call_that_hit_the_output_limit_does_not_run(office, provider):
    await office.analyst.gets_file("plan.md", b"The plan")
    await switch_to(office, provider)
    cut = Turn("Writing.", [("write_file", '{"path": "plan.md", "content": "A new pl')], finish_reason="length")
    office.model.will(cut, say("Sorry."), say("Yes."))

    await office.mei.tells(office.analyst, "Rewrite the plan")

    assert await office.mei.reads(office.analyst.volume, "plan.md") == b"The plan"
    assert (await office.mei.tells(office.analyst, "Still there?"))["status"] == "answered"


@each_provider
async def test_stopping_ends_the_call_and_settles_it(office, provider):
    await switch_to(office, provider)
    office.model.will(slow := say("Once upon a time").held())
    run_id = await office.mei.sends(office.analyst, "Tell a story")
    await slow.reached()

    await office.mei.post(f"{office.mei.conversation}/stop")

    await office.mei.waits_for(run_id, "stopped")

    async def settled():
        return [row["estimated"] for row in await ledger(office) if row["status"] == "failed"]

    assert await eventually(settled) == [True]
    slow.release()


@each_provider
async def test_a_model_newer_than_litellm_works_and_a_web_page_is_no_answer(office, provider):
    model = await add_model(office, provider=provider, model="of-next-year")
    office.model.will(say("ready"), say("<p>Sign in to the network</p>", headers={"content-type": "text/html"}))

    assert (await office.manager.post(f"/models/{model['id']}/test"))["reply"] == "ready"
    assert await office.manager.status("POST", f"/models/{model['id']}/test") == 422


async def test_a_well_known_model_comes_with_its_context_and_prices(office):
    known = await add_model(office, provider="anthropic", model="claude-sonnet-4-5", output_price=1)
    unknown = await add_model(office, provider="anthropic", model="claude-of-our-own")

    facts = ("context_tokens", "vision", "input_price", "cached_price", "output_price")
    assert [known[name] for name in facts] == [200_000, True, 3, 0.3, 1]
    assert [unknown[name] for name in facts] == [None, False, None, None, None]


async def test_the_address_guard_holds_and_nothing_from_the_environment_is_sent(new_data_dir, model_server):
    elsewhere = model_server.new_script()
    names = "ANTHROPIC_API_KEY ANTHROPIC_AUTH_TOKEN GEMINI_API_KEY GOOGLE_API_KEY OPENAI_API_KEY OPENAI_ADMIN_KEY"
    environment = dict.fromkeys([*names.split(), "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"], "ambient")
    environment |= dict.fromkeys(("ANTHROPIC_BASE_URL", "GEMINI_API_BASE", "OPENAI_BASE_URL"), elsewhere.base_url)
    environment["OPENAI_CUSTOM_HEADERS"] = "Authorization: Bearer ambient\nX-Gateway-Key: ambient"
    with Server(new_data_dir(), **environment) as server:
        async with Office(server, server.set_up(), model_server.new_script()) as office:
            for provider, name in (MODELS | {"custom": "scripted"}).items():
                model = {"provider": provider, "model": name, "base_url": office.model.base_url, "api_key": API_KEY}
                office.model.keys.clear()

                refused = await office.manager.request("POST", "/models/test", model)
                assert "private address" in refused.json()["detail"]
                assert office.model.keys == []

                office.model.will(say("ready"))
                assert (await office.root.post("/models/test", **model))["reply"] == "ready"
                assert "ambient" not in str(office.model.headers)
    assert elsewhere.keys == []
