"""Setting up, joining and signing in."""

import asyncio

import httpx2

from tests.cloud.walk import furnish, routes
from tests.kit.model import API_KEY, fail
from tests.kit.office import PASSWORD, Client
from tests.kit.server import Server
from tests.kit.waiting import eventually


def holding(office, token):
    return Client(office, "/api", {"authorization": f"Bearer {token}"})


async def invite(office, email, **settings):
    invitation = await office.manager.post("/invitations", email=email, **settings)
    return invitation, invitation["link"].partition("/join#token=")[2]


async def test_the_printed_link_opens_the_sample_and_then_makes_the_first_account_once(new_data_dir):
    with Server(new_data_dir(), STAFFROOM_SETUP_TOKEN="") as server:
        async with httpx2.AsyncClient(base_url=f"{server.url}/api", timeout=60) as http:
            await eventually(lambda: "#token=" in server.output)
            token = {"setup_token": server.output.partition(f"{server.url}/setup#token=")[2].split()[0]}
            first = {"company": "Acme", "name": "Ana", "email": "Ana@Example.com ", "password": PASSWORD}

            assert (await http.post("/setup", json=first | {"setup_token": "guess"})).status_code == 403
            assert (await http.post("/setup/sample", json={"setup_token": "guess"})).status_code == 403
            assert (await http.post("/setup/sample", json=token)).status_code == 200
            assert (await http.get("/setup")).json() == {"needed": True}

            replies = await asyncio.gather(*(http.post("/setup", json=first | token) for _ in range(2)))

            assert sorted(reply.status_code for reply in replies) == [200, 409]
            assert (await http.get("/setup")).json() == {"needed": False}
            assert (await http.post("/setup/sample", json=token)).status_code == 409
            signed_in = await http.post("/auth/login", json={"email": "ana@example.com", "password": PASSWORD})
            me = (await http.get("/me", headers={"authorization": f"Bearer {signed_in.json()['token']}"})).json()
            assert (me["role"], me["company"]["name"], me["company"]["is_sample"]) == ("platform_admin", "Acme", False)


async def test_an_invitation_works_once(office):
    _, token = await invite(office, "ben@example.com", role="agent_admin")
    assert await office.nobody.post("/invitations/preview", token=token) == {
        "company": "Acme",
        "email": "ben@example.com",
    }
    assert token not in str(await office.manager.items("/invitations"))
    acceptance = {"token": token, "name": "Ben", "password": PASSWORD}

    replies = await asyncio.gather(*(office.nobody.request("POST", "/invitations/accept", acceptance) for _ in "12"))

    joined, refused = sorted(replies, key=lambda reply: reply.status_code)
    assert refused.json()["code"] == "invitation_gone"
    me = await holding(office, joined.json()["token"]).get("/me")
    assert (me["name"], me["role"], me["company"]["id"]) == ("Ben", "agent_admin", office.id)
    assert await office.manager.items("/invitations") == []
    assert await office.manager.status("POST", "/invitations", {"email": "BEN@example.com"}) == 409


async def test_a_replaced_revoked_or_expired_invitation_is_refused(office):
    _, replaced = await invite(office, "ben@example.com")
    invitation, revoked = await invite(office, "ben@example.com")
    await office.manager.delete(f"/invitations/{invitation['id']}")
    invitation, expired = await invite(office, "chen@example.com")
    await office.sql("UPDATE credentials SET expires_at = now() WHERE holder_id = $1", invitation["id"])

    for token in (replaced, revoked, expired, office.mei.token):
        assert await office.nobody.status("POST", "/invitations/preview", {"token": token}) == 403


async def test_guessing_a_password_is_cut_off_without_locking_its_owner_out(office):
    guesser = Client(office, "/api", {"x-forwarded-for": office.address})
    guesses = ({"email": office.mei.email, "password": f"guess {number}"} for number in range(14))

    statuses = await asyncio.gather(*(guesser.status("POST", "/auth/login", guess) for guess in guesses))

    assert sorted(statuses) == [401] * 10 + [429] * 4
    right = {"email": office.mei.email, "password": PASSWORD}
    assert await guesser.status("POST", "/auth/login", right) == 429
    assert await office.nobody.status("POST", "/auth/login", right) == 200
    await office.sql("UPDATE attempts SET until = now()")
    assert await guesser.status("POST", "/auth/login", right) == 200


