"""Finding, trying and keeping a company's models."""

import json
import socket

import pytest

from staffroom_cloud.features.models.providers import address_for
from staffroom_cloud.features.models.schemas import Connection
from tests.kit.model import API_KEY, SPARE_KEY, add_model, fail, say
from tests.kit.office import Office
from tests.kit.server import Server


def connection(script, **changes):
    return {"provider": "custom", "model": "scripted", "base_url": script.base_url, "api_key": API_KEY} | changes


async def test_set_up_offers_what_this_machine_has_and_only_to_its_platform_admin(new_data_dir, model_server):
    local = model_server.new_script()
    with socket.create_server(("127.0.0.1", 0)) as silent:
        places = {
            "ollama": local.base_url,
            "lmstudio": f"http://127.0.0.1:{silent.getsockname()[1]}/v1",
            "llamacpp": f"{local.base_url}/not-a-model-server",
        }
        settings = {"STAFFROOM_LOCAL_MODELS": json.dumps(places), "DEEPSEEK_API_KEY": API_KEY}
        with Server(new_data_dir(), **settings) as server:
            async with Office(server, server.set_up(), model_server.new_script()) as office:
                found = await office.root.items("/models/found")
                assert [(item["provider"], item["models"], item["key_variable"]) for item in found] == [
                    ("ollama", ["scripted"], None),
                    ("deepseek", [], "DEEPSEEK_API_KEY"),
                ]
                assert API_KEY not in str(found)
                assert await office.manager.items("/models/found") == []

                borrowed = connection(local, provider="deepseek", api_key=None, key_from_environment=True)
                local.will(say("ready"))
                assert (await office.root.post("/models/test", **borrowed))["reply"] == "ready"
                assert await office.manager.status("POST", "/models/test", borrowed) == 403

                # Here no private host is allowed, so the address that this company's admin gave is never called.
                assert (await office.mei.tells(office.analyst, "hi"))["status"] == "failed"
                assert "private address" in (await office.mei.lines())[-1]["text"]
                refused = await office.manager.request("POST", "/models/test", connection(office.model))
                assert "private address" in refused.json()["detail"]
                assert office.model.requests == []


async def test_a_trial_makes_a_real_call_and_explains_a_failure(office):
    office.model.will(say("ready"), fail(404, "No model of that name."))

    async def trial(**changes):
        return (await office.manager.request("POST", "/models/test", connection(office.model, **changes))).json()

    assert (await trial(base_url=f" {office.model.base_url}/chat/completions/"))["reply"] == "ready"
    assert "No model of that name." in (await trial())["detail"]
    assert (await trial(api_key="sk-wrong"))["code"] == "model_key"
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{not_listening.getsockname()[1]}/v1"
        assert (await trial(base_url=address))["code"] == "model_unreachable"
    assert "such as https://" in (await trial(base_url="my server"))["detail"]
    assert len(await office.manager.items("/models")) == 1
    names = await office.manager.post("/models/names", provider="custom", base_url=office.model.base_url)
    assert names["items"] == ["scripted"]


async def test_changing_a_model_keeps_its_key_but_never_sends_it_to_a_new_address(office, model_server):
    (model,) = await office.manager.items("/models")
    path = f"/models/{model['id']}"
    office.model.will(say("ready"))

    changed = await office.manager.patch(path, model="renamed", base_url=model["base_url"], input_price=0.15)

    assert (changed["has_key"], changed["input_price"], changed["output_price"]) == (True, 0.15, 10)
    assert (await office.manager.post(f"{path}/test"))["reply"] == "ready"
    assert office.model.requests[-1]["model"] == "renamed"
    moved = await office.manager.request("PATCH", path, {"base_url": model_server.new_script().base_url})
    assert moved.json()["code"] == "key_needed"
    assert (await office.mei.items("/models"))[0]["base_url"] == ""


async def test_a_blank_key_does_not_wipe_one_that_the_provider_needs(office):
    model = await office.manager.post("/models", **connection(office.model, provider="deepseek"))

    assert await office.manager.status("PATCH", f"/models/{model['id']}", {"api_key": ""}) == 422


