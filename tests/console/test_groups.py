from playwright.async_api import expect

from tests.kit.model import say


async def test_a_group_is_started_a_mention_is_completed_and_everyone_sees_the_answer(office, manager, mei):
    office.model.will(say("On **3 May**, @Mei."))
    await mei.opens("/groups")
    await manager.opens("/groups?new")
    await manager.fills({"Name": "Launch"})
    for name in ("Analyst", "Mei"):
        await manager.page.get_by_role("checkbox", name=name).check()
    await manager.clicks("Start the group")
    box = manager.field("Message Launch")
    await box.press_sequentially("When is it, @an")
    await box.press("Enter")
    await expect(box).to_have_value("When is it, @Analyst ")
    await box.press("Enter")

    await expect(manager.lines("assistant")).to_have_text("On 3 May, @Mei.")
    await mei.follows("Notices, 1 unread")
    await mei.page.get_by_text("Analyst mentioned you in Launch.").click()
    await expect(mei.lines("user")).to_have_text("When is it, @Analyst")
    await expect(mei.page.get_by_role("link", name="Notices", exact=True)).to_be_visible()
    await expect(mei.page.get_by_title("unread")).to_have_count(0)

    await mei.chooses("Leave", on="Launch")
    mei.expects_refusal(404)
    await mei.clicks("Leave")
    await manager.sees("2 members")


async def test_an_admin_fills_the_knowledge_base_and_a_member_only_reads_their_part(office, manager, mei):
    await office.manager.post("/departments", name="Finance")
    await manager.opens("/knowledge?new")
    await manager.fills({"Name": "Pay"})
    await manager.page.get_by_role("checkbox", name="Finance").check()
    await manager.clicks("Add the folder")
    await manager.sees("For Finance")
    await manager.page.get_by_text("Company-wide").click()
    await manager.clicks("Upload")
    await manager.field("Files").set_input_files({"name": "hours.md", "mimeType": "text/plain", "buffer": b"9 to 6"})
    await manager.clicks("Upload")
    await expect(manager.row("hours.md")).to_be_visible()

    await mei.opens("/knowledge")
    assert [row[0] for row in await mei.rows()] == ["Company-wide Everyone can read it"]
    await mei.page.get_by_text("Company-wide").click()
    await mei.follows("hours.md")
    await mei.sees("9 to 6")
    await expect(mei.button("Edit")).to_have_count(0)
