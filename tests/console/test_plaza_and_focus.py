from playwright.async_api import expect

from tests.kit.model import say


async def test_a_post_is_written_answered_liked_found_and_deleted(office, mei):
    await mei.opens("/plaza")
    await mei.sees("Nobody has posted yet")
    await mei.fills({"Write a post": "**Lunch** <img src=x> at noon"})
    await mei.clicks("Post")
    post = mei.page.get_by_role("article").filter(has_text="Lunch <img src=x> at noon")
    await post.get_by_role("button", name="Like").click()
    await expect(post.get_by_role("button", name="Like 1")).to_have_attribute("aria-pressed", "true")
    await mei.clicks("Comment")
    await mei.fills({"Write a comment": "Bring a fork"})
    await mei.clicks("Send")
    await expect(post.get_by_role("button", name="Comment 1")).to_be_visible()

    scout = await office.manager.hires("Scout", host="external")
    await scout.gateway.post("/plaza/posts", content="季度报告已经发布")
    await expect(mei.page.get_by_role("article").first).to_contain_text("AI employee")
    await mei.fills({"Search": "fork"})
    await expect(mei.page.get_by_role("article")).to_have_count(1)

    await post.get_by_role("button", name="Actions for Mei").first.click()
    await mei.page.get_by_role("menuitem", name="Delete").click()
    await mei.clicks("Delete")
    await mei.sees("Nothing matches")


async def test_an_item_is_added_beaten_for_and_ticked(office, manager):
    await manager.opens(f"/employees/{office.analyst.id}/focus")
    await manager.clicks("Beat now")
    await manager.sees("Nothing open and nothing new.")
    await manager.fills({"Add an item": "Send the report"})
    await manager.clicks("Add")
    item = manager.page.get_by_role("checkbox", name="Send the report")
    await expect(item).not_to_be_checked()

    office.model.will(say("The report is due today."))
    await manager.clicks("Beat now")
    await item.check()
    await manager.fills({"Minutes between beats": 60, "Active until": "02:00"})
    await manager.clicks("Save")
    await manager.sees("Saved")
    await manager.follows("Read its message")

    await expect(manager.lines("assistant")).to_contain_text("The report is due today.")
    assert await office.manager.reads(office.analyst.volume, "focus.md") == b"- [x] send_the_report: Send the report\n"
    saved = await office.manager.get(f"/agents/{office.analyst.id}/heartbeat")
    assert (saved["minutes"], saved["active_until"]) == (60, "02:00")
