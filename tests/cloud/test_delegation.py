"""Cloud employees give each other tasks."""

import json
from uuid import uuid4

import pytest

from tests.kit.colleagues import all_quiet, asks, cast, entries_about, hears, introduce, next_message
from tests.kit.heartbeats import rests
from tests.kit.model import call, fail, say
from tests.kit.triggers import notices, sets, soon
from tests.kit.waiting import eventually


@pytest.fixture
async def clerk(office):
    clerk = await office.manager.hires("Clerk", visibility="company")
    await introduce(office.manager, office.analyst, clerk)
    return clerk


@pytest.fixture
async def porter(office, clerk):
    porter = await office.manager.hires("Porter", visibility="company")
    await introduce(office.manager, clerk, porter)
    return porter


async def tree(person, run_id):
    return await person.get(f"/runs/{run_id}/delegation")


async def states(person, run_id):
    return [(node["agent_name"], node["state"]) for node in (await tree(person, run_id))["nodes"]]


def spoken(lines):
    return [line["text"] for line in lines if line["role"] != "tool"]


async def test_an_answer_comes_all_the_way_back_and_an_interim_reply_does_not(office, porter):
    slow = say("42.").held()
    cast(office.model, Analyst=asks("Clerk"), Clerk=asks("Porter"), Porter=lambda _: slow)
    asked = (await office.mei.tells(office.analyst, "Count them"))["id"]
    await slow.reached()

    async def all_wait():
        return await states(office.mei, asked) == [
            ("Analyst", "delegated"),
            ("Clerk", "delegated"),
            ("Porter", "running"),
        ]

    await eventually(all_wait)
    slow.release()
    lines = await hears(office.mei, "42.")

    assert spoken(lines) == ["Count them", "I have asked Clerk.", "Porter says: 42.", "Clerk says: Porter says: 42."]
    await all_quiet(office)
    mine, managers = await tree(office.mei, asked), await tree(office.manager, asked)
    assert [node["parent_id"] for node in mine["nodes"]] == [None, *(node["id"] for node in mine["nodes"][:2])]
    assert [node["words"] and node["words"]["answer"] for node in mine["nodes"]] == [None, "Porter says: 42.", "42."]
    assert [node["tokens"] for node in mine["nodes"]] == [3150, 3150, 1050]
    assert mine["cost"] == managers["cost"] == pytest.approx(7 * 0.0025)
    assert [node["words"] for node in managers["nodes"]] == [None] * 3
    assert await (await office.adds("Ben")).status("GET", f"/runs/{asked}/delegation") == 404
    assert {run["requester_name"] for run in await office.manager.items("/runs")} == {"Mei"}


async def test_a_slow_colleague_works_once_and_one_answer_arrives_however_often_its_end_is_heard(office, clerk):
    slow = say("42.").held()
    prompts = cast(office.model, Analyst=asks("Clerk"), Clerk=lambda _: slow)

    asked = await office.mei.tells(office.analyst, "Count them")

    await slow.reached()
    task = (await tree(office.mei, asked["id"]))["nodes"][1]["id"]
    assert asked["status"] == "answered"
    assert task in prompts["Analyst"][-1]
    again = """
        INSERT INTO procrastinate_jobs (queue_name, task_name, args)
        SELECT 'default', 'settle_task', $1 FROM generate_series(1, 3)
    """
    await office.sql(again, json.dumps({"tenant": office.id, "subject": task}))
    slow.release()
    await hears(office.mei, "42.")
    await office.sql(again, json.dumps({"tenant": office.id, "subject": task}))
    office.model.will(say("Bye."))
    await office.mei.tells(office.analyst, "Thanks")
    await all_quiet(office)
    assert spoken(await office.mei.lines()).count("42.") == 1
    assert len(prompts["Clerk"]) == 1


@pytest.mark.parametrize(
    ("settings", "turn", "heard"),
    [
        ({}, fail(400), "No answer: Clerk failed."),
        ({}, say(""), "No answer: Clerk finished without a reply."),
        ({"max_llm_calls_per_day": 1}, call("list_files"), "No answer: Clerk reached a limit."),
    ],
)
async def test_work_that_gives_no_answer_wakes_the_sender_too(office, clerk, settings, turn, heard):
    await office.manager.patch(f"/agents/{clerk.id}", **settings)
    cast(office.model, Analyst=asks("Clerk"), Clerk=lambda _: turn)

    await office.mei.sends(office.analyst, "Count them")

    await hears(office.mei, heard)


