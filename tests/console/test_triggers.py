from playwright.async_api import expect

from tests.kit.model import say
from tests.kit.triggers import sets, soon, triggers_of


async def test_a_schedule_is_made_from_presets_run_paused_and_edited(office, mei):
    office.model.will(say("Sales are up."))
    await mei.opens(f"/employees/{office.analyst.id}/triggers")
    await mei.clicks("New trigger")
    await mei.fills({"Name": "Sales", "Time": "07:15", "What Analyst should do": "Sum up last week"})
    await mei.picks("Repeat", "Every week")
    await mei.picks("Time zone", "Asia/Shanghai")
    await mei.sees("At 07:15, only on Monday · Asia/Shanghai")
    await expect(mei.dialog.get_by_role("listitem").first).to_contain_text("23:15 your time")
    await mei.clicks("Create")

    await mei.chooses("Run now", on="Sales")
    await mei.sees("Answered")
    await mei.clicks("Close")
    await mei.chooses("Pause", on="Sales")
    await mei.sees("Paused")
    await mei.chooses("Edit", on="Sales")
    await mei.picks("On", "Friday")
    await mei.clicks("Save")
    await expect(mei.dialog).to_be_hidden()
    (trigger,) = await triggers_of(office.mei, office.analyst)
    assert trigger.made["config"] == {"expr": "15 7 * * 5", "timezone": "Asia/Shanghai"}

    await mei.chooses("Open its conversation", on="Sales")
    await mei.sees_reply("Sales are up.")
    await expect(mei.lines("wake-up")).to_contain_text("Woken by “Sales”")
    await expect(mei.lines("user")).to_have_count(0)


async def test_a_webhooks_address_is_shown_and_wakes_the_employee_quietly(office, mei):
    office.model.will(say("NO_REPLY"))
    await mei.opens(f"/employees/{office.analyst.id}/triggers")
    await mei.clicks("New trigger")
    await mei.page.get_by_role("radio", name="Webhook").check()
    await mei.fills({"Name": "Orders", "What Analyst should do": "Check the order"})
    await mei.clicks("Create")
    address = await mei.field("Webhook address").input_value()
    assert (await office.http.post(address, content="{}")).status_code == 202
    (hook,) = await triggers_of(office.mei, office.analyst)
    await hook.results(1)

    conversation = (await hook.shown())["conversation_id"]
    await mei.opens(f"/chat/{conversation}")
    await expect(mei.lines("wake-up")).to_contain_text("Nothing to report")
    await sets(
        office.mei, office.analyst, "once", soon(), reason="<b>Tea</b>", remind=True, conversation_id=conversation
    )
    await expect(mei.lines("reminder")).to_contain_text("<b>Tea</b>")
    await expect(mei.lines("assistant")).to_have_count(0)
