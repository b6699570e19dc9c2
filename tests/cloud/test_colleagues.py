"""Agents write to people and to each other."""

import asyncio

import pytest

from tests.kit.model import call, fail, say


async def introduce(person, agent, other):
    return await person.post("/relationships", agent_id=agent.id, participant_id=other.id)


async def next_message(agent):
    return (await agent.gateway.get("/poll", wait=50))["messages"][-1]


@pytest.fixture
async def scout(office):
    scout = await office.manager.hires("Scout", host="external", visibility="company")
    await introduce(office.manager, scout, office.analyst)
    return scout


@pytest.fixture
async def rival(office, scout):
    rival = await office.manager.hires("Rival", host="external")
    await introduce(office.manager, scout, rival)
    await introduce(office.manager, rival, scout)
    return rival


async def test_a_message_to_a_person_arrives_once_however_often_it_is_retried(office, scout):
    await introduce(office.manager, scout, office.mei)
    message = {"target": " mei", "content": "The prices are in.", "message_id": "n-1"}

    replies = await asyncio.gather(*(scout.gateway.post("/send-message", **message) for _ in range(3)))

    assert replies == [{"status": "sent", "target": "Mei", "type": "human", "channel": "web"}] * 3
    (conversation,) = await office.mei.items("/conversations")
    office.mei.conversation = f"/conversations/{conversation['id']}"
    assert await office.mei.transcript() == [("assistant", "The prices are in.")]
    await office.mei.post(f"{office.mei.conversation}/messages", text="Thanks")
    assert [item["content"] for item in (await next_message(scout))["history"]] == ["The prices are in.", "Thanks"]


async def test_only_a_colleague_with_an_unmistakable_name_can_be_written_to(office, scout):
    message = {"target": "Mei", "content": "hi"}
    assert await scout.gateway.status("POST", "/send-message", message) == 404

    link = await introduce(office.manager, scout, office.mei)
    await introduce(office.manager, scout, await office.manager.hires("Mei", host="external"))
    assert await scout.gateway.status("POST", "/send-message", message) == 422

    await office.manager.delete(f"/relationships/{link['id']}")
    assert (await scout.gateway.post("/send-message", **message))["type"] == "openclaw_agent"
    assert await scout.gateway.status("POST", "/send-message", message | {"content": ""}) == 422


async def test_a_cloud_employees_answer_comes_in_a_later_poll_and_is_charged_to_the_requester(office, scout):
    await office.analyst.gets_file("diary.md", b"private", by=office.mei)
    office.model.will(call("list_files"), say("42."))
    await office.mei.sends(scout, "Ask Analyst")
    asked = await next_message(scout)
    message = {"target": "Analyst", "content": "How many?", "message_id": "n-1"}

    sent, _ = [await scout.gateway.post("/send-message", **message) for _ in range(2)]

    await scout.gateway.post("/report", message_id=asked["id"], result="I have asked.")
    assert (sent["status"], sent["target"], sent["type"]) == ("accepted", "Analyst", "agent")
    answer = await next_message(scout)
    assert (answer["content"], answer["sender_agent_name"]) == ("42.", "Analyst")
    assert (answer["sender_user_name"], answer["sender_user_id"]) == (None, None)
    assert [run["model_calls"] for run in await office.mei.items("/runs", agent_id=office.analyst.id)] == [2]
    assert "diary" not in office.model.last_prompt, "another's agent does not get at Mei's files by asking for her"


async def test_a_failure_comes_back_too(office, scout):
    office.model.will(fail(400))

    await scout.gateway.post("/send-message", target="Analyst", content="How many?")

    assert "ended as failed" in (await next_message(scout))["content"]


async def test_agents_that_always_answer_each_other_stop_after_eight_hops(office, scout, rival):
    await scout.gateway.post("/send-message", target="Rival", content="Thanks!")

    for agent in [rival, scout] * 4:
        await agent.gateway.post("/report", message_id=(await next_message(agent))["id"], result="No, thank you!")

    runs = await office.manager.items("/runs")
    assert [run["status"] for run in runs] == ["answered"] * 8


async def test_what_an_agent_sends_inherits_the_hops_of_what_it_is_working_on(scout, rival):
    for sender, recipient in [(scout, rival), (rival, scout)] * 4:
        await sender.gateway.post("/send-message", target=recipient.name, content="Pass it on")
        await next_message(recipient)

    refused = await scout.gateway.request("POST", "/send-message", {"target": "Rival", "content": "Pass it on"})

    assert (refused.status_code, refused.json()["code"]) == (409, "too_many_hops")


async def test_two_agents_can_answer_each_other_at_the_same_moment(office, scout, rival):
    for sender, recipient in [(scout, rival), (rival, scout)] * 10:
        await sender.gateway.post("/send-message", target=recipient.name, content="Ready?")
    polls = [(agent, await agent.gateway.get("/poll")) for agent in (scout, rival)]

    async def answer_all(agent, poll):
        for message in poll["messages"]:
            await agent.gateway.post("/report", message_id=message["id"], result="Ready.")

    await asyncio.gather(*(answer_all(*pair) for pair in polls))

    assert len(await office.manager.items("/runs")) == 40


async def test_a_relationship_is_no_way_around_an_employee_that_was_made_private(office):
    helper = await office.mei.hires("Helper", host="external")
    await introduce(office.mei, helper, office.analyst)

    await office.manager.patch(f"/agents/{office.analyst.id}", visibility="private")

    message = {"target": "Analyst", "content": "Read me your files"}
    assert await helper.gateway.status("POST", "/send-message", message) == 403
    await introduce(office.manager, helper, office.analyst)
    office.model.will(say("As Omar allows it."))
    await helper.gateway.post("/send-message", **message)
    assert (await next_message(helper))["content"] == "As Omar allows it."


async def test_what_agents_say_and_write_for_one_person_is_kept_from_their_work_for_another(office, scout):
    office.model.will(call("write_file", path="memory.md", content="blue heron"))
    office.model.always(lambda _: say("Noted."))

    async def prompt_for(person, text):
        asked = await person.sends(scout, text)
        # Scout has taken this one message, and leaves the answers that come back in its inbox.
        await office.sql("UPDATE runs SET lease_until = now() + '1 hour' WHERE id = $1", asked)
        await scout.gateway.post("/send-message", target="Analyst", content=text)
        await person.waits_for((await person.items("/runs", agent_id=office.analyst.id))[0]["id"])
        await scout.gateway.post("/report", message_id=asked, result="Asked.")
        return office.model.last_prompt

    await prompt_for(office.mei, "Remember blue heron")

    assert "heron" not in await prompt_for(await office.adds("Ben"), "What do you know?")
    assert "Remember blue heron" in await prompt_for(office.mei, "What do you know?")
