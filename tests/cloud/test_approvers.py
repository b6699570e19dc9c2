"""Who answers, a manager's second approval, and requests for access."""

from uuid import uuid4

import pytest

from tests.kit.autonomy import answers, tries
from tests.kit.colleagues import cast, introduce
from tests.kit.mcp_server import HttpPeer, listed
from tests.kit.model import call, say
from tests.kit.triggers import sets, soon

DELETE = "Delete mine.csv"


@pytest.mark.parametrize(
    ("cause", "approver"), [("trigger", "Mei"), ("delegation", "Mei"), ("group", "Li"), ("shared trigger", "Li")]
)
async def test_a_new_file_is_its_persons_to_approve_and_otherwise_the_owners(office, cause, approver):
    li, ben, mei = await office.adds("Li"), await office.adds("Ben"), office.mei
    clerk = await office.manager.hires("Clerk", owner=li, visibility="company")
    await li.patch(f"/agents/{clerk.id}/autonomy", classes={"write": "L3"})
    await introduce(office.manager, office.analyst, clerk)
    passing_on = call("send_message_to_agent", agent_name="Clerk", message="About the heron")
    cast(
        office.model,
        Clerk=lambda heard: call("write_file", path="a.md", content="x") if "heron" in heard else say("Done."),
        Analyst=lambda heard: passing_on if "Ask Clerk" in heard else say("Done."),
    )
    if cause == "delegation":
        await mei.tells(office.analyst, "Ask Clerk")
    elif cause == "group":
        group = await mei.post("/groups", name="Team", member_ids=[clerk.id, ben.id])
        await mei.post(f"/groups/{group['id']}/messages", text="@Clerk about the heron")
    else:
        shared = cause != "trigger"
        await sets(li if shared else mei, clerk, "once", soon(), reason="About the heron", shared=shared)
    answerer, other = (mei, li) if approver == "Mei" else (li, mei)

    card = await answerer.pending("Write a.md")

    assert card["can_decide"]
    assert cause != "group" or "heron" not in str(card), "Li is not in the group"
    for person in (other, ben):
        assert await person.status("POST", f"/approvals/{card['id']}/decision", {"approve": True}) in (403, 404)
    assert (await answers(answerer, "Write a.md")).json()["status"] == "approved"


@pytest.fixture
async def asked(office):
    """Deleting needs a manager too, and Mei wants her own file deleted."""
    await office.manager.patch("/rules", needs_manager=["delete"])
    await office.manager.patch(f"/agents/{office.analyst.id}/autonomy", classes={"delete": "L1"})
    await office.analyst.gets_file("mine.csv", b"heron", by=office.mei)
    return await tries(office.mei, office.analyst, "delete_file", path="mine.csv")


async def test_the_requesters_manager_answers_second_and_sees_only_the_action(office, asked):
    li = await office.adds("Li")
    await office.manager.patch(f"/users/{office.mei.id}", manager_id=li.id)
    assert await li.items("/approvals") == []

    card = (await answers(office.mei, DELETE)).json()

    assert (card["status"], card["agreed_by_name"], card["manager_name"]) == ("pending", "Mei", "Li")
    assert (await answers(office.mei, DELETE)).json()["code"] == "with_manager"
    assert await office.manager.status("POST", f"/approvals/{card['id']}/decision", {"approve": True}) == 404
    assert "heron" not in str(await li.pending(DELETE))
    assert await office.analyst.has_file("mine.csv", seen_by=office.mei)
    assert (await li.approves(DELETE))["status"] == "answered"
    assert not await office.analyst.has_file("mine.csv", seen_by=office.mei)


async def test_without_a_manager_an_admin_stands_in(office, asked):
    assert (await answers(office.mei, DELETE, always="exact")).status_code == 409
    await answers(office.mei, DELETE)

    await office.manager.denies(DELETE, "Keep it")

    assert office.model.tool_results[-1] == "Omar refused this action, so it was not done. Their reason: Keep it"


async def test_an_admin_stands_in_for_themselves_only_while_there_is_no_other(office):
    await office.manager.patch("/rules", needs_manager=["write"])
    await tries(office.manager, office.analyst, "write_file", path="a", content="x")
    assert (await office.manager.approves("Write a"))["status"] == "answered"

    chen = await office.adds("Chen", role="org_admin")
    await tries(office.manager, office.analyst, "write_file", path="b", content="x")

    assert (await answers(office.manager, "Write b")).json()["status"] == "pending"
    assert (await chen.approves("Write b"))["status"] == "answered"


async def asks_for(person, employee, kind, name):
    return await tries(person, employee, "request_access", kind=kind, name=name, reason="For the report")


async def test_only_its_owner_opens_a_mirrored_folder(office):
    laptop, mirror = await office.manager.hires("Laptop", host="desktop", owner=office.mei), uuid4()
    await laptop.gateway.put(f"/laptop/mirrors/{mirror}", name="Reports", share_with=[])
    await laptop.gateway.post(f"/laptop/mirrors/{mirror}/changes", changes=[{"path": "q3.txt", "chunks": []}])
    await asks_for(office.manager, office.analyst, "folder", "Reports")
    assert "no mirrored folder" in office.model.tool_results[-1]

    await asks_for(office.mei, office.analyst, "folder", "reports")
    assert await office.manager.items("/approvals") == []
    assert (await office.mei.pending("Get access to reports"))["offers"] == []
    office.model.will(call("list_files", path="mirrors/Reports"))
    await office.mei.approves("Get access to reports")

    assert "q3.txt" in office.model.tool_results[-1]
    assert [event["actor_name"] for event in await office.audit(action="mirror.shared")] == ["Mei"]


async def test_an_owner_introduces_a_colleague_and_a_hidden_one_is_missing(office):
    await office.manager.hires("Payroll")
    await asks_for(office.mei, office.analyst, "colleague", "Payroll")
    assert "no colleague" in office.model.tool_results[-1]
    await office.adds("Li")

    await asks_for(office.mei, office.analyst, "colleague", "Li")
    assert (await answers(office.mei, "Get access to Li")).status_code == 403
    await office.manager.approves("Get access to Li")

    related = await office.manager.items("/relationships", agent_id=office.analyst.id)
    assert [link["participant_name"] for link in related] == ["Li"]
    assert (await asks_for(office.mei, office.analyst, "colleague", "Li"))["status"] == "answered"
    assert "already" in office.model.tool_results[-1]


async def test_a_secret_and_a_server_are_for_an_admin_to_grant_and_not_for_an_owner(office):
    own, peer = await office.mei.hires("Helper"), HttpPeer(listed("echo"))
    await peer.start()
    office.stack.push_async_callback(peer.close)
    await office.manager.post(
        "/secrets", name="CRM_KEY", value="s3cret-value", hosts=["crm.example"], for_all_agents=False
    )
    await office.manager.post("/mcp/servers", name="CRM", address=peer.url, for_everyone=False)

    await asks_for(office.mei, own, "secret", "CRM_KEY")
    await office.manager.denies("Get access to CRM_KEY")
    assert (await office.manager.items("/secrets"))[0]["agent_ids"] == []

    for kind, name, listing in (("secret", "CRM_KEY", "/secrets"), ("mcp_server", "CRM", "/mcp/servers")):
        await asks_for(office.mei, own, kind, name)
        assert (await answers(office.mei, f"Get access to {name}")).json()["code"] == "admins_only"
        await office.manager.approves(f"Get access to {name}")
        assert (await office.manager.items(listing))[0]["agent_ids"] == [own.id]
