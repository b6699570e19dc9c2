"""The switch that pauses one employee, or all."""

import pytest

from tests.kit.model import call, say


@pytest.fixture(params=["one", "all"])
def switch(request, office):
    return f"/agents/{office.analyst.id}/pause" if request.param == "one" else "/pause"


async def notices(person):
    return [text for role, text in await person.transcript() if role == "notice"]


async def test_work_stops_at_once_and_each_message_is_told_why(office, switch):
    writing = call("write_file", path="late.md", content="x").held()
    office.model.will(writing)
    first = await office.mei.sends(office.analyst, "Write it")
    await writing.reached()
    second = await office.mei.sends(office.analyst, "And another")

    await office.manager.put(switch)

    assert (await office.mei.get(f"/runs/{first}"))["status"] == "stopped"
    writing.release()
    assert (await office.mei.waits_for(second))["status"] == "stopped"
    assert (await office.mei.tells(office.analyst, "Anyone there?"))["status"] == "stopped"
    assert ["paused" in text for text in await notices(office.mei)] == [True] * 3
    assert len(office.model.requests) == 1
    assert not await office.analyst.has_file("late.md", seen_by=office.mei)

    await office.manager.delete(switch)
    office.model.will(say("Back."))
    assert (await office.mei.tells(office.analyst, "Now?"))["status"] == "answered"
    actions = [event["action"].split(".")[1] for event in await office.audit()]
    assert [action for action in actions if action in ("paused", "resumed")] == ["paused", "resumed"]


async def test_a_request_for_approval_waits_out_the_pause(office, switch):
    await office.analyst.gets_file("old.csv", b"1")
    office.model.will(call("delete_file", path="old.csv"), say("Gone."))
    await office.mei.tells(office.analyst, "Delete it")
    await office.manager.put(switch)

    card = await office.manager.pending("Delete old.csv")
    early = await office.manager.request("POST", f"/approvals/{card['id']}/decision", {"approve": True})
    await office.manager.delete(switch)

    assert (early.status_code, early.json()["code"]) == (409, "agent_paused")
    assert (await office.manager.approves("Delete old.csv"))["status"] == "answered"
    assert not await office.analyst.has_file("old.csv", seen_by=office.mei)


async def test_an_owner_lifts_only_their_own_pause(office):
    own = await office.mei.hires("Helper")
    switch = f"/agents/{own.id}/pause"
    await office.mei.put(switch)
    await office.mei.delete(switch)
    assert (await office.mei.get(switch))["why"] is None

    await office.mei.put(switch)
    await office.manager.put(switch)
    await office.mei.put(switch)

    assert await office.mei.get(switch) == {"why": "by_hand", "by_name": "Omar", "can_resume": False}
    assert await office.mei.status("DELETE", switch) == 403
    assert await office.mei.status("PUT", "/pause") == 403
    assert await office.mei.status("PUT", f"/agents/{office.analyst.id}/pause") == 403
    for why, status in (("expired", 409), ("owner_left", 403)):
        await office.sql("UPDATE agents SET paused = $1 WHERE id = $2", why, own.id)
        assert await office.mei.status("DELETE", switch) == status


async def test_an_external_agents_messages_wait_in_its_inbox(office):
    outsider = await office.manager.hires("Outsider", host="external", visibility="company")
    await office.manager.put("/pause")
    sent = await office.mei.sends(outsider, "Hello")
    assert (await outsider.gateway.get("/poll"))["messages"] == []

    await office.manager.delete("/pause")

    assert [message["id"] for message in (await outsider.gateway.get("/poll"))["messages"]] == [sent]