async def test_an_employee_uses_its_own_model_or_else_the_default(office):
    office.model.always(lambda _: say("Yes."))
    second = await office.manager.post("/models", **connection(office.model, model="second"))
    third = await office.manager.post("/models", **connection(office.model, model="third"))

    async def answered_by():
        await office.mei.tells(office.analyst, "hi")
        return office.model.requests[-1]["model"]

    assert await answered_by() == "scripted"
    await office.manager.patch(f"/models/{second['id']}", is_default=True)
    assert await answered_by() == "second"
    await office.manager.patch(f"/agents/{office.analyst.id}", model_id=third["id"])
    assert await answered_by() == "third"
    await office.manager.delete(f"/models/{third['id']}")
    await office.manager.delete(f"/models/{second['id']}")
    assert await answered_by() == "scripted"


async def test_an_embedding_model_is_one_of_a_kind_and_never_chats(office):
    embedding = connection(office.model, model="vectors", kind="embedding")
    (chat,) = await office.manager.items("/models")

    assert (await office.manager.post("/models/test", **embedding))["reply"].endswith("× 64")
    added = await office.manager.post("/models", **embedding)
    await office.manager.delete(f"/models/{chat['id']}")

    assert await office.manager.items("/models") == []
    assert await office.manager.items("/models", kind="embedding") == [added]
    assert await office.manager.status("POST", "/models", embedding) == 409
    for change in ({"is_default": True}, {"model": "other"}):
        assert await office.manager.status("PATCH", f"/models/{added['id']}", change) == 422
    await office.mei.tells(office.analyst, "hi")
    assert "no model yet" in (await office.mei.lines())[-1]["text"]


async def test_masks_stand_for_stored_keys_but_not_at_a_new_address(office, model_server):
    model = await add_model(office, api_key=f' Bearer {API_KEY}\r\n"sk-old-0000000000000"，short\u200b')
    path, (first, _, _) = f"/models/{model['id']}", model["key_masks"]
    assert model["key_masks"] == ["••••6789", "••••0000", "••••"]
    assert (await office.mei.items("/models"))[1]["key_masks"] == []
    office.model.always(lambda _: say("ready"))
    assert (await office.manager.request("POST", f"{path}/test")).json()["detail"].startswith("2/3: ")

    moved = {"base_url": model_server.new_script().base_url, "api_key": first}
    assert (await office.manager.request("PATCH", path, moved)).json()["code"] == "key_needed"
    assert await office.manager.status("PATCH", path, {"api_key": "••••1234"}) == 422
    await office.manager.patch(path, label="Renamed", api_key=f"{SPARE_KEY}, {first}")

    await office.manager.post(f"{path}/test")
    assert office.model.keys[-2:] == [SPARE_KEY, API_KEY]


@pytest.mark.parametrize(
    ("provider", "typed", "meant"),
    [
        ("azure", "/", "/openai/v1"),
        ("azure", "/openai/deployments/ours/chat/completions?api-version=2025-01-01-preview", "/openai/v1"),
        ("anthropic", "/anthropic", "/anthropic/v1"),
        ("anthropic", "/v1/messages", "/v1"),
        ("gemini", "/v1beta/openai/", "/v1beta"),
        ("openai_responses", "/v1/responses", "/v1"),
        ("ollama", "", "/v1"),
        ("custom", "", ""),
    ],
)
def test_an_address_is_taken_as_its_providers_pages_give_it(provider, typed, meant):
    given = Connection(provider=provider, base_url=f"https://llm.example.com{typed}")

    assert address_for(provider, given.base_url) == f"https://llm.example.com{meant}"


async def test_a_trial_learns_the_context_that_ollama_runs_with(office):
    office.model.will(say("ready"))

    trial = await office.manager.post("/models/test", **connection(office.model, provider="ollama"))

    assert trial["context_tokens"] == 16384
