"""Every pairing of hosts, and what is particular to a laptop."""

import asyncio
import random
from contextlib import asynccontextmanager
from uuid import UUID, uuid4

import pytest
from keyring.backends import fail

from staffroom_desktop.engine.engine import Engine
from staffroom_desktop.engine.enrolment import enrol
from staffroom_desktop.engine.home import Home
from staffroom_shared.agent.window import Window
from tests.kit.colleagues import all_quiet, asks, cast, entries_about, hears, introduce, next_message
from tests.kit.model import call, say
from tests.kit.triggers import sets, soon
from tests.kit.waiting import eventually

HOSTS = ["cloud", "desktop", "external"]


@pytest.fixture
def hire(office, tmp_path, monkeypatch):
    """A laptop's engine runs in this process, which saves starting one for each pairing."""
    monkeypatch.setattr("keyring.core._keyring_backend", fail.Keyring())

    @asynccontextmanager
    async def running(employee):
        monkeypatch.setenv("STAFFROOM_API_KEY", employee.key)
        home = Home.open(tmp_path / employee.name)
        await enrol(home, employee.key, office.server.url)
        async with Engine.open(home) as engine:
            work = asyncio.create_task(engine.run())
            await engine.link.online.wait()
            yield engine
            work.cancel()
            await asyncio.gather(work, return_exceptions=True)

    async def hire(name, host):
        employee = await office.manager.hires(name, host=host, owner=office.mei, visibility="company")
        if host == "desktop":
            employee.app = await office.stack.enter_async_context(running(employee))
        return employee

    hire.running = running
    return hire


async def app_says(employee, chat, words):
    async def said():
        lines = (await employee.app.transcript(chat)).lines
        return lines if any(line.role == "assistant" and words in line.text for line in lines) else None

    return await eventually(said, seconds=40)


@pytest.mark.parametrize("recipient_host", HOSTS)
@pytest.mark.parametrize("sender_host", HOSTS)
async def test_a_task_goes_out_and_its_answer_comes_back(office, hire, sender_host, recipient_host):
    lead, clerk = await hire("Lead", sender_host), await hire("Clerk", recipient_host)
    await introduce(office.mei, lead, clerk)
    cast(office.model, Lead=asks("Clerk"), Clerk=lambda _: say("42."))

    asked = await office.mei.sends(lead, "Count them")

    if sender_host == "external":
        await next_message(lead)
        await lead.gateway.post("/send-message", target="Clerk", content="How many?")
        await lead.gateway.post("/report", message_id=asked, result="I have asked Clerk.")
    if recipient_host == "external":
        task = await next_message(clerk)
        assert (task["sender_agent_name"], task["sender_user_id"], task["content"]) == ("Lead", None, "How many?")
        await clerk.gateway.post("/report", message_id=task["id"], result="42.")
    if sender_host == "external":
        answer = await next_message(lead)
        await lead.gateway.post("/report", message_id=answer["id"], result=f"Clerk says: {answer['content']}")
    await hears(office.mei, "Clerk says: 42.")
    await all_quiet(office)
    assert len(await office.mei.items("/runs")) == 3


async def test_a_chat_in_the_app_gets_its_answer_and_files_and_keeps_its_words(office, hire):
    lead = await hire("Lead", "desktop")
    await introduce(office.mei, lead, office.analyst)
    await office.analyst.gets_file("count.txt", b"42")
    attach = call("send_file", path="count.txt")
    cast(office.model, Lead=asks("Analyst"), Analyst=lambda heard: attach if "[From " in heard else say("42."))
    chat = uuid4()

    await lead.app.say(chat, "Count the herons")

    await app_says(lead, chat, "Analyst says: 42.")
    await all_quiet(office)
    assert (lead.app.home.workspace / "attachments/count.txt").read_bytes() == b"42"
    assert [each.id for each in await lead.app.chats()] == [chat]
    in_the_cloud = str(await office.sql("SELECT body FROM entries WHERE tenant_id = $1", office.id))
    assert "How many?" in in_the_cloud
    assert "heron" not in in_the_cloud
    assert "Analyst says" not in in_the_cloud


async def test_stop_in_the_app_stops_the_colleague(office, hire):
    lead = await hire("Lead", "desktop")
    await introduce(office.mei, lead, office.analyst)
    slow, chat = say("42.").held(), uuid4()
    cast(office.model, Lead=asks("Analyst"), Analyst=lambda _: slow)
    await lead.app.say(chat, "Count them")
    await app_says(lead, chat, "I have asked")

    await lead.app.say(chat, "/stop")

    await all_quiet(office)
    slow.release()
    assert [run["status"] for run in await office.mei.items("/runs", agent_id=office.analyst.id)] == ["stopped"]
    assert (await lead.app.transcript(chat)).lines[-1].text == "Stopped."


