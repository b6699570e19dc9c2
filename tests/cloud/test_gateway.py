"""An outside agent that speaks Poll, Report and Send."""

import asyncio
import re
import time
from uuid import uuid4

import pytest

from tests.cloud.walk import connect
from tests.kit.office import Client
from tests.kit.waiting import eventually

TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z")


@pytest.fixture
async def scout(office):
    return await office.manager.hires("Scout", host="external", visibility="company")


async def inbox(agent, **params):
    return (await agent.gateway.get("/poll", **params))["messages"]


async def device(office, agent):
    return (await office.manager.get(f"/agents/{agent.id}"))["device"]


async def waiting_poll(office, agent):
    """A long poll that the server has begun to hold."""
    before = (await device(office, agent))["last_seen"]
    poll = asyncio.create_task(agent.gateway.request("GET", "/poll", params={"wait": 50}))

    async def has_arrived():
        return (await device(office, agent))["last_seen"] != before

    await eventually(has_arrived)
    return poll


@pytest.mark.parametrize("prefix", ["/api/gateway", "/gateway"])
async def test_a_message_is_polled_and_its_report_reaches_the_sender(office, scout, prefix):
    gateway = Client(office, prefix, {"X-Api-Key": scout.key})
    await office.manager.post("/relationships", agent_id=scout.id, participant_id=office.mei.id, kind="supervisor")
    run = await office.mei.sends(scout, "Find three suppliers")
    events = await office.mei.listens()

    reply = await gateway.get("/poll")

    (message,) = reply["messages"]
    assert TIME.fullmatch(sent_at := message["created_at"])
    assert message == {
        "id": run,
        "conversation_id": office.mei.conversation.rpartition("/")[2],
        "sender_agent_name": None,
        "sender_user_name": "Mei",
        "sender_user_id": office.mei.id,
        "content": "Find three suppliers",
        "created_at": sent_at,
        "local_time": message["local_time"],
        "attachments": [],
        "occasion": message["occasion"] | {"cause": "chat", "outside": False, "public": False, "task_id": None},
        "on_behalf_of": office.mei.id,
        "resumes": None,
        "exposed": False,
        "history": [
            {
                "role": "user",
                "content": "Find three suppliers",
                "sender_name": "Mei",
                "created_at": sent_at,
                "occasion": message["occasion"],
            }
        ],
    }
    assert reply["relationships"] == [
        {"name": "Mei", "type": "human", "role": "supervisor", "description": "", "channels": ["web"]}
    ]
    assert await gateway.post("/report", message_id=run, result="Found three.") == {"status": "ok"}
    assert (await events.until("run.ended"))["outcome"] == "answered"
    assert await office.mei.transcript() == [("user", "Find three suppliers"), ("assistant", "Found three.")]
    assert (await gateway.request("POST", "/heartbeat")).json() == {"status": "ok", "agent_id": scout.id}


async def test_history_is_the_last_ten_messages_and_ends_with_the_current_one(office, scout):
    for number in range(6):
        await scout.gateway.post("/report", message_id=await office.mei.sends(scout, f"q{number}"), result=f"a{number}")
    await office.mei.sends(scout, "current")
    await office.mei.sends(scout, "next")

    current, following = await inbox(scout)

    assert " ".join(item["content"] for item in current["history"]) == "a1 q2 a2 q3 a3 q4 a4 q5 a5 current"
    assert (current["history"][0]["role"], current["history"][0]["sender_name"]) == ("assistant", "Scout")
    assert following["history"][-1]["content"] == "next"


async def test_a_report_is_stored_once_and_only_for_the_agents_own_message(office, scout):
    rival = await office.manager.hires("Rival", host="external")
    run = await office.mei.sends(scout, "hi")

    def report(agent=scout, **changes):
        return agent.gateway.status("POST", "/report", {"message_id": run, "result": "Hello."} | changes)

    assert await report(rival) == await report(message_id=str(uuid4())) == 404
    assert await report(result="") == await report(result=" \n") == 422
    assert await asyncio.gather(report(), report(), report()) == [200] * 3
    assert await report(result="Something else.") == 409
    assert await office.mei.transcript() == [("user", "hi"), ("assistant", "Hello.")]


async def test_a_stopped_message_is_not_handed_out_and_takes_no_report(office, scout):
    run = await office.mei.sends(scout, "hi")

    await office.mei.post(f"{office.mei.conversation}/stop")

    assert await inbox(scout) == []
    assert await scout.gateway.status("POST", "/report", {"message_id": run, "result": "Late."}) == 409


async def test_a_leased_message_is_handed_to_one_poll_only(office, scout):
    run = await office.mei.sends(scout, "hi")
    await office.sql("UPDATE runs SET lease_until = now() + '1 hour' WHERE id = $1", run)
    assert await inbox(scout) == []
    await office.sql("UPDATE runs SET lease_until = now() WHERE id = $1", run)
    started = time.monotonic()

    polls = await asyncio.gather(*(inbox(scout) for _ in range(4)))

    lapses = (time.monotonic() - started) // float(office.server.settings["STAFFROOM_LEASE_SECONDS"])
    assert 1 <= sum(map(len, polls)) <= 1 + lapses


async def test_a_message_that_is_never_reported_comes_back_even_to_a_waiting_poll(office, scout):
    run = await office.mei.sends(scout, "hi")
    first = await inbox(scout)

    assert await inbox(scout, wait=50) == first

    await office.mei.waits_for(run, "queued")
    await scout.gateway.post("/report", message_id=run, result="Sorry for the wait.")
    assert await inbox(scout) == []


