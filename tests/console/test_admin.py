import re

from playwright.async_api import expect

from tests.kit.model import API_KEY, say
from tests.kit.office import PASSWORD


async def test_signing_in_lands_on_the_page_asked_for_and_signing_out_leaves_nothing(office, browser):
    mei = await browser.console(office.server.url, extra_http_headers={"x-forwarded-for": office.address})
    await mei.opens(f"/chat/new/{office.analyst.id}")
    mei.expects_refusal(401)
    await mei.signs_in(office.mei.email, "not my password")
    await expect(mei.page.get_by_role("alert")).to_have_text("That e-mail address and password do not match.")
    await mei.signs_in(office.mei.email)
    await mei.composer.fill("An unsent secret")
    await expect(mei.page.get_by_role("link", name="Audit")).to_have_count(0)

    await mei.clicks("Account")
    await mei.page.get_by_role("menuitem", name="Sign out").click()
    await mei.sees("Sign in to Staffroom")
    await expect(mei.page).to_have_url(f"{office.server.url}/")
    assert "secret" not in await mei.page.evaluate("JSON.stringify(localStorage)")
    assert len(await office.mei.items("/auth/tokens")) == 1


async def test_an_admin_changes_a_role_withdraws_an_invitation_and_disables_an_account(office, mei, manager):
    link = await manager.invites("li@acme.example")
    await manager.chooses("Edit", on="Mei")
    await manager.fills({"Job title": "Buyer"})
    await manager.page.get_by_role("radio", name="Employee admin").check()
    await manager.clicks("Save")
    await expect(manager.row("Mei")).to_contain_text(re.compile("Buyer.*Employee admin"))
    await manager.follows("Invitations")
    await manager.chooses("Withdraw", on="li@acme.example")
    await manager.sees("No open invitations")

    mei.expects_refusal(401, 403)
    await mei.opens(link)
    await mei.sees("This invitation has expired or was already used.")
    await mei.opens("/employees")
    await mei.sees("Analyst")
    await manager.opens("/people")
    await manager.chooses("Offboard", on="Mei")
    await manager.clicks("Offboard")
    await mei.sees("Sign in to Staffroom")

    await manager.follows("Audit")
    await manager.picks("Event", "Withdrew an invitation")
    await expect(manager.row("")).to_have_count(1)


async def test_a_model_is_stored_only_once_it_answers_and_an_employee_moves_to_it(office, manager):
    manager.expects_refusal(422)
    await manager.opens("/models?new")
    await manager.picks("Provider", "OpenAI-compatible")
    await manager.fills({"Address": office.model.base_url, "API key": "sk-wrong", "Model": "second"})
    await manager.clicks("Test and add")
    await expect(manager.page.get_by_role("alert")).to_contain_text("refused the key")
    assert len(await office.manager.items("/models")) == 1

    await manager.fills({"API key": API_KEY})
    await manager.clicks("List models")
    await manager.sees("1 model found")
    office.model.will(say("ready"), say("ready"))
    await manager.clicks("Test and add")
    await manager.chooses("Edit", on="second")
    await manager.fills({"Input price": 0.5, "Output price": 3})
    await manager.clicks("Save")
    await expect(manager.row("second")).to_contain_text("$0.50 / $3.00")

    await manager.opens(f"/employees/{office.analyst.id}")
    await manager.picks("Primary", "second")
    await manager.section("Models").get_by_role("button", name="Save").click()
    await manager.sees("Saved")
    await manager.page.reload()
    await manager.picks("Owner", "Mei")
    await manager.section("Profile").get_by_role("button", name="Save").click()
    await manager.sees("Saved")
    await office.mei.tells(office.analyst, "Hello")
    assert (office.mei.last_reply, office.model.requests[-1]["model"]) == ("ready", "second")
    assert (await office.mei.get(f"/agents/{office.analyst.id}"))["owner_name"] == "Mei"


async def test_a_new_password_signs_out_the_other_browsers(office, mei):
    elsewhere = await office.signs_in("Mei")
    await mei.opens("/settings/security")
    await expect(mei.row("")).to_have_count(2)
    await mei.fills({"Current password": PASSWORD, "New password": "battery staple"})
    await mei.clicks("Save")
    await expect(mei.row("")).to_have_count(1)
    await expect(mei.field("New password")).to_have_value("")
    assert await elsewhere.status("GET", "/me") == 401
