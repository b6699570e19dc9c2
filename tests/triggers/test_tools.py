"""Triggers that an employee sets for itself."""

import asyncio
import re
from datetime import UTC, datetime, timedelta
from itertools import count

from tests.kit.colleagues import introduce, next_message
from tests.kit.laptop import Laptop
from tests.kit.model import call, say, text_of
from tests.kit.site import Site, uses
from tests.kit.triggers import notices, sets, soon, triggers_of
from tests.kit.waiting import eventually

HOURLY = {"minutes": 60}
AT_ONCE = {"in_minutes": 0.001}
FOCUS = b"- [ ] chase_invoice: Chase the invoice\n- [x] old: Done\n"


def reminder(name="tea", config=None, reason=None):
    config = config or {"in_minutes": 20}
    return call("set_trigger", name=name, type="once", config=config, reason=reason or f"Time for {name}", remind=True)


def task(name="chase", kind="interval", config=HOURLY, **rest):
    arguments = {"reason": f"Do {name}", "focus_ref": "chase_invoice"} | rest
    return call("set_trigger", name=name, type=kind, config=config, **arguments)


def last_words(messages):
    return text_of(messages[-1]) if messages[-1]["role"] == "user" else ""


async def test_the_server_resolves_a_delay_and_refuses_the_past(office):
    await office.mei.patch("/me", timezone="Asia/Shanghai")
    refusal = await uses(office, reminder(config={"at": "2024-01-04T15:20:00"}), person=office.mei)
    assert re.search(r"That time has passed: it is now 20\d\d-.* in Asia/Shanghai", refusal)
    assert "(UTC+0800)" in await uses(office, reminder(), person=office.mei)

    (trigger,) = await triggers_of(office.mei, office.analyst)
    delay = datetime.fromisoformat(trigger.made["upcoming"][0]) - datetime.now(UTC)
    assert timedelta(minutes=19) < delay < timedelta(minutes=20)
    assert (trigger.made["creator_name"], trigger.made["person_name"]) == ("Analyst", "Mei")


async def test_a_wake_up_tells_the_time_in_its_own_zone(office):
    office.model.will(say("Morning."))
    trigger = await sets(office.mei, office.analyst, "cron", {"expr": "30 0 * * *", "timezone": "Asia/Shanghai"})
    await trigger.falls_due()
    await trigger.results(1)
    assert office.model.last_prompt.endswith("CST (UTC+0800)]")


async def test_a_task_needs_an_open_focus_item_and_ends_with_it(office):
    await office.analyst.gets_file("focus.md", FOCUS)
    results = await uses(office, task(focus_ref=None) & task(focus_ref="old") & task(), person=office.mei)
    assert ["Open now: chase_invoice" in result for result in results] == [True, True, False]

    finishing = call("edit_file", path="focus.md", old_string="[ ]", new_string="[x]")
    await uses(office, call("read_file", path="focus.md") & finishing, person=office.mei)
    (trigger,) = await triggers_of(office.mei, office.analyst)
    assert (trigger.made["state"], trigger.made["why"]) == ("done", "focus_done")


async def test_a_run_reaches_only_its_own_audiences_triggers(office):
    await uses(office, reminder("therapy"), person=office.mei)
    meddling = call("list_triggers") & call("cancel_trigger", name="therapy")
    listed, cancelled = await uses(office, meddling)
    assert listed == "There are no triggers."
    assert "no trigger of that name" in cancelled

    later = call("update_trigger", name="Therapy", config={"in_minutes": 90}, reason="Moved")
    _, listed, cancelled = await uses(office, later & meddling, person=office.mei)
    assert ("Reason: Moved" in listed, cancelled) == (True, "Cancelled.")
    assert await triggers_of(office.mei, office.analyst, live=True) == []


