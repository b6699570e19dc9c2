"""One person is one account by whichever ways they come in, and a name never says who someone is."""

import asyncio
import itertools

import pytest

from tests.kit.directory import Directory
from tests.kit.identity_provider import Provider
from tests.kit.staff_list import imports


@pytest.fixture(scope="module")
def provider():
    with Provider.running() as running:
        yield running


@pytest.fixture
async def ways_in(office, provider):
    """Each brings in someone called Li Wei, under an id of its own and in its own spelling of the address."""
    code = await provider.serves(office.manager, joining_domains=["acme.example"])
    directory = await Directory.of(office.manager)

    async def sso(number, address):
        claims = {"email": address.title(), "email_verified": True, "name": "Li Wei"}
        return await provider.signs_in(office, code, f"sub-{number}", **claims)

    async def scim(number, address):
        emails = [{"type": "work", "value": address.upper()}]
        await directory.adds(f"login-{number}", externalId=f"object-{number}", displayName="Li Wei", emails=emails)

    async def staff_list(number, address):
        await imports(office.manager, f"Name,E-mail,Employee number\nLi Wei, {address},{number}".encode())

    return sso, scim, staff_list


async def accounts(office):
    return {person["email"]: person["id"] for person in await office.manager.items("/users", q="Li Wei")}


async def test_in_any_order_each_namesake_is_one_account(office, ways_in):
    signed_in_as = {}
    for number, order in enumerate(itertools.permutations(ways_in), 1):
        address = f"li{number}@acme.example"
        results = [await way(number, address) for way in order]
        signed_in_as[address] = next(filter(None, results))

    assert await accounts(office) == signed_in_as
    assert len(set(signed_in_as.values())) == 6


async def test_two_ways_at_once_and_then_a_new_address_still_make_one(office, ways_in):
    sso, scim, staff_list = ways_in
    li, _ = await asyncio.gather(sso(1, "li@acme.example"), scim(1, "li@acme.example"))
    await staff_list(1, "li@acme.example")

    readdress = {"op": "replace", "path": 'emails[type eq "work"].value', "value": "wei@acme.example"}
    await (await Directory.of(office.manager)).changes({"id": li, "meta": {"resourceType": "User"}}, readdress)
    await staff_list(1, "wei@acme.example")

    assert await sso(1, "wei@acme.example") == li
    assert await accounts(office) == {"wei@acme.example": li}
