from tests.kit.directory import Directory
from tests.kit.identity_provider import Provider
from tests.kit.staff_list import imports


async def test_one_person_by_three_ways_in_is_one_account_and_a_namesake_is_another(office):
    directory, first, second = await Directory.of(office.manager), "wei@acme.example", "li.wei@acme.example"

    await imports(office.manager, f"Employee ID,Name,Email\n7,Li Wei,{first}")
    synced = [await directory.adds(email, displayName="Li Wei", externalId=email) for email in (first, second)]
    await imports(office.manager, f"Employee ID,Name,Email\n007,Li Wei,{first}\n8,Li Wei,{second}")
    with Provider.running() as provider:
        code = await provider.serves(office.manager)
        signed_in = await provider.signs_in(office, code, "li", name="Li Wei", email=second, email_verified=True)

    accounts = {person["email"]: person["id"] for person in await office.manager.items("/users", q="Li Wei")}
    assert accounts == {first: synced[0]["id"], second: synced[1]["id"]}
    assert signed_in == accounts[second]
