"""Choosing a new password by a link, from an admin or by e-mail."""

import asyncio
import subprocess

import pytest
from pydantic import ValidationError

from staffroom_cloud.features.resets import mail
from staffroom_cloud.kit.settings import Settings
from tests.kit.browser import chromium
from tests.kit.directory import Directory
from tests.kit.mailbox import Mailbox, link_in
from tests.kit.office import PASSWORD, Office
from tests.kit.server import PROGRAMS, Server, environment
from tests.kit.waiting import eventually

NEW = "a better horse"
PUBLIC_URL = "https://staffroom.example"


async def link_for(admin, person_id):
    return (await admin.post(f"/users/{person_id}/reset-link"))["link"]


async def use(office, link):
    return await office.nobody.status("POST", "/auth/reset/finish", {"token": link.split("=")[1], "password": NEW})


async def log_in(office, email, password):
    login = {"email": email, "password": password}
    return await office.nobody.status("POST", "/auth/login", login, headers={"x-forwarded-for": office.address})


async def notices(office, person):
    return [row["text"] for row in await office.sql("SELECT text FROM notices WHERE person_id = $1", person.id)]


async def test_an_admins_link_works_once_ends_other_sign_ins_and_is_made_known(office):
    replaced, link = await link_for(office.manager, office.mei.id), await link_for(office.manager, office.mei.id)
    assert "Omar made a link" in (await notices(office, office.mei))[0]
    assert link.split("=")[1] not in str(await office.sql("SELECT * FROM credentials WHERE tenant_id = $1", office.id))
    assert await office.mei.status("GET", "/me") == 200
    assert await use(office, replaced) == 403

    assert sorted(await asyncio.gather(*(use(office, link) for _ in range(3)))) == [200, 403, 403]

    assert await office.mei.status("GET", "/me") == 401
    assert [await log_in(office, office.mei.email, password) for password in (PASSWORD, NEW)] == [401, 200]


async def test_a_link_lasts_an_hour(office):
    link = await link_for(office.manager, office.mei.id)
    earlier = "UPDATE credentials SET expires_at = expires_at - interval '1 hour' WHERE holder_id = $1"
    await office.sql(earlier, office.mei.id)

    assert await use(office, link) == 403


async def test_someone_from_a_directory_gets_a_first_password(office):
    address = f"ana.{office.mei.email}"
    ana = await (await Directory.of(office.manager)).adds(address)

    assert await use(office, await link_for(office.manager, ana["id"])) == 200
    assert await log_in(office, address, NEW) == 200


async def test_no_link_reaches_above_its_maker_even_after_a_promotion(office):
    assert await office.mei.status("POST", f"/users/{office.manager.id}/reset-link") == 403
    assert await office.manager.status("POST", f"/users/{office.manager.id}/reset-link") == 409
    made_before = await link_for(office.manager, office.mei.id)

    await office.sql("UPDATE people SET role = 'platform_admin' WHERE id = $1", office.mei.id)

    assert await office.manager.status("POST", f"/users/{office.mei.id}/reset-link") == 403
    assert await use(office, made_before) == 403


async def test_a_link_ends_with_its_makers_job(office):
    ana = await office.adds("Ana", role="org_admin")
    link = await link_for(ana, office.mei.id)

    await office.manager.patch(f"/users/{ana.id}", disabled=True)

    assert await use(office, link) == 403


async def test_without_a_mail_server_the_answer_is_to_ask_an_admin(office):
    reply = await office.nobody.request("POST", "/auth/reset", {"email": office.mei.email})

    assert (reply.status_code, reply.json()["code"]) == (409, "no_mail")


async def test_the_command_prints_a_link_for_a_locked_out_admin_while_the_server_runs(office):
    command = [PROGRAMS / "staffroom", "reset-password", office.manager.email, "--data-dir", office.server.data_dir]
    printed = await asyncio.to_thread(subprocess.check_output, command, env=environment(), text=True)

    assert printed.startswith("Omar of Acme")
    assert await use(office, printed.split()[-1]) == 200
    assert await log_in(office, office.manager.email, NEW) == 200


def mail_settings(url):
    return Settings(smtp_url=url, mail_from="Staffroom <staffroom@example.com>", public_url=PUBLIC_URL)


@pytest.mark.parametrize("tls", ["starttls", "implicit"])
def test_mail_goes_only_to_a_relay_whose_certificate_is_trusted(tls, tmp_path, monkeypatch):
    with Mailbox(tmp_path, tls) as mailbox:
        with pytest.raises(OSError, match="CERTIFICATE_VERIFY_FAILED"):
            mail.send(mail_settings(mailbox.url), "mei@example.com", "Hello", "Untrusted")
        monkeypatch.setenv("SSL_CERT_FILE", mailbox.certificate)
        mail.send(mail_settings(mailbox.url), "mei@example.com", "Hello", "Trusted")

    assert [letter.get_content().strip() for letter in mailbox.letters] == ["Trusted"]


