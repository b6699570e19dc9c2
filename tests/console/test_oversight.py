from pathlib import Path

from playwright.async_api import expect

from tests.kit.audit import tamper
from tests.kit.model import call, say


async def asks_for_a_delete(office):
    await office.analyst.gets_file("old.csv", b"old", by=office.mei)
    office.model.will(call("delete_file", path="old.csv"), say("The <b>Heron</b> file is gone."))
    return await office.mei.tells(office.analyst, "Remove the Heron forecast")


async def test_an_admin_follows_work_live_from_the_dashboard_to_its_steps(office, manager):
    await manager.opens("/dashboard")
    await expect(manager.row("Analyst")).to_contain_text("No runs yet")

    await asks_for_a_delete(office)
    await expect(manager.row("Analyst")).to_contain_text("Waiting for approval")
    await expect(manager.row("Analyst")).to_contain_text("Chat for Mei, since")
    await manager.row("Analyst").get_by_role("link").first.click()
    await manager.sees("Analyst asked for approval to use delete_file")

    await office.mei.approves("Delete old.csv")
    await manager.sees("Mei approved the request")
    await manager.picks("Type", "Tool calls")
    await expect(manager.page.locator("[data-event]")).to_have_count(1)
    await manager.follows("Chat for Mei")
    await manager.sees("This run's words are private")
    await expect(manager.page.locator("main")).not_to_contain_text("Heron")

    await manager.clicks("Read, with a reason")
    await manager.fills({"Reason": "A file is missing."})
    await manager.clicks("Open")
    await expect(manager.section("Step")).to_contain_text("Remove the Heron forecast")


async def test_a_run_is_replayed_from_the_keyboard(office, mei):
    await asks_for_a_delete(office)
    await office.mei.approves("Delete old.csv")
    await mei.opens("/runs")
    await mei.chooses("Replay step by step", on="Analyst")
    await mei.sees("Step 1 of 7")

    for key, times, shown in (
        ("ArrowRight", 4, "Ask first"),
        ("j", 9, "Ended: Answered"),
        ("ArrowLeft", 1, "<b>Heron</b>"),
    ):
        for _ in range(times):
            await mei.page.keyboard.press(key)
        await expect(mei.section("Step")).to_contain_text(shown)


async def test_the_audit_page_filters_exports_and_verifies(office, manager):
    await manager.opens("/audit")
    await manager.row("Hired an employee").get_by_role("button", name="Analyst").click()
    await manager.picks("Time", "Last hour")
    await expect(manager.page.locator("tbody tr")).to_have_count(1)
    await manager.clicks("Export")
    async with manager.page.expect_download() as saved:
        await manager.page.get_by_role("menuitem", name="CSV").click()
    _, row = Path(await (await saved.value).path()).read_text().splitlines()  # noqa: ASYNC240
    assert "Omar,agent.hired,Analyst" in row

    await manager.clicks("Verify")
    await manager.fills({"An earlier head": await manager.dialog.locator("code").inner_text()})
    await manager.clicks("Check every row")
    await manager.sees("rows are intact")
    edited = int(row.partition(",")[0])
    await tamper(office.server, "UPDATE audit_events SET actor_id = NULL WHERE id = $1", edited)
    await manager.clicks("Check every row")
    await manager.sees(f"Row {edited} was edited.")