async def test_a_heartbeat_renews_the_leases_that_it_names(office, scout):
    named, other = await office.mei.sends(scout, "one"), await office.mei.sends(scout, "two")
    await inbox(scout)
    await office.sql("UPDATE runs SET lease_until = '2000-01-01' WHERE agent_id = $1", scout.id)

    await scout.gateway.post("/heartbeat", working_on=[named])

    renewed = await office.sql(
        "SELECT id::text FROM runs WHERE lease_until > created_at AND id = ANY($1)", [named, other]
    )
    assert [row[0] for row in renewed] == [named]


async def test_a_long_poll_ends_when_a_message_comes_and_only_the_newest_takes_it(office, scout):
    assert await inbox(scout, wait=0.05) == []
    ghost, poll = await waiting_poll(office, scout), await waiting_poll(office, scout)

    run = await office.mei.sends(scout, "hi")

    assert [message["id"] for message in (await poll).json()["messages"]] == [run]
    assert not ghost.done()
    ghost.cancel()


async def test_an_agent_is_online_while_it_polls_and_away_once_it_hangs_up(office, scout):
    assert await device(office, scout) == dict.fromkeys(("last_seen", "hostname", "version")) | {
        "has_key": True,
        "online": False,
    }
    poll = await waiting_poll(office, scout)
    assert (await device(office, scout))["online"]
    events = await office.mei.listens()

    poll.cancel()

    await events.until("agents.changed")
    assert not (await device(office, scout))["online"]
    await scout.gateway.post("/heartbeat")
    assert (await device(office, scout))["online"]


async def test_an_agent_that_falls_silent_is_soon_away(office, scout):
    await inbox(scout, wait=0.01)

    async def is_away():
        return not (await device(office, scout))["online"]

    await eventually(is_away)


async def test_a_new_key_ends_the_old_one_and_keeps_the_inbox(office, scout):
    poll = await waiting_poll(office, scout)

    renewed = await office.manager.post(f"/agents/{scout.id}/key")

    assert (await poll).status_code == 401
    run = await office.mei.sends(scout, "hi")
    assert await scout.gateway.status("GET", "/poll") == 401
    scout.gateway.headers = {"x-api-key": renewed["api_key"]}
    assert [message["id"] for message in await inbox(scout)] == [run]

    await office.manager.delete(f"/agents/{scout.id}/key")

    assert await scout.gateway.status("POST", "/report", {"message_id": run, "result": "Hello."}) == 401
    assert not (await device(office, scout))["has_key"]
    assert await office.mei.status("POST", f"/agents/{scout.id}/key") == 403
    assert await office.manager.status("POST", f"/agents/{office.analyst.id}/key") == 409


async def test_an_external_key_opens_nothing_that_is_a_laptops(scout):
    assert await scout.gateway.status("POST", f"/laptop/approvals/{uuid4()}/decision", {"approve": True}) == 403
    assert await scout.gateway.status("POST", "/laptop/poll", {"installation": str(uuid4())}) == 403
    assert await scout.gateway.status("GET", "/laptop/mirrors") == 403


async def test_the_set_up_guide_is_for_the_keys_own_agent_in_its_language(office, scout):
    path = f"/setup-guide/{scout.id}"

    english = await scout.gateway.get(path)
    chinese = (await scout.gateway.request("GET", path, headers={"accept-language": "zh-CN,en;q=0.8"})).json()

    assert english.keys() == chinese.keys() == {"skill_filename", "skill_content", "heartbeat_addition"}
    assert f"{office.server.url}/api/gateway" in english["skill_content"]
    assert "inbox" in english["heartbeat_addition"]
    assert "收件箱" in chinese["skill_content"]
    assert "收件箱" in chinese["heartbeat_addition"]
    assert scout.key not in str(english)
    assert await scout.gateway.status("GET", f"/setup-guide/{office.analyst.id}") == 403


async def test_a_laptops_polls_and_reports_do_not_block_each_other(office):
    laptop = await office.manager.hires("Laptop", host="desktop")
    installation = await connect(laptop)
    run = await office.manager.sends(laptop, "Work")

    for number in range(1, 31):
        step = {"number": number, "run_id": run, "body": {"kind": "replied", "text": "Working."}}
        await asyncio.gather(
            laptop.gateway.post("/laptop/poll", installation=installation, holding=[run], wait=0.001),
            laptop.gateway.post("/laptop/report", installation=installation, steps=[step]),
        )

    assert len(await office.manager.lines()) == 31


async def test_an_empty_poll_hides_nothing_that_happens_after_it(office, scout):
    async def after_an_empty_poll(change):
        assert await inbox(scout) == await inbox(scout) == []
        await change
        return await scout.gateway.request("GET", "/poll")

    related = office.manager.post("/relationships", agent_id=scout.id, participant_id=office.mei.id, kind="colleague")
    assert [other["name"] for other in (await after_an_empty_poll(related)).json()["relationships"]] == ["Mei"]

    [message] = (await after_an_empty_poll(office.mei.sends(scout, "Hello"))).json()["messages"]
    await scout.gateway.post("/report", message_id=message["id"], result="Hello.")

    assert (await after_an_empty_poll(office.manager.delete(f"/agents/{scout.id}/key"))).status_code == 401