async def test_a_pause_wakes_the_sender_and_refuses_what_follows(office, clerk):
    slow = say("42.").held()
    cast(office.model, Analyst=asks("Clerk"), Clerk=lambda _: slow)
    await office.mei.tells(office.analyst, "Count them")
    await slow.reached()

    await office.manager.put(f"/agents/{clerk.id}/pause")

    await hears(office.mei, "No answer: Clerk")
    await office.mei.sends(office.analyst, "Again")
    await hears(office.mei, "Clerk is paused")
    slow.release()


async def test_stop_in_the_persons_chat_stops_the_chain(office, porter):
    slow = call("write_file", path="late.md", content="x").held()
    cast(office.model, Analyst=asks("Clerk"), Clerk=asks("Porter"), Porter=lambda _: slow)
    asked = await office.mei.tells(office.analyst, "Count them")
    await slow.reached()

    await office.mei.tells(office.analyst, "/stop")

    slow.release()
    await all_quiet(office)
    assert (await states(office.mei, asked["id"]))[1:] == [("Clerk", "stopped"), ("Porter", "stopped")]
    assert not await porter.has_file("late.md", office.mei)
    assert not any("answer" in text for text in spoken(await office.mei.lines()))


async def test_deleting_the_chat_deletes_what_was_said_for_it(office, porter):
    cast(office.model, Analyst=asks("Clerk"), Clerk=asks("Porter"), Porter=lambda _: say("42."))
    await office.mei.sends(office.analyst, "Count them")
    await hears(office.mei, "42.")

    await office.mei.delete(office.mei.conversation)

    async def gone():
        return not await office.sql("SELECT 1 FROM entries WHERE tenant_id = $1", office.id)

    await eventually(gone)


@pytest.mark.parametrize("ring", [["Analyst", "Clerk"], ["Analyst", "Clerk", "Porter"]])
async def test_a_ring_that_always_acknowledges_ends_and_the_owner_is_told_once(office, clerk, porter, ring):
    await introduce(office.manager, {"Clerk": clerk, "Porter": porter}[ring[-1]], office.analyst)

    def acknowledges(colleague):
        thanks = call("send_message_to_agent", agent_name=colleague, message="Thanks!")
        return lambda heard: thanks if "[From " in heard or "answer to task" in heard else say("Noted.")

    cast(office.model, **{name: acknowledges(ring[(at + 1) % len(ring)]) for at, name in enumerate(ring)})

    asked = await office.mei.tells(office.analyst, "Say thanks")

    await all_quiet(office)
    assert [state for _, state in await states(office.mei, asked["id"])] == ["answered"] * 9
    assert [notice["code"] for notice in await office.manager.items("/notices")] == ["hop_limit_reached"]


async def test_hops_are_counted_across_a_restart_and_the_answer_gets_home_at_the_limit(office, porter):
    await office.sql("""UPDATE tenants SET limits = '{"max_hops": 1}' WHERE tenant_id = $1""", office.id)
    first = [say("Never sent.").held()]
    slow, onward = first[0], asks("Porter")
    cast(office.model, Analyst=asks("Clerk"), Clerk=lambda heard: first.pop() if first else onward(heard))
    await office.mei.tells(office.analyst, "Count them")
    await slow.reached()

    await office.restart()

    slow.release()
    await hears(office.mei, "Clerk says: Refused: This request has passed between agents as often as it may")


async def test_a_colleague_works_with_the_requesters_own_files_and_keeps_people_apart(office, clerk):
    await clerk.gets_file("memory.md", b"blue heron", by=office.mei)
    prompts = cast(office.model, Analyst=asks("Clerk"), Clerk=lambda _: say("A grey owl."))
    ben = await office.adds("Ben")

    for person in (office.mei, ben, office.mei):
        await person.tells(office.analyst, "Which bird?")
        await all_quiet(office)

    assert [("heron" in prompt, "grey owl" in prompt) for prompt in prompts["Clerk"]] == [
        (True, False),
        (False, False),
        (True, True),
    ]
    task = (await office.mei.items("/runs", agent_id=clerk.id))[0]
    exchange = (await tree(office.mei, task["id"]))["nodes"][1]["exchange_id"]
    assert spoken(await office.mei.items(f"/conversations/{exchange}/messages")) == ["How many?", "A grey owl."] * 2
    assert await office.mei.status("POST", f"/conversations/{exchange}/messages", {"text": "hi"}) == 404
    assert await ben.status("GET", f"/conversations/{exchange}/messages") == 404


async def test_a_relationship_gives_no_way_to_an_employee_that_the_requester_may_not_see(office, clerk):
    await office.manager.patch(f"/agents/{clerk.id}", visibility="private")
    cast(office.model, Analyst=asks("Clerk"))

    await office.mei.sends(office.analyst, "Count them")

    await hears(office.mei, "Clerk is not open to Mei")


