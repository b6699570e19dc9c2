from playwright.async_api import expect

from tests.kit.budgets import with_default_quotas
from tests.kit.model import say


async def test_an_admin_reads_and_exports_usage_and_sets_limits(office, manager):
    office.model.always(lambda _: say("Yes."))
    await office.mei.tells(office.analyst, "hi")
    await manager.opens("/usage")
    assert await manager.rows() == [["Analyst", "1", "1,000", "0", "50", "1,050", "$0.0025"]]
    await manager.page.get_by_role("img", name="Tokens").press("ArrowLeft")
    await manager.sees("1,050 tokens · $0.0025")
    await manager.picks("Group by", "By person")
    await expect(manager.row("Mei")).to_be_visible()
    async with manager.page.expect_download() as download:
        await manager.clicks("Export CSV")
    assert ",Mei," in (await (await download.value).path()).read_text()

    await manager.follows("Company limits")
    await manager.fills({"US dollars a month": 12.5})
    await manager.section("The company's budget").get_by_role("button", name="Save").click()
    await manager.sees("$0.0025 of $12.50 used")

    await manager.follows("People's quotas")
    await manager.row("Mei").get_by_role("button", name="Change").click()
    await manager.dialog.get_by_role("checkbox").first.uncheck()
    await manager.fills({"Messages": 7})
    await manager.clicks("Save")
    await expect(manager.row("Mei")).to_contain_text("1 of 7 used")
    assert (await office.mei.get("/limits/me"))["own"] == ["max_messages"]


async def test_a_member_sees_their_allowance_sets_a_budget_and_extends_an_expired_employee(office, mei):
    await with_default_quotas(office)
    helper = await office.mei.hires("Helper")
    await mei.opens("/usage")
    await expect(mei.section("Your allowance")).to_contain_text("0 of 50 used")
    await mei.opens(f"/employees/{helper.id}/budget")
    await mei.fills({"Tokens a month": 9000})
    await mei.clicks("Save")
    await mei.sees("0 of 9,000 used")

    await office.sql("UPDATE agents SET renewed_at = renewed_at - interval '3 hours' WHERE id = $1", helper.id)
    await office.manager.patch("/limits", agent_hours=2)

    await mei.sees("It has expired and is paused.")
    await mei.clicks("Extend")
    await mei.sees("It will then be paused")
    assert (await office.mei.get(f"/agents/{helper.id}"))["paused"] is None


async def test_a_member_whose_two_employees_have_expired_is_shown_the_way_on(office, mei):
    await with_default_quotas(office)
    for name in ("Helper", "Scout"):
        await office.mei.hires(name)
    await office.sql("UPDATE agents SET renewed_at = renewed_at - interval '3 h' WHERE owner_id = $1", office.mei.id)
    await office.manager.patch("/limits", agent_hours=2)

    await mei.opens("/employees")
    await expect(mei.row("Expired")).to_have_count(2)
    await mei.clicks("Hire an employee")
    await mei.sees("You have as many employees as you may (2)")
    await mei.opens_chat("Helper")
    await mei.clicks("Extend")
    await expect(mei.button("Extend")).to_be_hidden()

    office.model.will(say("I am back."))
    await mei.says("hi")
    await mei.sees_reply("I am back.")
