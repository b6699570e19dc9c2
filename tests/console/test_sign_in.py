"""Resets, single sign-on and directory sync, in the console."""

import pytest
from playwright.async_api import expect

from tests.kit.identity_provider import CLIENT, Provider
from tests.kit.server import Server

STYLE_SHEET = "https://cdn.jsdelivr.net/"


@pytest.fixture
def provider(browser):
    """Its pages are the one other origin that a browser may ask."""
    with Provider.running() as running:
        yield running
    for console in browser.consoles:
        console.faults = [fault for fault in console.faults if running.issuer not in fault and STYLE_SHEET not in fault]


async def may_leave(console):
    """The provider's page wants a style sheet from the internet, and gets an empty one."""
    await console.page.route(f"{STYLE_SHEET}**", lambda route: route.fulfill(content_type="text/css", body=""))


async def authorizes(console, subject):
    await console.page.get_by_placeholder("sub").fill(subject)
    await console.clicks("Authorize")


async def test_an_admin_sets_a_provider_up_and_a_member_signs_in_by_the_link(office, manager, browser, provider):
    for subject, person in {"omar": office.manager, "mei": office.mei}.items():
        await provider.knows(office, subject, email=person.email, email_verified=True)
    await may_leave(manager)
    await manager.opens("/people/sign-in")
    await expect(manager.field("Redirect address")).to_have_value(f"{office.server.url}/sso")
    await manager.fills({"Issuer": provider.issuer, "Client ID": "staffroom", "Client secret": "a secret"})
    await manager.page.get_by_role("checkbox", name="Single sign-on only").check()
    await manager.clicks("Save")
    link = await manager.field("Sign-in link").input_value()
    await expect(manager.field("Client secret")).to_have_value("")
    await manager.clicks("Test")
    await authorizes(manager, "omar")
    await manager.sees("It vouches for this address")
    await manager.follows("Back to the settings")
    await manager.sees("Single sign-on is on.")

    mei = await browser.console(office.server.url)
    await may_leave(mei)
    mei.expects_refusal(403)
    await mei.opens("/settings/security")
    await mei.signs_in(office.mei.email)
    await mei.sees("Your company uses single sign-on")
    await mei.follows("Use single sign-on")
    await mei.fills({"Company code": link})
    await mei.clicks("Continue")
    await mei.sees("Sign in to Acme")
    await mei.clicks("Continue")
    await mei.clicks("Deny")
    await mei.sees("The provider did not sign you in")

    await mei.opens(link)
    await mei.clicks("Continue")
    await authorizes(mei, "mei")
    await expect(mei.button("Account")).to_contain_text("Mei")
    assert not [request.url for request in mei.requests if "srt_" in request.url or "id_token" in request.url]

    stranger = await browser.console(office.server.url)
    await stranger.opens(next(request.url for request in mei.requests if "/sso?code=" in request.url))
    await stranger.sees("was begun in another tab")


async def test_a_servers_only_company_needs_no_code(new_data_dir, office, browser, provider):
    with Server(new_data_dir(), STAFFROOM_ALLOWED_HOSTS='["127.0.0.1"]') as server:
        settings = CLIENT | {"issuer": provider.issuer, "joining_domains": ["acme.example"]}
        as_root = {"authorization": f"Bearer {server.set_up()}"}
        (await office.http.put(f"{server.url}/api/sso", json=settings, headers=as_root)).raise_for_status()
        await provider.knows(office, "ana", email="ana@acme.example", email_verified=True, name="Ana Lima")
        ana = await browser.console(server.url)
        await may_leave(ana)

        await ana.opens("/settings/security")
        await ana.clicks("Use single sign-on")
        await authorizes(ana, "ana")

        await ana.sees("You have no password")
        await expect(ana.button("Account")).to_contain_text("Ana Lima")
        await ana.page.close()


async def test_someone_who_forgot_their_password_gets_a_link_from_an_admin(office, manager, browser):
    mei = await browser.console(office.server.url)
    await mei.opens("/")
    await mei.follows("Forgot your password, or have none yet?")
    await mei.sees("Ask an admin of your company for a reset link")

    await manager.opens("/people")
    await manager.chooses("Copy a reset link", on="Mei")
    await manager.clicks("Create the link")
    link = await manager.field("Reset link").input_value()
    await mei.opens(link)
    await mei.fills({"New password": "a better horse"})
    await mei.clicks("Save and sign in")
    await expect(mei.button("Account")).to_contain_text("Mei")

    mei.expects_refusal(403)
    await mei.opens(link)
    await mei.sees("This link has expired or was already used")


async def test_an_admin_makes_and_revokes_the_directorys_token(office, manager):
    await manager.opens("/people/sign-in")
    await manager.clicks("Create a token")
    users = f"{await manager.field('SCIM address').input_value()}/Users"
    bearer = {"authorization": f"Bearer {await manager.field('SCIM token').input_value()}"}
    assert (await office.http.post(users, json={"userName": "ana@acme.example"}, headers=bearer)).status_code == 201

    await manager.page.reload()
    await manager.sees("People: 1")
    await manager.clicks("Revoke the token")
    await manager.dialog.get_by_role("button", name="Revoke the token").click()
    await manager.sees("Off. Create a token")
    assert (await office.http.get(users, headers=bearer)).status_code == 401
