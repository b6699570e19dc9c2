import asyncio
from uuid import uuid4

import pytest
import websockets

from tests.cloud.walk import connect
from tests.kit.budgets import told
from tests.kit.model import call, say
from tests.kit.office import PASSWORD
from tests.kit.triggers import sets
from tests.kit.waiting import eventually


async def offboards(admin, person, successor=None):
    await admin.post(f"/users/{person.id}/offboarding", successor_id=successor and successor.id)


async def standing(office, agent):
    shown = await office.manager.get(f"/agents/{agent.id}")
    return shown["owner_name"], shown["paused"]


async def test_every_way_in_closes_and_reinstating_revives_no_key(office):
    mei = office.mei
    laptop, scout = await mei.hires("Laptop", host="desktop"), await mei.hires("Scout", host="external")
    program = {"authorization": f"Bearer {(await mei.post('/tokens', name='Script'))['token']}"}
    listener = await mei.listens()
    assert (await office.manager.get(f"/users/{mei.id}/holdings"))["credentials"] == 4

    await offboards(office.manager, mei)

    with pytest.raises(websockets.ConnectionClosed):
        await listener.until("never")
    assert await office.nobody.status("POST", "/auth/login", {"email": mei.email, "password": PASSWORD}) == 403
    assert await standing(office, laptop) == ("Mei", "owner_left")

    await office.manager.patch(f"/users/{mei.id}", disabled=False)

    assert await mei.status("GET", "/me") == 401
    assert (await office.http.get(f"{office.server.url}/v1/models", headers=program)).status_code == 401
    for agent in (laptop, scout):
        assert await agent.gateway.status("GET", "/poll") == 401
        assert await standing(office, agent) == ("Mei", None)
    await office.signs_in("Mei")


async def test_their_work_stops_and_what_waited_for_them_is_withdrawn(office):
    await office.analyst.gets_file("plan.md", b"x")
    writing = call("write_file", path="late.md", content="x").held()
    office.model.will(call("delete_file", path="plan.md"), writing, say("Still here."))
    waiting = (await office.mei.tells(office.analyst, "Delete the plan"))["id"]
    await office.mei.opens_chat(office.analyst)
    running = await office.mei.sends(office.analyst, "Write it")
    await writing.reached()

    await office.manager.patch(f"/users/{office.mei.id}", disabled=True)

    writing.release()
    assert [(await office.manager.get(f"/runs/{run}"))["status"] for run in (waiting, running)] == ["stopped"] * 2
    assert await office.manager.items("/approvals", status="pending") == []
    assert (await office.manager.tells(office.analyst, "hi"))["status"] == "answered"
    assert not await office.sql("SELECT FROM file_versions WHERE path = 'late.md' AND tenant_id = $1", office.id)


async def test_a_successor_gets_what_they_held_and_nothing_private(office):
    mei, ben, chen = office.mei, await office.adds("Ben"), await office.adds("Chen", manager_id=office.mei.id)
    helper, laptop = await mei.hires("Helper", visibility="company"), await mei.hires("Laptop", host="desktop")
    await connect(laptop)
    await laptop.gateway.put(f"/laptop/mirrors/{(mirror := uuid4())}", name="Reports", share_with=[helper.id])
    await helper.gets_file("plan.md", b"x")
    await mei.post("/relationships", agent_id=helper.id, participant_id=office.analyst.id)
    shared, private = await sets(mei, helper, "webhook", shared=True), await sets(mei, helper, "webhook", name="Mine")
    office.model.will(call("write_file", path="diary.md", content="x"), say("Noted."))
    await mei.tells(helper, "A secret")
    office.model.will(call("delete_file", path="plan.md"), say("Deleted."))
    await chen.tells(helper, "Delete the plan")
    held = await office.manager.get(f"/users/{mei.id}/holdings")
    assert [agent["name"] for agent in held["agents"]] == ["Helper", "Laptop"]
    assert [held[it] for it in ("triggers", "private_triggers", "approvals", "reports", "relationships")] == [1] * 5

    await offboards(office.manager, mei, ben)

    assert [await standing(office, agent) for agent in (helper, laptop)] == [("Ben", None), ("Mei", "owner_left")]
    assert (await chen.get("/me"))["manager_id"] == ben.id
    assert (await ben.approves("Delete plan.md"))["status"] == "answered"
    assert (await ben.get(shared.path))["state"] == "active"
    assert [notice["code"] for notice in await ben.items("/notices")].count("succeeded") == 1
    assert [(await ben.get(private.path))[it] for it in ("state", "name", "reason")] == ["paused", "", ""]
    for path in (f"{mei.conversation}/messages", f"{helper.volume}/files/diary.md", f"/volumes/{mirror}"):
        assert await ben.status("GET", path) == 404, path
    assert not (await office.manager.get(f"/users/{mei.id}/holdings"))["can_pass_on"]


