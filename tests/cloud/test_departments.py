"""Departments, managers, and who sees which employee."""

import asyncio

import pytest

from tests.kit.model import say


@pytest.fixture
async def tree(office):
    ids = {}
    for name, parent in (("Sales", None), ("Europe", "Sales"), ("Paris", "Europe"), ("Legal", None)):
        ids[name] = (await office.manager.post("/departments", name=name, parent_id=ids.get(parent)))["id"]
    return ids


async def paths(office):
    return [department["path"] for department in await office.mei.get("/departments")]


async def sees(person, agent):
    return await person.status("GET", f"/agents/{agent.id}") == 200


async def test_a_department_is_renamed_and_moved_but_not_into_itself_or_beside_its_namesake(office, tree):
    europe = f"/departments/{tree['Europe']}"

    await office.manager.patch(europe, name="EU", parent_id=tree["Legal"])

    for refused in ({"parent_id": tree["Europe"]}, {"parent_id": tree["Paris"]}, {"name": "sales", "parent_id": None}):
        assert await office.manager.status("PATCH", europe, refused) == 409
    assert await office.mei.status("PATCH", europe, {"name": "Mine"}) == 403
    assert await paths(office) == ["Legal", "Legal / EU", "Legal / EU / Paris", "Sales"]


async def test_two_changes_at_once_make_no_cycle(office, tree):
    for things, field, pair in (
        ("departments", "parent_id", (tree["Sales"], tree["Legal"])),
        ("users", "manager_id", (office.mei.id, office.manager.id)),
    ):
        moves = (
            office.manager.status("PATCH", f"/{things}/{one}", {field: other}) for one, other in (pair, pair[::-1])
        )
        assert sorted(await asyncio.gather(*moves)) == [200, 409]
    assert await office.manager.status("PATCH", f"/users/{office.mei.id}", {"manager_id": office.mei.id}) == 409


async def test_an_employee_is_seen_in_its_departments_and_those_below(office, tree):
    people = [await office.adds(name, department_id=department) for name, department in tree.items()]
    chosen = await office.manager.hires(
        "Chosen", visibility="department", department_ids=[tree["Europe"], tree["Legal"]]
    )
    own = await people[0].hires("Own", visibility="department")
    private = await office.manager.hires("Private", department_ids=[tree["Sales"]])

    assert [await sees(person, chosen) for person in people] == [False, True, True, True]
    assert [await sees(person, own) for person in people] == [True, True, True, False]
    assert [await sees(person, private) for person in people] == [False] * 4
    assert [it["name"] for it in await office.mei.items("/users", department_id=tree["Europe"])] == ["Europe", "Paris"]


async def test_a_move_closes_every_door_at_once(office, tree):
    mei = office.mei
    await office.manager.patch(f"/users/{mei.id}", department_id=tree["Paris"])
    await office.manager.patch(f"/agents/{office.analyst.id}", visibility="department", department_ids=[tree["Sales"]])
    office.model.will(say("Hello."))
    await mei.tells(office.analyst, "hi")

    await office.manager.patch(f"/departments/{tree['Europe']}", parent_id=tree["Legal"])

    assert await mei.items("/agents") == []
    assert await mei.status("POST", f"{mei.conversation}/messages", {"text": "again"}) == 404
    assert await mei.status("GET", f"{office.analyst.volume}/files/soul.md") == 404
    assert (await office.http.get(f"{office.server.url}/v1/models", headers=mei.headers)).json()["data"] == []


async def test_removing_a_department_shows_nobody_a_new_employee(office, tree):
    people = [await office.adds(name, department_id=department) for name, department in tree.items()]
    own = await people[1].hires("Own", visibility="department")
    chosen = await people[0].hires("Chosen", visibility="department", department_ids=[tree["Legal"]])

    for name in ("Europe", "Legal"):
        await office.manager.delete(f"/departments/{tree[name]}")

    assert await paths(office) == ["Sales", "Sales / Paris"]
    assert (await people[1].get("/me"))["department_id"] == tree["Sales"]
    assert [await sees(person, own) for person in people] == [False, True, True, False]
    assert [await sees(person, chosen) for person in people] == [True, False, False, False]


async def test_a_clone_is_open_to_the_departments_chosen_for_it(office, tree):
    seen_by = {"visibility": "department", "department_ids": [tree["Legal"]]}

    copy = await office.manager.post(f"/agents/{office.analyst.id}/clone", name="Copy", **seen_by)

    assert copy["department_ids"] == [tree["Legal"]]