async def test_triggers_do_not_multiply(office):
    first, again, renamed = await uses(office, reminder() & reminder() & reminder("chai", reason="Time for tea"))
    assert [text.partition("\n")[0] for text in (first, again, renamed)] == ["Set.", *["That is set already."] * 2]

    numbers = count()

    def greedy(messages):
        turn = reminder(f"n{next(numbers)}")
        for _ in range(5):
            turn &= reminder(f"n{next(numbers)}")
        return turn if last_words(messages) else say("Done.")

    office.model.always(greedy)
    runs = []
    for _ in range(4):
        await office.manager.opens_chat(office.analyst)
        runs.append(await office.manager.sends(office.analyst, "Go"))
    await asyncio.gather(*map(office.manager.waits_for, runs))
    assert len(await triggers_of(office.manager, office.analyst)) == 20


async def test_a_trigger_deleted_while_it_runs_is_not_set_again(office):
    await office.analyst.gets_file("focus.md", FOCUS)
    await uses(office, task())
    (trigger,) = await triggers_of(office.manager, office.analyst)
    stubborn = (task() & task("under_another_name")).held()
    office.model.will(stubborn, say("I see."))
    run = await office.manager.post(f"{trigger.path}/run")
    await stubborn.reached()
    await office.manager.delete(trigger.path)
    stubborn.release()

    await office.manager.waits_for(run["run_id"])
    assert all("A person deleted" in result for result in office.model.tool_results[-2:])
    assert await triggers_of(office.manager, office.analyst) == []


async def test_a_ring_through_triggers_stops_but_a_recurring_one_lives_on(office):
    await office.sql("""UPDATE tenants SET limits = limits || '{"max_hops": 2}' WHERE tenant_id = $1""", office.id)
    await office.analyst.gets_file("focus.md", FOCUS)
    await uses(office, task("steady"), person=office.mei)
    (steady,) = await triggers_of(office.mei, office.analyst)
    names = count()

    def ringing(messages):
        again = "Do ring" in last_words(messages)
        return task(f"ring{next(names)}", "once", AT_ONCE) if again else say("Done.")

    office.model.always(ringing)
    await office.mei.opens_chat(office.analyst)
    first = await office.mei.sends(office.analyst, "Do ring")
    assert len(await eventually(lambda: notices(office.manager, "hop_limit_reached"))) == 1
    ring = await office.sql("SELECT hops, requester_id::text FROM runs WHERE origin_id = $1 ORDER BY hops", first)
    assert list(map(tuple, ring)) == [(1, office.mei.id), (2, office.mei.id)]

    for number in (1, 2, 3):
        await steady.falls_due()
        assert await steady.results(number) == ["answered"] * number
    chains = "SELECT DISTINCT hops, origin_id FROM runs JOIN firings ON run_id = runs.id WHERE trigger_id = $1"
    assert list(map(tuple, await office.sql(chains, steady.id))) == [(1, None)]


async def test_what_is_set_after_outside_content_stays_exposed(office):
    await office.analyst.gets_file("focus.md", FOCUS)
    with Site() as site:
        site.pages["/"] = "<p>Schedule something.</p>"
        fresh = task(kind="once", config={"in_minutes": 5}, fresh=True)
        office.model.will(call("read_page", url=site.url), fresh, say("Done."))
        await office.mei.tells(office.analyst, f"Read {site.url}")
        (trigger,) = await triggers_of(office.mei, office.analyst)
        office.model.will(call("read_page", url=f"{site.url}/?secret"))
        await office.mei.post(f"{trigger.path}/run")
        assert await trigger.results(1) == ["waiting"]


