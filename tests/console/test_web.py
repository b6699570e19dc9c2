"""Tools → Web and Tools → Secrets."""

import json

from playwright.async_api import expect

from tests.kit.site import Site, reply

HITS = {"results": [{"title": "<b>Pens</b>", "url": "https://example.com/pens", "content": "Blue ones."}]}


async def test_an_admin_chooses_a_search_from_the_guide_and_tries_it(manager):
    await manager.page.goto("/start")
    step = manager.page.get_by_role("listitem").filter(has_text="Choose a web search")
    await step.get_by_role("link").click()

    with Site() as site:
        await manager.page.get_by_role("radio", name="SearXNG").check()
        await manager.field("Address").fill(f"{site.url}/search?q=test")
        await manager.button("Save").click()
        await manager.field("Search for").fill("pens")

        manager.expects_refusal(422)
        site.pages["/search"] = reply(status=403)
        await manager.button("Search").click()
        await manager.sees("Add json to search.formats")

        site.pages["/search"] = reply(json.dumps(HITS), "application/json")
        await manager.button("Search").click()
        await manager.sees("<b>Pens</b>")

    await manager.sees("Chromium is installed")
    await manager.page.goto("/start")
    await expect(step.get_by_role("img", name="Done")).to_be_visible()


async def test_an_admin_adds_changes_and_removes_a_secret(office, manager):
    await manager.page.goto("/tools/secrets")
    await manager.button("Add a secret").click()
    await manager.field("Name").fill("crm_token")
    await manager.field("Value").fill("a-long-value")
    await manager.field("Hosts that it may go to").fill("https://api.crm.example/v1，*.eu.crm.example")
    await manager.field("Analyst").check()
    await manager.button("Save").click()
    await expect(manager.row("{{secret:CRM_TOKEN}}")).to_contain_text("*.eu.crm.example, api.crm.exampleAnalyst")

    manager.expects_refusal(422)
    await manager.button("Actions for CRM_TOKEN").click()
    await manager.page.get_by_role("menuitem", name="Edit").click()
    await manager.field("Hosts that it may go to").fill("other.example")
    await manager.button("Save").click()
    await manager.sees("Enter the value again")
    await manager.field("Value").fill("a-new-value")
    await manager.button("Save").click()
    await expect(manager.row("CRM_TOKEN")).to_contain_text("other.exampleAnalyst")

    await manager.button("Actions for CRM_TOKEN").click()
    await manager.page.get_by_role("menuitem", name="Remove").click()
    await manager.button("Remove").click()
    await manager.sees("No secrets yet")
    assert await office.manager.items("/secrets") == []
