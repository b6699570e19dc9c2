"""SCIM, as Entra, Okta and the protocol's own tester speak it."""

import asyncio
from urllib.parse import quote

import httpx2
import pytest
from scim2_client.engines.httpx2 import SyncSCIMClient
from scim2_tester import Status, check_server

from tests.kit.directory import CORE, ENTERPRISE, Directory, patch, user


@pytest.fixture
async def directory(office):
    return await Directory.of(office.manager)


async def person(office, resource):
    return next(found for found in await office.manager.all_pages("/users") if found["id"] == resource["id"])


async def department(office, resource):
    paths = {found["id"]: found["path"] for found in await office.manager.get("/departments")}
    return paths.get((await person(office, resource))["department_id"])


def members(group):
    return {member["value"] for member in group.get("members", [])}


async def test_the_protocols_own_tester_passes(office, directory):
    def check():
        with httpx2.Client(base_url=f"{office.server.url}/scim/v2", headers=directory.headers, timeout=60) as http:
            return check_server(SyncSCIMClient(http), seed=1)

    results = await asyncio.to_thread(check)

    failed = [result for result in results if result.status in (Status.ERROR, Status.CRITICAL)]
    assert [(result.title, result.reason) for result in failed] == []
    assert sum(result.status == Status.SUCCESS for result in results) > 100


async def test_a_token_opens_only_its_own_company_and_only_scim(new_office):
    ours, theirs = await new_office(), await new_office()
    replaced, directory, other = [await Directory.of(office.manager) for office in (ours, ours, theirs)]
    ana = await directory.adds("ana@acme.example")

    assert await other.finds('userName eq "ana@acme.example"') == []
    assert [await other.status(method, other.path(ana)) for method in ("GET", "DELETE")] == [404, 404]
    assert members(await other.groups("Poached", ana)) == set()
    assert await replaced.status("GET", "/Users") == 401
    assert await directory.status("GET", "/Users", headers=ours.manager.headers) == 401
    assert await ours.nobody.status("GET", "/users", headers=directory.headers) == 401
    assert await ours.mei.status("POST", "/scim/token") == 403
    state = await ours.manager.get("/scim")
    assert (state["users"], state["groups"], bool(state["token_used_at"])) == (1, 0, True)

    await ours.manager.delete("/scim/token")
    assert await directory.status("GET", "/Users") == 401


async def test_a_token_ends_with_its_makers_job_and_the_admins_hear_of_it(office):
    ana = await office.adds("Ana", role="org_admin")
    directory = await Directory.of(ana)

    await office.manager.patch(f"/users/{ana.id}", role="member")

    assert await directory.status("GET", "/Users") == 401
    told = await office.sql("SELECT person_id::text FROM notices WHERE code = 'scim_token_ended'")
    assert office.manager.id in [row[0] for row in told]


async def test_entra_deactivates_with_a_capital_and_a_string_and_still_finds_the_user(office, directory):
    mei = await directory.adds(office.mei.email)
    assert mei["id"] == office.mei.id

    after = await directory.changes(mei, {"op": "Replace", "path": "active", "value": "False"})

    assert after["active"] is False
    assert await office.mei.status("GET", "/me") == 401
    assert await directory.finds(f'userName eq "{office.mei.email}"') == [mei["id"]]

    await directory.changes(mei, {"op": "Replace", "path": "active", "value": "True"})
    assert (await office.signs_in("Mei")).id == mei["id"]


async def test_entra_replaces_without_a_path_by_dotted_and_urn_keys(office, directory):
    boss, ana = await directory.adds("boss@acme.example"), await directory.adds("ana@acme.example")
    values = {
        "name.givenName": "Ana",
        "name.familyName": "Lima",
        "title": "Buyer",
        f"{ENTERPRISE}:department": "Sales / Europe",
        f"{ENTERPRISE}:manager": boss["id"],
    }
    new_address = {"op": "Add", "path": 'emails[type eq "work"].value', "value": "Ana.Lima@corp.local"}

    await directory.changes(ana, {"op": "replace", "value": values}, new_address)

    now = await person(office, ana)
    assert (now["name"], now["title"], now["email"]) == ("Ana Lima", "Buyer", "ana.lima@corp.local")
    assert (now["manager_id"], await department(office, ana)) == (boss["id"], "Sales / Europe")