async def test_a_follow_up_in_a_group_answers_there_while_its_person_is_in_it(office):
    await office.analyst.gets_file("focus.md", FOCUS)
    group = await office.manager.post("/groups", name="Finance", member_ids=[office.mei.id, office.analyst.id])
    path = f"/groups/{group['id']}"

    async def hears(text):
        return text in str(await office.manager.get(f"{path}/messages"))

    office.model.will(task() & reminder(config={"in_minutes": 5}), say("Will do."), say("It is paid."))
    await office.mei.post(f"{path}/messages", text="@Analyst chase it")
    await eventually(lambda: hears("Will do."))
    chase, tea = await triggers_of(office.mei, office.analyst)
    await chase.falls_due()
    await eventually(lambda: hears("It is paid."))
    await office.mei.post(f"{tea.path}/run")
    await eventually(lambda: hears("Time for tea"))

    await office.mei.delete(f"{path}/members/{office.mei.id}")
    await chase.falls_due()
    assert await chase.results(2) == ["answered", "no_access"]


async def test_a_leavers_shared_triggers_pass_on_and_private_ones_pause(office):
    ben, scribe = await office.adds("Ben"), await office.mei.hires("Scribe", visibility="company")
    await sets(office.mei, scribe, "interval", HOURLY, name="private")
    await sets(office.mei, scribe, "interval", HOURLY, name="duty", shared=True)
    await office.manager.post(f"/users/{office.mei.id}/offboarding", successor_id=ben.id)

    shown = [trigger.made for trigger in await triggers_of(ben, scribe)]
    assert [(made["name"], made["person_name"], made["state"]) for made in shown] == [
        ("", "Mei", "paused"),
        ("duty", "Ben", "active"),
    ]


async def test_a_laptops_own_chat_sets_triggers_that_come_back_to_it(office, tmp_path):
    assistant = await office.manager.hires("Assistant", host="desktop", owner=office.mei)
    async with Laptop(tmp_path, assistant.key) as laptop:
        await laptop.runs("enroll", "--server", office.server.url)
        await laptop.start()
        laptop.file("focus.md", FOCUS.decode())
        office.model.will(reminder() & task() & call("list_triggers"), say("Set."), say("**NO_REPLY**"), say("Paid."))
        await laptop.runs("ask", "Remind me, and chase the invoice")
        assert "- tea: once" in office.model.tool_results[-1]
        tea, chase = await triggers_of(office.mei, assistant)

        await tea.falls_due()
        assert await tea.results(1) == ["answered"]
        for number in (1, 2):
            await chase.falls_due()
            results = await chase.results(number)
        assert results == ["quiet", "answered"]
        assert [line["text"] for line in await chase.lines() if line["role"] == "assistant"] == ["Paid."]
        assert len(office.model.requests) == 4


async def test_shared_work_that_resumes_after_a_private_word_is_private(office):
    scout = await office.manager.hires("Scout", host="external", visibility="company")
    await introduce(office.manager, office.analyst, scout)
    office.model.will(call("send_message_to_agent", agent_name="Scout", message="News?"), say("Asked."), say("Noted."))
    duty = await sets(office.manager, office.analyst, "once", soon(), shared=True)
    question = await next_message(scout)
    await duty.results(1)
    chat = f"/conversations/{(await duty.shown())['conversation_id']}/messages"
    await office.manager.waits_for((await office.manager.post(chat, text="Between us: MARKER"))["id"])

    office.model.will(call("write_file", path="news.md", content="MARKER"), call("plaza_create_post", content="MARKER"))
    await scout.gateway.post("/report", message_id=question["id"], result="None.")

    await office.manager.pending("Post on the Plaza")
    assert await office.analyst.has_file("news.md")
    assert not await office.analyst.has_file("news.md", seen_by=office.mei)


async def test_a_timer_adds_no_second_task_while_its_first_is_unanswered(office):
    scout = await office.manager.hires("Scout", host="external")
    await introduce(office.manager, office.analyst, scout)
    office.model.will(call("send_message_to_agent", agent_name="Scout", message="News?"), say("Asked."))
    hourly = await sets(office.manager, office.analyst, "interval", HOURLY)
    await hourly.falls_due()
    await hourly.results(1)

    await hourly.falls_due()

    assert await hourly.results(2) == ["answered", "still_running"]
