"""The Organisation page, an employee's Colleagues tab, and a delegation's tree."""

from playwright.async_api import expect

from tests.kit.colleagues import all_quiet, asks, cast, introduce
from tests.kit.model import say


def drawn(console, who):
    return console.page.locator(f"[data-member='{who.id}'] rect")


async def test_a_relationship_is_made_by_dragging_and_changed_and_removed_in_the_list(office, manager):
    clerk = await office.manager.hires("<b>Clerk</b>")
    await manager.opens("/organisation")
    await manager.sees("No relationships yet")

    await drawn(manager, office.analyst).drag_to(drawn(manager, clerk), force=True)
    await manager.fills({"When to turn to them": "For counting"})
    await manager.page.get_by_role("checkbox").check()
    await manager.clicks("Save")

    await expect(manager.page.locator("[data-relationship]")).to_have_count(2)
    await manager.chooses("Edit", "Analyst and <b>Clerk</b>")
    await manager.fills({"Kind": "assistant"})
    await manager.clicks("Save")
    await manager.sees("assistant · For counting")
    await manager.chooses("Remove", "<b>Clerk</b> and Analyst")
    await manager.clicks("Remove")
    await expect(manager.page.locator("[data-relationship]")).to_have_count(1)
    (link,) = await office.manager.items("/relationships", agent_id=office.analyst.id)
    assert (link["participant_id"], link["kind"]) == (clerk.id, "assistant")


async def test_a_colleague_is_picked_on_the_employees_tab_and_a_member_only_looks(office, manager, mei):
    for console in (mei, manager):
        await console.opens(f"/employees/{office.analyst.id}/colleagues")

    await manager.clicks("Add a relationship")
    await manager.dialog.get_by_label("May write to").select_option(office.mei.id)
    await manager.clicks("Save")

    await expect(mei.section("May write to")).to_contain_text("Mei")
    await expect(mei.section("May write to").get_by_role("button")).to_have_count(0)


async def test_the_chat_leads_to_the_tree_of_a_delegation(office, mei):
    await introduce(office.manager, office.analyst, await office.manager.hires("Clerk", visibility="company"))
    cast(office.model, Analyst=asks("Clerk"), Clerk=lambda _: say("42."))
    await mei.asks("Analyst", "Count them")
    await mei.sees_reply("Clerk says: 42.")
    await all_quiet(office)
    await expect(mei.lines("user")).to_have_count(1)

    await mei.follows("See the delegation")

    await expect(mei.section("Delegation")).to_contain_text("In all: $0.0100 · 4,200 tokens")
    await expect(mei.section("Delegation").locator("li li")).to_contain_text(["How many?"])


async def test_a_chat_shows_whom_it_waits_for_and_stop_ends_that(office, mei):
    await introduce(office.manager, office.analyst, await office.manager.hires("Clerk", visibility="company"))
    slow = say("42.").held()
    cast(office.model, Analyst=asks("Clerk"), Clerk=lambda _: slow)
    await mei.asks("Analyst", "Count them")
    await mei.sees("I have asked Clerk.")
    await mei.sees("Waiting for Clerk")

    await mei.clicks("Stop")

    await expect(mei.page.get_by_text("Waiting for Clerk")).to_be_hidden()
    slow.release()
    task = (await office.mei.items("/runs"))[0]
    assert (task["agent_name"], task["status"]) == ("Clerk", "stopped")
    await mei.follows("See the delegation")
    await mei.follows("Open the exchange")
    await mei.sees("Two employees said this to each other for you.")
    await expect(mei.composer).to_be_hidden()
