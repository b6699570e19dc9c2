"""Signing in through a company's OpenID Connect provider."""

import base64
import json

import pytest
from joserfc import jwt
from joserfc.jwk import OctKey

from tests.kit.identity_provider import CLIENT, Provider, ScriptedProvider, finish
from tests.kit.office import PASSWORD


@pytest.fixture(scope="module")
def provider():
    with Provider.running() as running:
        yield running


@pytest.fixture
def scripted():
    with ScriptedProvider.running() as running:
        yield running


def verified(email, **claims):
    return {"email": email, "email_verified": True} | claims


async def test_a_verified_address_links_once_and_then_the_providers_id_counts(office, provider):
    code, mei = await provider.serves(office.manager), office.mei

    assert await provider.signs_in(office, code, "mei", email=mei.email) == "sso_unverified"
    assert await provider.signs_in(office, code, "mei", email=mei.email, email_verified=False) == "sso_unverified"
    assert await provider.signs_in(office, code, "mei", **verified(mei.email.upper())) == mei.id
    assert await provider.signs_in(office, code, "mei", **verified(office.manager.email)) == mei.id
    assert await provider.signs_in(office, code, "successor", **verified(mei.email)) == "email_reused"
    assert len(await office.sql("SELECT FROM notices WHERE person_id = $1 AND code = 'sso_linked'", mei.id)) == 1

    await office.manager.patch(f"/users/{mei.id}", disabled=True)
    assert await provider.signs_in(office, code, "mei") == "disabled"


async def test_entra_vouches_by_its_own_claim_and_okta_through_userinfo(office, scripted):
    code, omar = await scripted.serves(office.manager), office.manager

    assert await scripted.signs_in(office, code, "mei", email=office.mei.email, xms_edov=False) == "sso_unverified"
    assert await scripted.signs_in(office, code, "mei", email=office.mei.email, xms_edov=True) == office.mei.id

    scripted.userinfo = verified(omar.email, sub="someone else")
    assert await scripted.signs_in(office, code, "omar", email=omar.email) == "sso_unverified"
    scripted.userinfo["sub"] = "omar"
    assert await scripted.signs_in(office, code, "omar", email=omar.email) == omar.id


async def test_a_stranger_gets_an_account_only_by_a_named_domain_or_an_invitation(office, provider):
    code = await provider.serves(office.manager)
    assert await provider.signs_in(office, code, "ana", **verified("ana@acme.example")) == "sso_no_account"

    await provider.serves(office.manager, joining_domains=["@Acme.example"])
    await office.manager.post("/invitations", email="ben@partner.example", role="org_admin")
    for address in ("eve@notacme.example", "eve@mail.acme.example", "eve@acme.example/x"):
        assert await provider.signs_in(office, code, "eve", **verified(address)) == "sso_no_account"
    ana = await provider.signs_in(office, code, "ana", **verified("ana@acme.example", name="Ana Lima"))
    ben = await provider.signs_in(office, code, "ben", **verified("ben@partner.example"))

    people = {person["id"]: (person["name"], person["role"]) for person in await office.manager.items("/users")}
    assert (people[ana], people[ben], len(people)) == (("Ana Lima", "member"), ("ben", "org_admin"), 4)
    assert await office.manager.items("/invitations") == []


async def test_a_company_that_claims_anothers_domain_gets_none_of_its_people(new_office, provider):
    ours, theirs = await new_office(), await new_office()
    our_code = await provider.serves(ours.manager)
    their_code = await provider.serves(theirs.manager, joining_domains=[ours.mei.email.split("@")[1]])

    assert await provider.signs_in(theirs, their_code, "mei", **verified(ours.mei.email)) != ours.mei.id
    assert await provider.signs_in(ours, our_code, "mei", **verified(ours.mei.email)) == ours.mei.id
    assert await ours.nobody.get("/auth/ways") == {"mail": False, "sso": False, "company_codes": True}
    for guess in ("", "acme", ours.mei.email.split("@")[1]):
        assert await ours.nobody.status("POST", "/auth/sso/preview", {"company_code": guess}) == 422


async def test_only_the_browser_that_began_a_sign_in_can_finish_it_and_only_once(office, provider):
    code = await provider.serves(office.manager)
    mine, other = [await office.nobody.post("/auth/sso/start", company_code=code) for _ in range(2)]
    back = await provider.authorizes(office, mine, "mei", **verified(office.mei.email))

    for wrong in ({"attempt": other["attempt"]}, {"attempt": "made up"}, {"state": ""}, {"iss": "https://b.example"}):
        assert await finish(office, back | wrong) == "sso_lapsed"
    assert [await finish(office, back) for _ in range(2)] == [office.mei.id, "sso_lapsed"]