async def test_an_unknown_address_and_a_wrong_password_get_one_answer(office):
    logins = ({"email": email, "password": "wrong"} for email in (office.mei.email, f"no.{office.mei.email}"))

    known, unknown = [await office.nobody.request("POST", "/auth/login", login) for login in logins]

    assert (known.status_code, known.text) == (401, unknown.text)


async def test_one_address_can_be_in_two_companies(new_office):
    ours, theirs = await new_office(), await new_office()
    await theirs.manager.post("/users", name="Mei", email=ours.mei.email, password="another password")

    for office, password in ((ours, PASSWORD), (theirs, "another password")):
        signed_in = await ours.nobody.post("/auth/login", email=ours.mei.email, password=password)
        assert (await holding(ours, signed_in["token"]).get("/me"))["company"]["id"] == office.id


async def test_a_revoked_token_stops_working_and_its_socket_closes(office):
    phone = await office.signs_in("Mei")
    events = await phone.listens()
    (other,) = [token for token in await office.mei.items("/auth/tokens") if not token["current"]]
    assert await office.manager.status("DELETE", f"/auth/tokens/{other['id']}") == 404

    await office.mei.delete(f"/auth/tokens/{other['id']}")

    await events.socket.wait_closed()
    assert events.socket.close_code == 4401
    assert await phone.status("GET", "/me") == 401
    await office.mei.post("/auth/logout")
    assert await office.mei.status("GET", "/me") == 401


async def test_a_token_expires(office):
    await office.sql("UPDATE credentials SET expires_at = now() WHERE holder_id = $1", office.mei.id)

    assert await office.mei.status("GET", "/me") == 401


async def test_a_new_password_signs_out_everywhere_else(office):
    phone = await office.signs_in("Mei")
    change = {"current_password": "wrong", "new_password": "a better one"}
    assert await office.mei.status("POST", "/me/password", change) == 403

    await office.mei.post("/me/password", **change | {"current_password": PASSWORD})

    assert (await phone.status("GET", "/me"), await office.mei.status("GET", "/me")) == (401, 200)
    for password, status in ((PASSWORD, 401), ("a better one", 200)):
        login = {"email": office.mei.email, "password": password}
        assert await office.nobody.status("POST", "/auth/login", login) == status


async def test_no_secret_is_in_a_reply_the_log_or_the_database(office):
    good = await furnish(office, "ours")
    _, invitation = await invite(office, "ben@example.com")
    office.model.will(fail(400, f"The key {API_KEY} is out of credit."))
    await office.mei.tells(office.analyst, "hi")

    seen = [(await route.send(route.good())).text for route in await routes(office, good) if route.method == "GET"]
    seen.append((await office.manager.request("POST", "/users", {"password": PASSWORD, "email": PASSWORD})).text)
    for table in await office.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"):
        seen += [row[0] for row in await office.sql(f"SELECT t::text FROM {table[0]} t")]
    seen += [office.server.output, (office.server.data_dir / "postgres/log").read_text()]

    everything = "\n".join(seen)
    assert "is out of credit" in everything
    assert [key for key in (API_KEY, PASSWORD, good["key"], office.mei.token, invitation) if key in everything] == []


async def test_a_disabled_person_is_out_everywhere_until_an_admin_lets_them_back(office):
    laptop = await office.mei.hires("Laptop", host="desktop")
    login = {"email": office.mei.email, "password": PASSWORD}

    assert (await office.manager.patch(f"/users/{office.mei.id}", disabled=True))["disabled"]

    assert await office.mei.status("GET", "/me") == await laptop.gateway.status("GET", "/poll") == 401
    assert (await office.nobody.request("POST", "/auth/login", login)).json()["code"] == "disabled"
    assert await office.manager.status("PATCH", f"/users/{office.manager.id}", {"disabled": True}) == 409
    await office.manager.patch(f"/users/{office.mei.id}", disabled=False)
    assert await office.nobody.status("POST", "/auth/login", login) == 200
    assert await office.mei.status("GET", "/me") == 401