def test_mail_is_never_sent_in_the_clear(tmp_path):
    with Mailbox(tmp_path, None) as mailbox, pytest.raises(OSError, match="STARTTLS"):
        mail.send(mail_settings(mailbox.url), "mei@example.com", "Hello", "Secret")


def test_a_mail_server_needs_an_address_for_links_and_a_well_formed_url():
    with pytest.raises(ValidationError, match="STAFFROOM_PUBLIC_URL"):
        Settings(smtp_url="smtp://relay.example", mail_from="staffroom@example.com")
    for url in ("relay.example:587", "smtp://relay.example:port", "smtp://"):
        with pytest.raises(ValidationError, match="Write it as"):
            mail_settings(url)


@pytest.fixture(scope="module")
def mailbox(tmp_path_factory):
    with Mailbox(tmp_path_factory.mktemp("mail")) as running:
        yield running


@pytest.fixture(scope="module")
def mailing_server(new_data_dir, mailbox):
    settings = {
        "STAFFROOM_SMTP_URL": mailbox.url,
        "STAFFROOM_MAIL_FROM": "staffroom@example.com",
        "STAFFROOM_PUBLIC_URL": PUBLIC_URL,
        "STAFFROOM_ALLOWED_HOSTS": '["127.0.0.1"]',
        "STAFFROOM_PASSWORD_MEGABYTES": "1",
        "SSL_CERT_FILE": mailbox.certificate,
    }
    with Server(new_data_dir(), **settings) as server:
        server.root_token = server.set_up()
        yield server


@pytest.fixture
async def mailing(mailing_server, model_server):
    async with Office(mailing_server, mailing_server.root_token, model_server.new_script()) as office:
        yield office


async def ask(office, email, **body):
    headers = {"host": "elsewhere.example", "x-forwarded-for": office.address}
    reply = await office.nobody.request("POST", "/auth/reset", {"email": email} | body, headers=headers)
    return reply.status_code, reply.text


async def test_a_mailed_link_leads_to_the_public_address_whatever_host_was_asked(mailing, mailbox):
    await ask(mailing, mailing.mei.email.upper(), language="zh-CN")

    letter = await mailbox.first_to(mailing.mei.email)
    assert letter["Subject"] == "设置新的 Staffroom 密码"
    assert link_in(letter).startswith(f"{PUBLIC_URL}/reset#token=")
    assert [await use(mailing, link_in(letter)) for _ in range(2)] == [200, 403]


async def test_the_sign_in_page_leads_to_a_letter(mailing, mailbox):
    async with chromium() as browser:
        mei = await browser.console(mailing.server.url)
        await mei.opens("/")
        await mei.follows("Forgot your password, or have none yet?")
        await mei.sees("We will mail you a link")
        await mei.fills({"E-mail": mailing.mei.email})
        await mei.clicks("Send the link")
        await mei.sees("a link is on its way")

    assert "account at Acme" in (await mailbox.first_to(mailing.mei.email)).get_content()


async def test_asking_tells_nothing_about_who_has_an_account_and_is_throttled(mailing, mailbox):
    gone = await mailing.adds("Gone")
    await mailing.manager.patch(f"/users/{gone.id}", disabled=True)
    addresses = (gone.email, f"nobody.{gone.email}", mailing.mei.email)

    answers = [[await ask(mailing, address) for _ in range(4)] for address in addresses]

    assert answers[0] == answers[1] == answers[2]
    assert [status for status, _ in answers[0]] == [204, 204, 204, 429]
    await eventually(lambda: len(mailbox.to(mailing.mei.email)) == 3)
    assert mailbox.to(addresses[0]) == mailbox.to(addresses[1]) == []


async def test_the_answer_does_not_wait_for_the_address_to_be_looked_up(mailing, mailbox):
    async with mailing.server.database() as connection, connection.transaction():
        await connection.execute("LOCK TABLE people")
        assert await ask(mailing, mailing.mei.email) == (204, "")

    assert await mailbox.first_to(mailing.mei.email)


async def test_a_mailed_link_ends_when_the_address_changes(mailing, mailbox):
    await ask(mailing, mailing.mei.email)
    letter = await mailbox.first_to(mailing.mei.email)

    await mailing.sql("UPDATE people SET email = 'new.' || email WHERE id = $1", mailing.mei.id)

    assert await use(mailing, link_in(letter)) == 403


async def test_admins_hear_of_a_letter_that_cannot_be_sent(mailing):
    await ask(mailing, (await mailing.adds("Bounce")).email)

    assert "could not be mailed to Bounce" in (await eventually(lambda: notices(mailing, mailing.manager)))[0]