async def test_work_for_the_owner_is_the_owners_and_anyone_elses_is_a_guests(office, hire):
    clerk = await hire("Clerk", "desktop")
    await introduce(office.manager, office.analyst, clerk)
    await introduce(office.mei, clerk, office.mei, kind="owner")
    await eventually(lambda: clerk.app.link.badge.colleagues)
    read = call("read_file", path="relationships.md")
    cast(
        office.model,
        Analyst=asks("Clerk"),
        Clerk=lambda heard: read if "[From " in heard else say(" ".join(heard.split())),
    )
    await office.mei.sends(office.analyst, "Who does Clerk know?")
    await hears(office.mei, "Mei (person, owner)")

    await office.manager.sends(office.analyst, "Who does Clerk know?")

    await office.manager.approves("Message Clerk")
    assert (await office.mei.pending("Read relationships.md"))["requester_name"] == "Omar"


async def test_the_largest_file_goes_from_a_laptop_to_a_laptop_and_on_to_an_external_agent(office, hire):
    lead, clerk, scout = await hire("Lead", "desktop"), await hire("Clerk", "desktop"), await hire("Scout", "external")
    await introduce(office.mei, lead, clerk)
    await introduce(office.mei, clerk, scout)
    data = random.Random(1).randbytes(1 << 20) * 50
    (lead.app.home.workspace / "图.bin").write_bytes(data)

    def passes_on(colleague, path):
        send = call("send_file_to_agent", agent_name=colleague, file_path=path)
        return lambda heard: send if "[From " in heard else say("Sent.")

    cast(office.model, Lead=passes_on("Clerk", "图.bin"), Clerk=passes_on("Scout", "attachments/图.bin"))

    await lead.app.say(uuid4(), "Send it")

    (file,) = (await next_message(scout))["attachments"]
    assert (file["name"], (await scout.gateway.request("GET", f"/attachments/{file['id']}")).content) == (
        "图.bin",
        data,
    )
    assert await lead.gateway.status("GET", f"/attachments/{file['id']}") == 404


@pytest.mark.parametrize("whole_chat", [True, False])
async def test_deleting_in_the_app_deletes_the_task_and_its_answer_on_the_server(office, hire, whole_chat):
    lead = await hire("Lead", "desktop")
    await introduce(office.mei, lead, office.analyst)
    cast(office.model, Lead=asks("Analyst", "How many herons?"), Analyst=lambda _: say("42 herons."))
    chat = uuid4()
    await lead.app.say(chat, "Count them")
    lines = await app_says(lead, chat, "Analyst says: 42 herons.")
    await all_quiet(office)
    assert await entries_about(office, "herons") == 3

    await lead.app.erase(chat, None if whole_chat else lines[0].run_id)

    async def gone():
        return not await entries_about(office, "herons") and not (await lead.app.transcript(chat)).lines

    await eventually(gone)


@pytest.mark.parametrize("exposed", [True, False])
async def test_a_chat_that_a_laptops_message_began_is_as_exposed_there_as_the_run_that_wrote_it(office, hire, exposed):
    lead, scout = await hire("Lead", "desktop"), await hire("Scout", "external" if exposed else "cloud")
    await introduce(office.mei, lead, scout)
    await introduce(office.mei, lead, office.mei)
    tell = call("send_message_to_person", person_name="Mei", message="Prices rose")
    cast(
        office.model,
        Lead=lambda heard: tell if "answer to task" in heard else asks("Scout")(heard) if "Go" in heard else say("Ok."),
        Scout=lambda _: say("Up."),
    )
    await lead.app.say(uuid4(), "Go")
    if exposed:
        await scout.gateway.post("/report", message_id=(await next_message(scout))["id"], result="Up.")
    [chat] = await eventually(lambda: office.mei.items("/conversations"))

    await office.mei.waits_for((await office.mei.post(f"/conversations/{chat['id']}/messages", text="Why?"))["id"])

    assert Window.of(await lead.app._store.entries(UUID(chat["id"]))).is_exposed == exposed


async def test_a_laptop_that_is_new_to_a_chat_does_not_take_wake_ups_for_the_persons_words(office, hire):
    lead = await office.manager.hires("Lead", host="desktop", owner=office.mei)
    trigger = await sets(office.mei, lead, "once", soon())
    await lead.gateway.post("/report", message_id=(await next_message(lead))["id"], result="They are fine.")
    chat = (await trigger.shown())["conversation_id"]
    app = await office.stack.enter_async_context(hire.running(lead))
    office.model.will(say("Yes."))

    await office.mei.waits_for((await office.mei.post(f"/conversations/{chat}/messages", text="Sure?"))["id"])

    on_laptop = [(line.role, line.text) for line in (await app.transcript(UUID(chat))).lines]
    assert on_laptop == [(line["role"], line["text"]) for line in await trigger.lines()]
    assert [text for role, text in on_laptop if role == "user"] == ["Sure?"]