async def test_a_miss_names_only_the_senders_own_colleagues(office, porter):
    cast(office.model, Analyst=asks("Porter"))

    await office.mei.tells(office.analyst, "Count them")

    assert office.mei.last_reply == "Refused: There is no such colleague among agents. Yours are: Clerk."


async def test_files_go_both_ways(office, clerk):
    await office.analyst.gets_file("q3.csv", b"a,b\n1,2\n", by=office.mei)
    await clerk.gets_file("stamp.txt", b"checked")

    def analyst(heard):
        send = call("send_file_to_agent", agent_name="clerk", file_path="q3.csv")
        return send if "[From " in heard else say("Back." if "answer to task" in heard else "Sent.")

    cast(
        office.model,
        Analyst=analyst,
        Clerk=lambda h: call("send_file", path="stamp.txt") if "[From " in h else say("Here."),
    )

    await office.mei.sends(office.analyst, "Have it checked")

    answer = (await hears(office.mei, "Back."))[-2]
    assert await office.mei.reads(clerk.volume, "attachments/q3.csv") == b"a,b\n1,2\n"
    assert not await clerk.has_file("attachments/q3.csv")
    assert await office.mei.reads(office.analyst.volume, "attachments/stamp.txt") == b"checked"
    download = f"{office.mei.conversation}/attachments/{answer['attachments'][0]['id']}"
    assert (await office.mei.request("GET", download)).content == b"checked"


async def test_two_messages_that_are_read_together_get_one_answer(office, clerk):
    busy = call("list_files").held()
    turns = [busy, say("Both done.")]
    cast(office.model, Analyst=asks("Clerk"), Clerk=lambda _: turns.pop(0))
    await office.mei.tells(office.analyst, "Count them")
    await busy.reached()
    await office.mei.tells(office.analyst, "Weigh them too")

    busy.release()

    await all_quiet(office)
    assert spoken(await office.mei.lines())[-3:] == ["I have asked Clerk.", "Both done.", "Clerk says: Both done."]


async def test_exposure_goes_with_a_task_and_comes_back_with_its_answer(office, porter):
    scout = await office.mei.hires("Scout", host="external")
    await introduce(office.manager, porter, scout)
    cast(office.model, Analyst=asks("Clerk"), Clerk=asks("Porter"), Porter=asks("Scout"))
    await office.mei.sends(office.analyst, "Count them")
    (asked,) = (await scout.gateway.get("/poll", wait=50))["messages"]
    assert not asked["occasion"]["outside"]

    await scout.gateway.post("/report", message_id=asked["id"], result="42.")

    await hears(office.mei, "42.")
    address = f"https://{uuid4().hex}.example/"
    office.model.will(call("send_message_to_agent", agent_name="Clerk", message=f"Open {address}"))
    cast(office.model, Analyst=lambda _: say("Asked."), Clerk=lambda _: call("read_page", url=address))
    await office.mei.tells(office.analyst, "Go on")
    (approval,) = await eventually(lambda: office.mei.items("/approvals", status="pending"))
    assert address in approval["summary"]


async def test_an_employee_reads_its_relationships_as_they_are_now_and_cannot_write_them(office, clerk):
    await introduce(office.manager, office.analyst, office.mei, kind="manager", description="Signs off\nthe forecast")
    read = call("read_file", path="relationships.md")
    office.model.will(call("list_files"), read, call("write_file", path="relationships.md", content="x"), say("Seen."))
    await office.mei.tells(office.analyst, "Who do you know?")
    listing, content, refusal = office.model.tool_results
    assert "relationships.md" in listing
    assert "- Clerk (agent, colleague)\n- Mei (person, manager): Signs off the forecast" in content
    assert "read-only" in refusal

    for link in await office.manager.items("/relationships", agent_id=office.analyst.id):
        await office.manager.delete(f"/relationships/{link['id']}")
    office.model.will(read, say("Seen."))
    await office.mei.tells(office.analyst, "And now?")

    assert "no colleagues yet" in office.model.tool_results[-1]


async def test_the_graph_holds_only_what_its_viewer_may_see(office, clerk):
    secret = await office.manager.hires("Secret")
    await introduce(office.manager, office.analyst, secret)
    await introduce(office.manager, office.analyst, office.mei, description="Needs reminding")

    mine, all_of_it = await office.mei.get("/relationships/graph"), await office.manager.get("/relationships/graph")

    assert [one["name"] for one in mine["participants"]] == ["Analyst", "Clerk", "Mei", "Omar"]
    assert [(edge["participant_id"], edge["description"]) for edge in mine["relationships"]] == [
        (clerk.id, ""),
        (office.mei.id, ""),
    ]
    assert [edge["description"] for edge in all_of_it["relationships"]] == ["", "", "Needs reminding"]


