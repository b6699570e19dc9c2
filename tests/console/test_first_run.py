import json

from playwright.async_api import expect

from tests.kit.model import call, fail, say
from tests.kit.server import SETUP_TOKEN, Server


async def test_from_an_empty_server_to_an_answer_with_its_audit_trail_and_cost(new_data_dir, model_server, browser):
    model = model_server.new_script()
    with Server(new_data_dir()) as server:
        omar, mei = await browser.console(server.url), await browser.console(server.url)
        await omar.sets_up("Acme", "Omar", "omar@acme.example")
        model.will(say("ready"))
        await omar.adds_model(model.base_url)
        await omar.sees("Welcome to Acme")

        await mei.joins(await omar.invites("mei@acme.example"), "Mei")
        await omar.hires("Analyst", job="Reads reports.")
        assert (await omar.issues_laptop_key("Mei")).startswith(f"{server.url}/connect#key=")
        await expect(omar.row("Mei's laptop")).to_contain_text("Not connected yet")

        model.will(call("list_files"), say("There is only my soul."))
        await mei.asks("Analyst", "What files do you have?")
        await mei.sees_reply("There is only my soul.")
        assert await mei.steps() == [("List the workspace", "done")]

        audit = await omar.reads_audit()
        assert ("Omar", "Issued a key", "Mei's laptop") in audit
        assert ("Analyst", "Used a tool list_files · L1 · Done · Cloud", "Mei") in audit
        assert await omar.reads_runs() == [("Analyst For Mei", "Answered", "2,100", "$0.0050")]

        await omar.opens("/")
        await expect(omar.page.get_by_role("img", name="Done")).to_have_count(4)
        await browser.process.close()


async def test_the_sample_company_comes_first_and_then_a_model_that_the_server_found(
    new_data_dir, model_server, browser
):
    model = model_server.new_script()
    local = json.dumps({"ollama": model.base_url})
    with Server(new_data_dir(), STAFFROOM_LOCAL_MODELS=local, DEEPSEEK_API_KEY="never-used") as server:
        omar = await browser.console(server.url)
        await omar.opens(f"/setup#token={SETUP_TOKEN}")
        await omar.clicks("Explore a sample company")
        await expect(omar.page.get_by_role("note")).to_contain_text("scripted, not a real one")
        await omar.opens_chat("Analyst")
        await omar.clicks("Write a follow-up note")
        await omar.sees_reply("A scripted sample, not a real model.")
        assert await omar.steps() == [("Write notes/follow-up.md", "done")]

        await omar.clicks("Leave the sample")
        await omar.sees("Set up your company")
        assert omar.page.url.endswith(f"/setup#token={SETUP_TOKEN}")
        await omar.sets_up("Acme", "Omar", "omar@acme.example")
        await omar.sees("The server has a key in DEEPSEEK_API_KEY")
        await expect(omar.page.get_by_role("radio", name="Ollama")).to_be_checked()

        omar.expects_refusal(422)
        model.will(fail(404, "The model is not loaded."), say("ready"))
        await omar.clicks("Test and add")
        await expect(omar.page.get_by_role("alert")).to_contain_text("The model is not loaded.")
        await omar.clicks("Test and add")
        await omar.sees("Welcome to Acme")

        await omar.clicks("Explore a sample company")
        await omar.sees("Harbour Tea")
        await omar.clicks("Leave the sample")
        await omar.sees("Welcome to Acme")
        await omar.follows("Models")
        await expect(omar.row("scripted")).to_have_count(1)
        await browser.process.close()