async def test_a_manager_is_taken_in_each_form_that_directories_send(office, directory):
    boss, ana = await directory.adds("boss@acme.example", externalId="E1"), await directory.adds("ana@acme.example")
    path = f"{ENTERPRISE}:manager"
    steps = [
        ({"op": "Add", "path": path, "value": boss["id"]}, boss["id"]),
        ({"op": "Replace", "path": path, "value": ""}, None),
        ({"op": "Add", "path": "manager", "value": [{"$ref": None, "value": boss["id"]}]}, boss["id"]),
        ({"op": "Remove", "path": path}, None),
        ({"op": "replace", "path": path, "value": {"value": "Boss@acme.example"}}, boss["id"]),
        ({"op": "replace", "path": path, "value": {"value": ana["id"]}}, None),
        ({"op": "replace", "path": path, "value": {"value": "E1"}}, boss["id"]),
        ({"op": "replace", "path": path, "value": {"value": "nobody"}}, None),
    ]
    for operation, manager_id in steps:
        await directory.changes(ana, operation)
        assert (await person(office, ana))["manager_id"] == manager_id, operation


async def test_entra_removes_only_the_members_that_it_names(directory):
    ana, ben, cai, dev = [await directory.adds(f"{name}@acme.example") for name in ("ana", "ben", "cai", "dev")]
    group = await directory.groups("Everyone", ana, ben, cai)

    async def after(operation):
        return members(await directory.changes(group, operation))

    by_list = {"op": "Remove", "path": "members", "value": [{"$ref": None, "value": ana["id"]}]}
    assert await after(by_list) == {ben["id"], cai["id"]}
    assert await after({"op": "remove", "path": f'members[value eq "{ben["id"]}"]'}) == {cai["id"]}
    twice = {"op": "Add", "path": "members", "value": [{"value": dev["id"]}, {"value": cai["id"]}]}
    assert await after(twice) == {cai["id"], dev["id"]}
    assert await after({"op": "replace", "path": "members", "value": [{"value": ana["id"]}]}) == {ana["id"]}
    assert await after({"op": "remove", "path": "members"}) == set()


async def test_changes_that_arrive_together_all_count(directory):
    people = await asyncio.gather(*(directory.adds(f"p{number}@acme.example") for number in range(8)))
    path = directory.path(await directory.groups("Everyone"))
    adds = [patch({"op": "Add", "path": "members", "value": [{"value": one["id"]}]}) for one in people]

    await asyncio.gather(*(directory.patch(path, **add) for add in adds))
    twins = await asyncio.gather(*(directory.status("POST", "/Users", user("twin@acme.example")) for _ in range(4)))

    assert members(await directory.get(path)) == {one["id"] for one in people}
    assert sorted(twins) == [201, 409, 409, 409]


async def test_filters_find_what_was_stored_unchanged(directory):
    emails = [{"type": "work", "value": "Ana@Acme.example", "primary": True}, {"type": "home", "value": "a@b.example"}]
    sent = user("ALima@acme.example", externalId="ALima", emails=emails, name={"givenName": " Ana "}, title="100%")
    ana, ben = await directory.post("/Users", **sent), await directory.adds("ben@acme.example", active=False)
    group = await directory.groups("Sales", ana)

    assert (await directory.get(directory.path(ana))).items() >= sent.items()
    for condition, expected in {
        'userName eq "alima@ACME.example"': [ana],
        'externalId eq "ALima"': [ana],
        'externalId eq "alima"': [],
        'emails[type eq "work"].value eq "ana@acme.example"': [ana],
        'emails[type eq "work"].value eq "a@b.example"': [],
        'emails[value eq "a@b.example" and type eq "home"]': [ana],
        'emails eq "a@b.example"': [ana],
        f'id eq "{ana["id"]}" and active eq true': [ana],
        f'id eq "{ben["id"]}" and active eq true': [],
        'externalId ne "ALima"': [ben],
        'userName sw "b" or title ew "0%"': [ana, ben],
        'userName co "%"': [],
        "not (name pr)": [ben],
    }.items():
        assert await directory.finds(condition) == [found["id"] for found in expected], condition
    for member, expected in ((ana, [group["id"]]), (ben, [])):
        condition = f'id eq "{group["id"]}" and members[value eq "{member["id"]}"]'
        assert await directory.finds(condition, "/Groups") == expected