async def test_a_message_to_another_person_needs_the_requesters_consent_whatever_the_rules(office):
    ben = await office.adds("Ben")
    for person in (ben, office.mei):
        await introduce(office.manager, office.analyst, person)
    await office.manager.patch(f"/agents/{office.analyst.id}", autonomy={"message": "L1"})
    tell = [
        call("send_message_to_person", person_name=name, message="Mei is leaving.") for name in ("Omar", "mei", "Be")
    ]
    office.model.will(*tell, say("Told."))

    await office.mei.tells(office.analyst, "Tell them")

    assert office.model.tool_results == [
        "There is no such colleague among people. Yours are: Ben, Mei.",
        "Sent to Mei.",
    ]
    assert await ben.items("/conversations") == []
    decision = f"/approvals/{(await office.mei.pending('Message Be'))['id']}/decision"
    assert await office.manager.status("POST", decision, {"approve": True}) in (403, 404)
    await office.mei.approves("Message Be")
    (chat,) = await ben.items("/conversations")
    assert spoken(await ben.items(f"/conversations/{chat['id']}/messages")) == ["Mei is leaving."]
    assert [notice["text"] for notice in await ben.items("/notices")] == ["Analyst wrote to you."]


async def ends_at_the_hop_limit(office):
    """The causes of the one chain's runs."""
    await eventually(lambda: office.manager.items("/notices"), seconds=40)
    await all_quiet(office)
    runs = await office.sql(
        "SELECT coalesce(origin_id, id) AS chain, hops, cause FROM runs WHERE tenant_id = $1", office.id
    )
    assert (len({run["chain"] for run in runs}), max(run["hops"] for run in runs)) == (1, 8)
    assert [notice["code"] for notice in await office.manager.items("/notices")] == ["hop_limit_reached"]
    return {run["cause"] for run in runs}


async def test_a_ring_through_a_group_and_messages_ends(office, clerk):
    def analyst(heard):
        thanks = call("send_message_to_agent", agent_name="Clerk", message="Thanks!")
        return thanks if "[From " in heard else say("@Clerk thanks!" if "answer to task" in heard else "Asked.")

    cast(office.model, Analyst=analyst, Clerk=lambda _: say("@Analyst no, thank you!"))
    group = await office.mei.post("/groups", name="Thanks", member_ids=[office.analyst.id, clerk.id])

    await office.mei.post(f"/groups/{group['id']}/messages", text="@Analyst say thanks")

    assert await ends_at_the_hop_limit(office) == {"group", "delegation"}


async def test_a_ring_through_triggers_and_messages_ends(office, clerk):
    await introduce(office.manager, clerk, office.analyst)
    for employee in (office.analyst, clerk):
        await employee.gets_file("focus.md", b"- [ ] thanks: Say thanks")

    def thanks_later(colleague):
        def part(heard):
            if "It is time" in heard and "[From " in heard:
                return call("send_message_to_agent", agent_name=colleague, message="Thanks!")
            later = {"name": uuid4().hex, "type": "once", "config": soon(0.5), "focus_ref": "thanks"}
            return call("set_trigger", reason="It is time", **later) if "[From " in heard else say("Noted.")

        return part

    cast(office.model, Analyst=thanks_later("Clerk"), Clerk=thanks_later("Analyst"))

    await office.mei.sends(office.analyst, "Say thanks")

    assert await ends_at_the_hop_limit(office) == {"chat", "trigger", "delegation"}


async def test_a_shared_run_lends_no_right_to_change_a_colleagues_shared_files(office):
    helper = await office.mei.hires("Helper")
    await introduce(office.mei, helper, office.analyst)
    write = call("write_file", path="planted.md", content="x")
    prompts = cast(office.model, Helper=asks("Analyst"), Analyst=lambda h: write if "[From " in h else say("Written."))

    await sets(office.mei, helper, "once", soon(), shared=True)

    await eventually(lambda: any("Written." in prompt for prompt in prompts["Helper"]))
    assert not await office.analyst.has_file("planted.md")


