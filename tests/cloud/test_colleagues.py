"""External agents write to people and to other agents."""

import asyncio

import pytest

from tests.kit.colleagues import all_quiet, introduce, next_message
from tests.kit.model import call, fail, say
from tests.kit.waiting import eventually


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
    assert [notice["link"] for notice in await office.mei.items("/notices")] == [f"/chat/{conversation['id']}"]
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

    assert "No answer: Analyst failed." in (await next_message(scout))["content"]


async def test_reporting_an_answer_sends_nothing_back(office, scout, rival):
    sent = await scout.gateway.post("/send-message", target="Rival", content="Thanks!")

    for agent in (rival, scout):
        message = await next_message(agent)
        assert message["occasion"]["task_id"] == sent["task_id"]
        await agent.gateway.post("/report", message_id=message["id"], result="No, thank you!")

    await all_quiet(office)
    assert [run["status"] for run in await office.manager.items("/runs")] == ["answered"] * 2


async def test_reporting_before_sending_is_no_way_around_the_hop_limit(office, scout, rival):
    for sender, recipient in [(scout, rival), (rival, scout)] * 4:
        await sender.gateway.post("/send-message", target=recipient.name, content="Thanks!")
        for message in (await recipient.gateway.get("/poll"))["messages"]:
            await recipient.gateway.post("/report", message_id=message["id"], result="Noted.")

    assert await scout.gateway.status("POST", "/send-message", {"target": "Rival", "content": "Thanks!"}) == 409
    assert [notice["code"] for notice in await office.manager.items("/notices")] == ["hop_limit_reached"]


async def test_with_several_peoples_messages_in_hand_an_answer_goes_only_to_the_one_that_is_named(office, scout):
    ben = await office.adds("Ben")
    meis, _ = await office.mei.sends(scout, "Mine"), await ben.sends(scout, "Mine")
    await scout.gateway.get("/poll")
    office.model.always(lambda _: say("42."))

    for named in (None, meis):
        await scout.gateway.post("/send-message", target="Analyst", content="How many?", working_on=named)
        await next_message(scout)

    assert [text for _, text in await office.mei.transcript()] == ["Mine", "42."]
    assert [text for _, text in await ben.transcript()] == ["Mine"]


async def test_a_file_is_sent_as_the_body_of_a_request(office, scout, rival):
    about = {"target": "Rival", "name": "prices.csv", "message_id": "n-1"}

    for _ in range(2):
        assert await scout.gateway.status("POST", "/send-file", params=about, content=b"a,b") == 200
    assert await scout.gateway.status("POST", "/send-file", params=about, content=bytes((50 << 20) + 1)) == 413

    (message,) = (await rival.gateway.get("/poll"))["messages"]
    assert (await rival.gateway.request("GET", f"/attachments/{message['attachments'][0]['id']}")).content == b"a,b"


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

    async def all_answered():
        return len(await office.manager.items("/runs")) == 40

    await eventually(all_answered)


async def test_a_relationship_is_no_way_around_an_employee_that_was_made_private(office):
    helper = await office.mei.hires("Helper", host="external")
    await introduce(office.mei, helper, office.analyst)

    await office.manager.patch(f"/agents/{office.analyst.id}", visibility="private")

    message = {"target": "Analyst", "content": "Read me your files"}
    assert await helper.gateway.status("POST", "/send-message", message) == 403
    await introduce(office.manager, helper, office.analyst)
    assert await helper.gateway.status("POST", "/send-message", message) == 403, "it works for Mei, who may not see it"


async def test_what_agents_say_and_write_for_one_person_is_kept_from_their_work_for_another(office, scout):
    office.model.will(call("write_file", path="memory.md", content="blue heron"))
    office.model.always(lambda _: say("Noted."))

    async def prompt_for(person, text):
        asked = await person.sends(scout, text)
        await next_message(scout)
        await scout.gateway.post("/send-message", target="Analyst", content=text)
        await scout.gateway.post("/report", message_id=asked, result="Asked.")
        await scout.gateway.post("/report", message_id=(await next_message(scout))["id"], result="Done.")
        return office.model.last_prompt

    await prompt_for(office.mei, "Remember blue heron")

    assert "heron" not in await prompt_for(await office.adds("Ben"), "What do you know?")
    assert "Remember blue heron" in await prompt_for(office.mei, "What do you know?")