async def test_entra_leaves_members_out_and_needs_group_names_to_be_unique(directory):
    group = await directory.groups("Sales", await directory.adds("ana@acme.example"))

    listed = await directory.get("/Groups", excludedAttributes="members", filter='displayName eq "Sales"')
    alone = await directory.get(directory.path(group), excludedAttributes="members")
    twin = await directory.request("POST", "/Groups", {"schemas": [f"{CORE}:Group"], "displayName": "SALES"})

    assert listed["Resources"] == [alone] == [{key: value for key, value in group.items() if key != "members"}]
    assert (twin.status_code, twin.json()["scimType"]) == (409, "uniqueness")


async def test_okta_pages_in_a_stable_order_with_integers(directory):
    added = [await directory.adds(f"{name}@acme.example") for name in "edcba"]
    first = await directory.get("/Users", startIndex=1, count=2)
    await directory.changes(added[0], {"op": "replace", "value": {"userName": "z@acme.example"}})
    rest = await directory.get("/Users", startIndex=3, count=100)

    assert [found["id"] for found in first["Resources"] + rest["Resources"]] == [one["id"] for one in added]
    assert [rest[key] for key in ("totalResults", "startIndex", "itemsPerPage")] == [5, 3, 3]
    assert first["Resources"][1] == await directory.get(directory.path(added[1]))
    nobody = await directory.get("/Users", filter='userName eq "nobody"', startIndex=1, count=100)
    assert (nobody["totalResults"], nobody["Resources"]) == (0, [])


async def test_a_plain_read_gives_what_the_librarys_models_would(directory):
    ana = await directory.adds("ana@acme.example", enterprise={"manager": {"value": "E1"}}, password="x", unknown=1)
    group = await directory.groups("Sales", ana)

    for path in ("/Users", "/Groups", directory.path(ana), directory.path(group)):
        assert await directory.get(path) == await directory.get(path, excludedAttributes="externalId")


async def test_oktas_placeholder_password_is_not_kept(office, directory):
    ana = await directory.adds("ana@acme.example", password="1mz050nq", groups=[])

    assert "1mz050nq" not in str([ana, await office.sql("SELECT * FROM scim_resources WHERE id = $1", ana["id"])])
    login = {"email": "ana@acme.example", "password": "1mz050nq"}
    assert await office.nobody.status("POST", "/auth/login", login, headers={"x-forwarded-for": office.address}) == 401


async def test_okta_deactivates_by_a_pathless_patch_or_a_put(office, directory):
    ana = await directory.adds("ana@acme.example")

    await directory.changes(ana, {"op": "replace", "value": {"active": False}})
    assert (await person(office, ana))["disabled"]
    for active in (True, False):
        await directory.put(directory.path(ana), **ana | {"active": active})
        assert (await person(office, ana))["disabled"] is not active


async def test_okta_renames_a_group_with_its_id_and_gets_409_for_a_duplicate(directory):
    ana = await directory.adds("ana@acme.example")
    group = await directory.groups("Old", ana)

    renamed = await directory.changes(group, {"op": "replace", "value": {"id": group["id"], "displayName": "New"}})

    assert (renamed["displayName"], members(renamed)) == ("New", {ana["id"]})
    for twin in (user("ANA@acme.example"), user("other", emails=[{"value": "ana@acme.example"}])):
        refusal = await directory.request("POST", "/Users", twin)
        assert (refusal.status_code, refusal.json()["scimType"]) == (409, "uniqueness")


async def test_a_deleted_user_is_offboarded_and_only_the_same_person_gets_the_account_back(office, directory):
    mei = await directory.adds(office.mei.email, externalId="mei")
    group = await directory.groups("Sales", mei)

    await directory.delete(directory.path(mei))

    assert await office.mei.status("GET", "/me") == 401
    assert await directory.status("GET", directory.path(mei)) == 404
    assert members(await directory.get(directory.path(group))) == set()
    assert (await directory.adds(office.mei.email, externalId="mei"))["id"] == mei["id"]
    assert not (await person(office, mei))["disabled"]

    await directory.delete(directory.path(mei))
    assert (await directory.adds("mei.wong@acme.example", externalId="mei"))["id"] != mei["id"]
    assert (await directory.adds(office.mei.email, externalId="another"))["id"] != mei["id"]
    assert (await person(office, mei))["disabled"]