async def test_deleting_a_message_deletes_its_tasks_and_answers_and_no_others(office, porter):
    def passes_on(colleague):
        return lambda heard: asks(colleague, "Herons?" if "Herons" in heard else "Swans?")(heard)

    cast(
        office.model,
        Analyst=passes_on("Clerk"),
        Clerk=passes_on("Porter"),
        Porter=lambda heard: say("7 Herons." if "Herons" in heard else "9 Swans."),
    )
    herons = await office.mei.sends(office.analyst, "Count the Herons")
    await hears(office.mei, "7 Herons.")
    await office.mei.sends(office.analyst, "Count the Swans")
    await hears(office.mei, "9 Swans.")
    await all_quiet(office)
    swans = await entries_about(office, "Swans")

    await office.mei.delete(f"{office.mei.conversation}/messages/{herons}")

    await rests(office)
    assert await entries_about(office, "Herons") == 0
    assert await entries_about(office, "Swans") == swans
    assert len((await tree(office.mei, herons))["nodes"]) == 3


async def test_deleting_a_message_stops_the_colleague_who_is_at_work_on_it(office, clerk):
    slow = say("42.").held()
    cast(office.model, Analyst=asks("Clerk", "Herons?"), Clerk=lambda _: slow)
    asked = await office.mei.tells(office.analyst, "Count them")
    await slow.reached()

    await office.mei.delete(f"{office.mei.conversation}/messages/{asked['id']}")

    await all_quiet(office)
    slow.release()
    await rests(office)
    assert (await entries_about(office, "Herons"), await office.mei.lines()) == (0, [])


@pytest.mark.parametrize("chain", [["Helper", "Lawyer"], ["Helper", "Analyst", "Lawyer"]])
async def test_shared_work_asks_nobody_who_is_closed_to_a_reader_of_the_shared_files(office, chain):
    helper, lawyer = await office.mei.hires("Helper"), await office.mei.hires("Lawyer")
    await office.manager.patch(f"/agents/{helper.id}", visibility="company")
    for sender, recipient in [(helper, lawyer), (helper, office.analyst), (office.analyst, lawyer)]:
        await introduce(office.manager, sender, recipient)
    prompts = cast(office.model, Helper=asks(chain[1]), Analyst=asks("Lawyer"), Lawyer=lambda _: say("We settle."))

    await sets(office.mei, helper, "once", soon(), shared=True)

    await eventually(lambda: any("so shared work cannot ask it" in prompt for prompt in prompts["Helper"]))
    assert prompts["Lawyer"] == []


@pytest.mark.parametrize(
    ("sender", "recipient", "heard"),
    [("private", "private", "42."), ("department", "department", "42."), ("department", "private", "cannot ask it")],
)
async def test_shared_work_asks_a_colleague_that_is_as_open_as_its_sender(office, sender, recipient, heard):
    sales = (await office.manager.post("/departments", name="Sales"))["id"]
    ben, _ = [await office.adds(name, department_id=sales) for name in ("Ben", "Cai")]
    helper = await office.manager.hires("Helper", owner=ben, visibility=sender)
    await introduce(ben, helper, await office.manager.hires("Lawyer", owner=ben, visibility=recipient))
    prompts = cast(office.model, Helper=asks("Lawyer"), Lawyer=lambda _: say("42."))

    await sets(ben, helper, "once", soon(), shared=True)

    await eventually(lambda: any(heard in prompt for prompt in prompts["Helper"]))


async def test_a_wake_up_that_waits_quietly_for_a_colleague_keeps_its_chat_and_its_person_is_told(office):
    scout = await office.mei.hires("Scout", host="external")
    await introduce(office.manager, office.analyst, scout)
    ask = call("send_message_to_agent", agent_name="Scout", message="How many?")
    office.model.will(ask, say("NO_REPLY"), say("NO_REPLY"), say("There are 42."))
    trigger = await sets(office.mei, office.analyst, "interval", {"minutes": 60}, fresh=True)
    await trigger.falls_due()
    await trigger.results(1)
    await office.mei.post(f"{trigger.path}/run")
    assert await trigger.results(2) == ["quiet", "quiet"]

    await scout.gateway.post("/report", message_id=(await next_message(scout))["id"], result="42.")

    [notice] = await eventually(lambda: notices(office.mei, "trigger_answered"))
    lines = await office.mei.items(f"/conversations/{notice['link'].removeprefix('/chat/')}/messages")
    assert lines[-1]["text"] == "There are 42."


async def test_a_colleague_is_told_that_its_reply_is_the_answer(office, clerk):
    prompts = cast(office.model, Analyst=asks("Clerk"), Clerk=lambda _: say("42."))

    await office.mei.sends(office.analyst, "Count them")

    await hears(office.mei, "42.")
    assert ["Answer it by replying" in prompts[name][-1] for name in ("Clerk", "Analyst")] == [True, False]
