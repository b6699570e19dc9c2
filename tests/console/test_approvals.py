from playwright.async_api import expect

from tests.kit.browser import PHONE
from tests.kit.model import call, say


async def test_a_delete_is_denied_with_a_reason_and_then_approved_in_the_chat(office, mei):
    await office.analyst.gets_file("old.csv", b"north,440", by=office.mei)
    office.model.will(call("delete_file", path="old.csv"), say("Kept."))
    await mei.asks("Analyst", "Tidy up")
    await expect(mei.approval("Delete old.csv")).to_contain_text("-north,440")
    await mei.denies("Delete old.csv", "Finance still needs it")
    await mei.sees_reply("Kept.")
    assert "Finance still needs it" in office.model.tool_results[-1]

    office.model.will(call("delete_file", path="old.csv"), say("Gone."))
    await mei.says("Now it can go")
    await mei.approves("Delete old.csv")
    await mei.sees_reply("Gone.")
    assert await mei.steps() == [("Delete old.csv", "refused"), ("Delete old.csv", "done")]
    assert not await office.analyst.has_file("old.csv", seen_by=office.mei)

    await mei.opens("/approvals/decided")
    assert [(row[1], row[3]) for row in await mei.rows()] == [("Mei", "Approved"), ("Mei", "Denied")]


async def test_an_owner_approves_a_diff_on_a_phone_while_the_asker_waits(office, mei, console_of):
    await office.analyst.gets_file("soul.md", b"Be thorough.\n")
    phone = await console_of(office.manager, **PHONE)
    await phone.opens("/approvals")
    await phone.sees("Nothing is waiting for you")

    office.model.will(call("edit_file", path="soul.md", old_string="thorough", new_string="brief"), say("Changed."))
    await mei.asks("Analyst", "Be brief from now on")
    await mei.sees("Waiting for Analyst's owner or an admin")
    await expect(mei.button("Approve")).to_have_count(0)

    await phone.sees("1 to approve")
    await expect(phone.approval("Edit soul.md")).to_contain_text("Analyst, working for Mei")
    await expect(phone.approval("Edit soul.md")).to_contain_text("-Be thorough.+Be brief.")
    await phone.approves("Edit soul.md")
    await mei.sees_reply("Changed.")


async def test_autonomy_follows_the_settings_and_the_companys_minimum(office, manager):
    await manager.opens("/rules")
    await manager.section("Minimum caution").get_by_label("Delete files").select_option("L4")
    await manager.section("Minimum caution").get_by_role("button", name="Save").click()
    await manager.sees("Saved")

    await manager.opens(f"/employees/{office.analyst.id}/autonomy")
    await expect(manager.field("Delete files").locator("option")).to_have_text(["L4 · Never"])
    await manager.picks("Write files", "L2")
    await manager.section("Autonomy").get_by_role("button", name="Save").click()
    await manager.sees("Saved")
    assert (await office.manager.get(f"/agents/{office.analyst.id}"))["autonomy"] == {"write": "L2"}

    office.model.will(call("write_file", path="a.md", content="A"), say("Written."))
    await office.mei.tells(office.analyst, "Write a note")
    await manager.opens("/approvals/digest")
    assert [row[:2] for row in await manager.rows()] == [
        ["write_file Analyst, working for Mei", "The employee's level for “Write files”"]
    ]


async def test_always_allow_is_listed_explained_and_revoked(office, manager):
    await office.analyst.gets_file("tmp/old.csv", b"x")
    office.model.will(call("delete_file", path="tmp/old.csv"), say("Gone."))
    await manager.asks("Analyst", "Tidy up")
    await manager.sees("The default for “Delete files”")
    await manager.clicks("Always allow…")
    await manager.dialog.get_by_text("Everything in tmp/").click()
    await manager.clicks("Always allow")
    await manager.sees_reply("Gone.")

    await manager.opens(f"/employees/{office.analyst.id}/autonomy")
    what_if = manager.section("What would happen?")
    await what_if.get_by_label("Path, address or recipient").fill("tmp/new.csv")
    await expect(what_if.get_by_role("status")).to_contain_text("A standing permission")
    await manager.clicks("Revoke")
    await expect(what_if.get_by_role("status")).to_contain_text("L3 · Ask first")

    by_tool = manager.section("Levels by tool")
    await by_tool.get_by_label("Tool", exact=True).select_option("delete_file")
    await by_tool.get_by_label("Level", exact=True).select_option("L4")
    await manager.clicks("Set")
    await expect(what_if.get_by_role("status")).to_contain_text("L4 · NeverThe employee's level for this tool")


async def test_everyone_sees_that_all_are_paused_until_an_admin_resumes_them(manager, mei):
    await mei.opens("/employees")
    await manager.opens("/rules")
    await manager.clicks("Pause all employees")
    await manager.clicks("Pause")

    await mei.sees("An admin has paused all employees.")
    await expect(mei.button("Resume all")).to_have_count(0)
    await manager.section("Emergency stop").get_by_role("button").click()
    await expect(mei.page.get_by_text("An admin has paused all employees.")).to_have_count(0)