async def test_a_sync_does_not_undo_what_an_admin_did(office, directory):
    ana = await directory.adds("ana@acme.example")
    await office.manager.patch(f"/users/{ana['id']}", disabled=True, title="Buyer")

    await directory.put(directory.path(ana), **ana | {"displayName": "Ana Lima"})

    now = await person(office, ana)
    assert (now["name"], now["title"], now["disabled"]) == ("Ana Lima", "Buyer", True)


async def test_a_directory_cannot_remove_the_last_admin_or_reach_above_whoever_made_its_token(office, directory):
    omar, mei = await directory.adds(office.manager.email), await directory.adds(office.mei.email)
    assert await directory.status("DELETE", directory.path(omar)) == 409
    assert await directory.status("GET", directory.path(omar)) == 200

    await office.sql("UPDATE people SET role = 'platform_admin' WHERE id = $1", office.mei.id)
    readdress = patch({"op": "replace", "path": "userName", "value": "omar.again@acme.example"})
    assert await directory.status("PATCH", directory.path(mei), readdress) == 403

    await (await Directory.of(office.mei)).patch(directory.path(mei), **readdress)
    assert (await office.mei.get("/me"))["email"] == "omar.again@acme.example"
    assert (
        len(await office.sql("SELECT FROM notices WHERE person_id = $1 AND code = 'address_changed'", mei["id"])) == 1
    )


async def test_a_group_named_as_a_department_places_members_who_have_no_other(office, directory):
    for name in ("Sales", "Legal"):
        await office.manager.post("/departments", name=name)
    ana = await directory.adds("ana@acme.example")
    ben = await directory.adds("ben@acme.example", enterprise={"department": "Finance"})

    await directory.groups("Chess club", ana)
    sales, legal = await directory.groups("sales", ana, ben), await directory.groups("Legal", ana)
    assert [await department(office, one) for one in (ana, ben)] == ["Sales", "Finance"]

    await directory.changes(sales, {"op": "remove", "path": f'members[value eq "{ana["id"]}"]'})
    assert await department(office, ana) == "Legal"
    await directory.delete(directory.path(legal))
    assert await department(office, ana) is None
    assert len(await office.manager.get("/departments")) == 3


async def test_bad_input_gets_a_scim_error(directory):
    path = directory.path(await directory.adds("ana@acme.example"))
    group = directory.path(await directory.groups("Sales"))
    filters = ["userName", 'title gt "a"', 'userName eq "\\u0000"', 'title eq "\\ud800"', "(" * 3000, "not (" * 900]
    filters += ["not (" * 600 + "title pr" + ")" * 600, 'meta.created eq "2020-01-01T00:00:00Z"', "title eq null"]
    operations = [7, {}, {"op": "remove", "path": "userName"}, {"op": "add", "path": "active", "value": "perhaps"}]
    operations += [{"op": "add", "path": [], "value": 1}, {"op": "add", "path": "manager", "value": 7}]
    requests = [
        *(("GET", f"/Users?filter={quote(condition)}", {}) for condition in filters),
        *(("GET", address, {}) for address in ("/Users/%00", "/Users/7", "/Nothing", "/Users?count=x")),
        *(("POST", "/Users", {"body": user(name)}) for name in ("", " ", "\x01", "a\0b", "x" * 5000, 7, None)),
        *(("POST", "/Users", {"content": body}) for body in (b"", b"[]", b"\xff", b'{"userName": "\\ud800"}')),
        *(("PATCH", path, {"body": patch(operation)}) for operation in operations),
        *(("PATCH", group, {"content": body}) for body in (b"{", b"null", b"[" * 100_000)),
    ]
    for method, address, options in requests:
        reply = await directory.request(method, address, **options)
        assert reply.is_client_error, (method, address[:60], str(options)[:80], reply.text)
        assert reply.json()["status"] == str(reply.status_code)
    assert (await directory.get("/Users", startIndex=10**30, count=-1))["totalResults"] == 1