async def test_an_id_token_must_be_for_this_sign_in_and_signed_with_a_published_key(office, scripted):
    code = await scripted.serves(office.manager)

    async def sign_in(**claims):
        return await scripted.signs_in(office, code, "mei", **verified(office.mei.email, **claims))

    assert await sign_in() == office.mei.id
    for claim, wrong in {"iss": "https://b.example", "aud": "another", "nonce": "stale", "exp": 1, "sub": ""}.items():
        assert [await sign_in(**{claim: value}) for value in (wrong, None)] == ["sso_token"] * 2, claim
    assert await sign_in(aud=["staffroom", "another"], azp="another") == "sso_token"

    withdrawn, scripted.published = scripted.key, scripted.new_key()
    assert await sign_in() == "sso_token"
    scripted.key = scripted.published
    assert await sign_in() == office.mei.id

    def unsigned(claims):
        parts = (base64.urlsafe_b64encode(json.dumps(part).encode()).decode() for part in ({"alg": "none"}, claims))
        return ".".join(part.rstrip("=") for part in parts) + "."

    for sign in (
        unsigned,
        lambda claims: jwt.encode({"alg": "HS256"}, claims, OctKey.import_key(CLIENT["client_secret"])),
        lambda claims: jwt.encode({"alg": "ES256", "kid": scripted.key.kid}, claims, withdrawn),
        lambda _: "not a token",
    ):
        scripted.sign = sign
        assert await sign_in() == "sso_token"


async def test_the_secret_is_write_only_and_follows_no_other_issuer(office, provider, scripted):
    scripted.metadata = {"token_endpoint_auth_methods_supported": ["client_secret_post"]}
    code = await scripted.serves(office.manager)
    await scripted.serves(office.manager, client_secret=None)
    assert await scripted.signs_in(office, code, "mei", **verified(office.mei.email)) == office.mei.id

    stored = await office.sql("SELECT * FROM sign_in_providers WHERE tenant_id = $1", office.id)
    assert CLIENT["client_secret"] not in str([await office.manager.get("/sso"), await office.audit(), stored])
    moved = await office.manager.request("PUT", "/sso", {"issuer": provider.issuer, "client_id": "staffroom"})
    assert moved.json()["code"] == "sso_secret_needed"
    assert await office.mei.status("GET", "/sso") == 403

    await scripted.serves(office.manager, client_secret="expired")
    assert await scripted.signs_in(office, code, "mei") == "sso_client"


async def test_a_new_client_may_know_people_by_new_ids(office, provider):
    code = await provider.serves(office.manager)
    await provider.signs_in(office, code, "old-id", **verified(office.mei.email))

    await provider.serves(office.manager, client_id="second")

    assert await provider.signs_in(office, code, "new-id", **verified(office.mei.email)) == office.mei.id


async def test_an_issuer_that_cannot_work_is_not_saved(office, scripted):
    async def refusal(issuer=scripted.issuer, **metadata):
        scripted.metadata = metadata
        return (await office.manager.request("PUT", "/sso", CLIENT | {"issuer": issuer})).json()["code"]

    unlisted = scripted.issuer.replace("127.0.0.1", "localhost")
    assert await refusal(unlisted) == "sso_address"
    assert await refusal(unlisted.replace("http", "https")) == "sso_unreachable"
    assert await refusal(f"{scripted.issuer}/common") == "sso_issuer"
    assert await refusal(authorization_endpoint="javascript:alert(1)") == "sso_address"
    assert await refusal(jwks_uri=None) == await refusal(padding="x" * 2**21) == "sso_garbled"
    assert await refusal(error="down") == "sso_refused"
    assert (await office.manager.get("/sso"))["provider"] is None


async def test_sso_only_stops_members_passwords_and_never_an_admins(office, provider):
    invitation = (await office.manager.post("/invitations", email="ana@acme.example"))["link"].split("=")[1]
    code = await provider.serves(office.manager, required=True)

    login = await office.nobody.request("POST", "/auth/login", {"email": office.mei.email, "password": PASSWORD})
    assert login.json()["code"] == "sso_only"
    acceptance = {"token": invitation, "name": "Ana", "password": PASSWORD}
    assert await office.nobody.status("POST", "/invitations/accept", acceptance) == 403
    assert await office.manager.status("POST", f"/users/{office.mei.id}/reset-link") == 403
    assert await provider.signs_in(office, code, "mei", **verified(office.mei.email)) == office.mei.id
    await (await office.signs_in("Omar")).delete("/sso")
    await office.signs_in("Mei")

    await office.sql("UPDATE people SET password_hash = NULL WHERE id = $1", office.manager.id)
    assert await office.manager.status("PUT", "/sso", CLIENT | {"issuer": provider.issuer, "required": True}) == 409


async def test_an_org_admins_provider_cannot_open_a_platform_admins_account(office, provider):
    await office.sql("UPDATE people SET role = 'platform_admin' WHERE id = $1", office.mei.id)
    code, claims = await provider.serves(office.manager), verified(office.mei.email)
    assert await provider.signs_in(office, code, "mei", **claims) == "platform_account"

    back = await provider.authorizes(office, await office.mei.post("/sso/test/start"), "mei", **claims)
    assert await finish(office, back) == "sso_lapsed"
    tested = await office.mei.post("/sso/test/finish", **back)
    assert tested == {"subject": "mei", "email": office.mei.email, "verified": True}
    assert await provider.signs_in(office, code, "mei") == "sso_not_for_platform"

    await provider.serves(office.mei)
    assert await provider.signs_in(office, code, "mei") == office.mei.id
