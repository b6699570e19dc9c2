from playwright.async_api import expect

from tests.kit.memory import APPROVED
from tests.kit.model import say


async def test_a_search_leads_to_the_line_and_to_the_conversation(office, mei):
    await office.analyst.gets_file("plan.md", ("Filler.\n" * 200 + f"<b>{APPROVED}</b>\n").encode())
    office.model.will(say("Good news."))
    await office.mei.tells(office.analyst, "预算怎么样")
    await mei.opens("/search")
    await mei.field("Search conversations and files").fill("预算批准")
    results = mei.section("Results").get_by_role("link")
    await expect(results.locator("mark")).to_have_text(["预算", "批准", "预算"])

    await results.first.click()
    await expect(mei.section("Content").locator("mark")).to_have_text(f"<b>{APPROVED}</b>")
    await expect(mei.section("Content").locator("mark")).to_be_in_viewport()
    await mei.page.go_back()
    await mei.field("Where to search").select_option("chats")
    await expect(results).to_have_count(1)
    await results.click()
    await expect(mei.lines("assistant")).to_contain_text("Good news.")


async def test_memory_is_read_written_and_searched_and_a_long_one_is_warned_of(office, manager):
    analyst = office.analyst
    await analyst.gets_file("memory/2026-01-05.md", b"# 2026-01-05\n\n- Acme wants euros.\n")
    await manager.opens(f"/employees/{analyst.id}/memory")
    await expect(manager.section("Daily notes")).to_contain_text("Acme wants euros.")

    await manager.clicks("Write")
    await manager.field("Content").fill("word " * 4000 + "Never lie.")
    await manager.sees("The last 10, from “Never lie.”")
    await manager.field("Content").fill("- Acme is in Leeds.")
    await manager.clicks("Save")
    await expect(manager.section("Long-term memory").get_by_role("listitem")).to_have_text("Acme is in Leeds.")
    assert await office.mei.reads(analyst.volume, "memory.md") == b"- Acme is in Leeds."

    await manager.field("Search memory").fill("acme")
    await expect(manager.section("Results").get_by_role("link")).to_have_count(2)

    laptop = await office.manager.hires("Assistant", host="desktop", owner=office.mei)
    await manager.opens(f"/employees/{laptop.id}/memory")
    await manager.sees("Its memory is on Mei's computer")