async def test_without_a_successor_things_pause_until_an_admin_names_one(office):
    ben, helper = await office.adds("Ben"), await office.mei.hires("Helper")

    for _ in range(2):
        await offboards(office.manager, office.mei)

    assert await standing(office, helper) == ("Mei", "owner_left")
    (notice,) = await office.manager.items("/notices")
    assert (notice["code"], notice["link"]) == ("needs_successor", f"/people?offboard={office.mei.id}")
    assert await office.manager.status("POST", f"/users/{ben.id}/offboarding", {"successor_id": office.mei.id}) == 409
    await offboards(office.manager, office.mei, ben)
    office.model.will(say("Hello."))
    assert (await ben.tells(helper, "hi"))["status"] == "answered"


async def test_a_successor_from_their_team_steps_up_and_no_employee_opens_to_new_people(office):
    sales, legal = [(await office.manager.post("/departments", name=name))["id"] for name in ("Sales", "Legal")]
    ana = await office.adds("Ana", role="agent_admin", department_id=sales, manager_id=office.manager.id)
    ben = await office.adds("Ben", manager_id=ana.id)
    chen = await office.adds("Chen", department_id=legal, manager_id=ben.id)
    quotes = await ana.hires("Quotes", visibility="department")
    await office.manager.patch(f"/agents/{office.analyst.id}", admin_ids=[ana.id])

    await offboards(office.manager, ana, chen)

    assert [(await person.get("/me"))["manager_id"] for person in (ben, chen)] == [chen.id, office.manager.id]
    assert (await chen.get(f"/agents/{quotes.id}"))["department_ids"] == [sales]
    assert (await chen.get(f"/agents/{office.analyst.id}"))["can_manage"]


async def test_a_new_owner_puts_a_leavers_employee_back_to_work_for_the_same_people(office):
    sales, legal = [(await office.manager.post("/departments", name=name))["id"] for name in ("Sales", "Legal")]
    ana, ben = [await office.adds(name, department_id=sales) for name in ("Ana", "Ben")]
    chen, dara = [await office.adds(name, department_id=legal) for name in ("Chen", "Dara")]
    quotes = await ana.hires("Quotes", visibility="department")
    await offboards(office.manager, ana)

    await office.manager.patch(f"/agents/{quotes.id}", owner_id=chen.id, visibility="department", department_ids=[])

    async def is_back():
        return await standing(office, quotes) == ("Chen", None)

    await eventually(is_back)
    assert [await person.status("GET", f"/agents/{quotes.id}") for person in (ben, dara)] == [200, 404]


async def test_a_leaver_cannot_call_the_webhook_that_passed_on(office):
    ben, helper = await office.adds("Ben"), await office.mei.hires("Helper")
    hook = await sets(office.mei, helper, "webhook", shared=True)
    office.model.always(lambda _: say("Done."))

    await offboards(office.manager, office.mei, ben)

    addresses = hook.made["webhook_url"], (await ben.get(hook.path))["webhook_url"]
    assert [(await office.http.post(address, json={})).status_code for address in addresses] == [404, 202]
    assert (await told(ben, "webhook_readdressed"))[0]["link"] == f"/employees/{helper.id}/triggers"


@pytest.mark.parametrize("change", [{"disabled": True}, {"role": "member"}])
async def test_an_admins_invitations_go_with_their_role(office, change):
    ana = await office.adds("Ana", role="org_admin")
    links = [await it.post("/invitations", email=f"{it.name}@home.example") for it in (ana, office.manager)]

    await office.manager.patch(f"/users/{ana.id}", **change)

    tokens = [{"token": link["link"].partition("#token=")[2]} for link in links]
    assert [await office.nobody.status("POST", "/invitations/preview", token) for token in tokens] == [403, 200]
    # Single sign-on honours whatever is listed, with no link.
    assert [it["id"] for it in await office.manager.items("/invitations")] == [links[1]["id"]]


async def test_a_company_keeps_an_admin_when_two_offboard_each_other(office):
    assert (await office.manager.get(f"/users/{office.manager.id}/holdings"))["last_admin"]
    assert await office.manager.status("POST", f"/users/{office.manager.id}/offboarding", {}) == 409
    assert await office.mei.status("POST", f"/users/{office.manager.id}/offboarding", {}) == 403
    ana = await office.adds("Ana", role="org_admin")

    pairs = ((ana, office.manager), (office.manager, ana))
    await asyncio.gather(*(one.status("POST", f"/users/{other.id}/offboarding", {}) for one, other in pairs))

    assert len(await office.mei.items("/users", role="org_admin", disabled=False)) == 1
