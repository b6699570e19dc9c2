import openai
from playwright.async_api import expect

from tests.kit.model import API_KEY, SPARE_KEY, add_model, fail, say


async def test_an_edit_keeps_masked_keys_and_what_it_does_not_touch(office, manager):
    before = await add_model(office, model="second", api_key=f"{SPARE_KEY},{API_KEY}", temperature=0, vision=True)
    await manager.opens("/models")

    await manager.chooses("Edit", on="second")
    await expect(manager.field("API key")).to_have_value("••••3210, ••••6789")
    await manager.fills({"Shown as": "Workhorse", "Context size, in tokens": 32000})
    await manager.clicks("Save")

    await expect(manager.row("Workhorse")).to_contain_text("2 keys")
    changed = {"label": "Workhorse", "name": "Workhorse", "context_tokens": 32000}
    assert (await office.manager.items("/models"))[1] == before | changed
    office.model.will(say("ready"), say("ready"))
    await manager.row("Workhorse").get_by_role("button", name="Test").click()
    await manager.sees("Workhorse answered in")
    assert office.model.keys == [SPARE_KEY, API_KEY]


async def test_a_fallback_is_chosen_and_its_use_is_shown(office, manager):
    await add_model(office, model="spare", input_price=2, cached_price=0.5, output_price=10)
    await manager.opens(f"/employees/{office.analyst.id}")
    await manager.picks("Fallback", "spare")
    await manager.section("Models").get_by_role("button", name="Save").click()
    await manager.sees("Saved")
    usage = {"prompt_tokens": 1000, "completion_tokens": 50, "prompt_tokens_details": {"cached_tokens": 800}}
    office.model.will(fail(402), say("Hello.", usage=usage))

    await office.mei.tells(office.analyst, "hi")

    await manager.opens("/models")
    await expect(manager.row("scripted")).to_contain_text("1 call · 1 failed")
    await expect(manager.row("spare")).to_contain_text("1,050 tokens · $0.0013")
    await expect(manager.row("spare")).to_contain_text("80% of input cached")


async def test_an_embedding_model_is_added_apart(office, manager):
    await manager.opens("/models")
    await manager.clicks("Add an embedding model")
    await manager.picks("Provider", "OpenAI-compatible")
    await manager.fills({"Address": office.model.base_url, "Model": "vectors"})
    await manager.clicks("Test and add")

    await expect(manager.section("Search by meaning").locator("tbody")).to_contain_text("vectors")
    assert office.model.embedded[0] == ["ready"]


async def test_a_token_is_made_used_and_revoked(office, mei):
    await mei.opens("/settings/tokens")
    await mei.clicks("New token")
    await mei.fills({"Name": "Weekly report"})
    await mei.clicks("Create")
    token, base_url = await mei.field("Token").input_value(), await mei.field("Base URL").input_value()
    await mei.clicks("Done")

    async with openai.AsyncOpenAI(base_url=base_url, api_key=token) as client:
        assert [model.id async for model in client.models.list()] == ["Analyst"]
    await mei.clicks("Revoke")
    await mei.dialog.get_by_role("button", name="Revoke").click()
    await mei.sees("No tokens yet")
