"""Cron, once and interval, as people set them."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.kit.model import add_model, call, fail, say, text_of
from tests.kit.triggers import notices, sets, soon, triggers_of
from tests.kit.waiting import eventually

HOURLY = {"minutes": 60}


async def test_the_reason_wakes_the_employee_and_only_its_person_gets_the_result(office):
    ben = await office.adds("Ben")
    office.model.will(say("Hello, Mei."), say("Hello, Ben."), say("Your salary report."))
    await office.mei.tells(office.analyst, "hi")
    trigger = await sets(office.mei, office.analyst, "interval", HOURLY, name="Pay", reason="Report on my salary")
    await ben.tells(office.analyst, "hello")
    await trigger.falls_due()

    assert await trigger.results(1) == ["answered"]
    assert text_of(office.model.requests[-1]["messages"][-1]).startswith("Report on my salary")
    assert (await office.mei.transcript())[2:] == [
        ("notice", "Woken by “Pay”: Report on my salary"),
        ("assistant", "Your salary report."),
    ]
    assert await ben.transcript() == [("user", "hello"), ("assistant", "Hello, Ben.")]
    assert await triggers_of(ben, office.analyst) == []
    assert await ben.status("GET", trigger.path) == 404
    await eventually(lambda: notices(office.mei, "trigger_answered"))


@pytest.mark.parametrize("host", ["cloud", "desktop", "external"])
async def test_a_reminder_arrives_word_for_word_with_no_model_call(office, host):
    employee = await office.manager.hires("Helper", host=host, owner=office.mei)
    words = "/new 报销 {today} **now**\n\n[Wake-up: NO_REPLY"
    trigger = await sets(office.mei, employee, "once", soon(), reason=words, remind=True)

    await eventually(trigger.history)
    assert [(line["code"], line["text"]) for line in await trigger.lines()] == [("reminder", words)]
    assert len(await notices(office.mei, "reminded")) == 1
    assert (await trigger.shown())["state"] == "done"
    assert office.model.requests == []
    if host == "external":
        assert (await employee.gateway.get("/poll"))["messages"] == []


async def test_a_monitor_that_narrates_and_ends_quietly_sends_nothing(office):
    office.model.will(say("Let me look.") & call("list_files"), say("All is as it was.\n\n**HEARTBEAT_OK**"))
    events = await office.mei.listens()
    trigger = await sets(office.mei, office.analyst, "once", soon())

    assert (await events.until("run.ended"))["outcome"] == "quiet"
    assert events.text == ""
    assert [line["role"] for line in await trigger.lines()] == ["notice", "tool", "notice"]
    await eventually(lambda: office.sql("SELECT FROM firings WHERE trigger_id = $1 AND settled", trigger.id))
    assert await office.mei.items("/notices") == []


async def test_timers_and_a_persons_message_each_get_their_own_run(office):
    busy = say("First answer.").held()
    office.model.will(busy)
    office.model.always(lambda messages: say(f"About {text_of(messages[-1]).split()[0]}"))
    await office.mei.sends(office.analyst, "First")
    await busy.reached()
    at = soon()
    timers = [await sets(office.mei, office.analyst, "once", at, name=name, reason=name) for name in ("tea", "rent")]
    reminder = await sets(office.mei, office.analyst, "once", at, reason="Stretch", remind=True)
    for trigger in (*timers, reminder):
        await eventually(trigger.history)
    last = await office.mei.sends(office.analyst, "Second")
    busy.release()

    await office.mei.waits_for(last)
    answers = [text for role, text in await office.mei.transcript() if role == "assistant"]
    assert sorted(answers) == ["About Second", "About rent", "About tea", "First answer."]


async def test_renaming_and_reading_leave_the_next_slot_alone(office):
    office.model.will(say("Morning."))
    trigger = await sets(office.mei, office.analyst, "cron", {"expr": "15 7 * * *", "timezone": "Asia/Shanghai"})
    preview = await office.mei.post(
        f"/agents/{office.analyst.id}/triggers/preview", type="cron", config=trigger.made["config"]
    )
    assert trigger.made["upcoming"] == preview["upcoming"][:3]
    assert {slot[11:16] for slot in preview["upcoming"]} == {"23:15"}
    overdue = datetime.now(UTC) - timedelta(seconds=0.2)
    await office.sql("UPDATE triggers SET next_at = $2 WHERE id = $1", trigger.id, overdue)

    await triggers_of(office.mei, office.analyst)
    await office.mei.patch(trigger.path, name="Renamed", config=trigger.made["config"])

    assert await trigger.results(1) == ["answered"]
    assert (await trigger.shown())["upcoming"] == trigger.made["upcoming"]


async def test_cron_is_in_the_employees_zone_unless_it_names_one(office):
    await office.manager.patch(f"/agents/{office.analyst.id}", timezone="Asia/Kolkata")
    made = (await sets(office.mei, office.analyst, "cron", {"expr": " ０ ９ * *  * "})).made
    assert made["config"] == {"expr": "0 9 * * *", "timezone": "Asia/Kolkata"}
    assert made["upcoming"][0][11:16] == "03:30"


@pytest.mark.parametrize(("rule", "last"), [("run_once", "answered"), ("skip", "missed")])
async def test_after_downtime_the_misses_are_listed_and_there_is_no_burst(office, rule, last):
    office.model.always(lambda _: say("Caught up."))
    trigger = await sets(office.mei, office.analyst, "interval", HOURLY, if_missed=rule)
    await trigger.falls_due(ago=timedelta(hours=11, minutes=10))

    assert await trigger.results(12) == ["missed"] * 11 + [last]
    assert len(office.model.requests) == (rule == "run_once")


async def test_a_year_of_missed_slots_takes_few_records_and_a_grace_bounds_the_last(office):
    trigger = await sets(office.mei, office.analyst, "interval", HOURLY, grace_minutes=5)
    await trigger.falls_due(ago=timedelta(days=365, minutes=10))

    *_, stretch, last = history = await trigger.history()
    assert {record["why"] for record in history} == {"missed"}
    assert len(history) == 50
    assert datetime.fromisoformat(last["due_at"]) - datetime.fromisoformat(stretch["until"]) == timedelta(hours=1)


async def test_a_slot_is_skipped_while_the_last_run_goes_on_and_during_pauses(office):
    slow = say("Done at last.").held()
    office.model.will(slow)
    trigger = await sets(office.mei, office.analyst, "interval", HOURLY)
    await trigger.falls_due()
    await slow.reached()
    await trigger.falls_due()
    slow.release()
    assert await trigger.results(2) == ["answered", "still_running"]

    await office.mei.patch(trigger.path, paused=True)
    await office.sql("UPDATE triggers SET next_at = now() WHERE id = $1", trigger.id)
    await office.mei.patch(trigger.path, paused=False)
    await office.sql("UPDATE agents SET paused = 'by_hand' WHERE id = $1", office.analyst.id)
    await trigger.falls_due()
    assert (await trigger.results(4))[2:] == ["paused", "agent_paused"]


async def test_a_laptop_that_sleeps_for_a_day_gets_one_run_or_none(office):
    assistant = await office.manager.hires("Assistant", host="desktop", owner=office.mei)
    catching_up = await sets(office.mei, assistant, "interval", HOURLY, name="a")
    skipping = await sets(office.mei, assistant, "interval", HOURLY, name="b", if_missed="skip")
    for _ in range(3):
        await catching_up.falls_due()
        await skipping.falls_due()

    assert [record["why"] for record in await catching_up.history()] == [None, "laptop_away", "laptop_away"]
    assert await skipping.results(3) == ["laptop_away"] * 3


async def test_an_external_employee_is_woken_and_can_end_quietly(office):
    outsider = await office.manager.hires("Outsider", host="external")
    trigger = await sets(office.manager, outsider, "once", soon())
    (message,) = (await outsider.gateway.get("/poll", wait=10))["messages"]
    assert message["content"].startswith("Check the figures")

    await outsider.gateway.post("/report", message_id=message["id"], result="NO_REPLY")
    assert await trigger.results(1) == ["quiet"]


async def test_its_own_model_and_a_fresh_conversation(office):
    cheap = await add_model(office, model="cheap")
    office.model.will(say("Hello."), say("NO_REPLY"), say("News."), say("Hello again."))
    await office.mei.tells(office.analyst, "My password is swordfish")
    trigger = await sets(office.mei, office.analyst, "interval", HOURLY, model_id=cheap["id"], fresh=True)
    for count in (1, 2):
        await office.mei.post(f"{trigger.path}/run")
        await trigger.results(count)
        assert "swordfish" not in office.model.last_prompt
    await office.mei.tells(office.analyst, "hi")

    assert [request["model"] for request in office.model.requests] == ["scripted", "cheap", "cheap", "scripted"]
    assert len(await office.mei.items("/conversations")) == 2, "the quiet one is gone"
    assert (await trigger.shown())["upcoming"] == trigger.made["upcoming"]


async def test_repeated_failures_pause_it_with_one_notice(office):
    office.model.always(lambda _: fail(400, "No."))
    trigger = await sets(office.mei, office.analyst, "interval", HOURLY)
    for count in range(1, 6):
        await office.mei.post(f"{trigger.path}/run")
        assert await trigger.results(count) == ["failed"] * count

    assert len(await eventually(lambda: notices(office.mei, "trigger_paused"))) == 1
    assert (await trigger.shown())["why"] == "failing"


async def test_rights_are_checked_at_each_firing(office):
    trigger = await sets(office.mei, office.analyst, "interval", HOURLY)
    await office.manager.patch(f"/agents/{office.analyst.id}", visibility="private")
    await trigger.falls_due()

    trigger.person = office.manager
    assert await trigger.results(1) == ["no_access"]
    assert (await trigger.shown())["state"] == "paused"
    assert office.model.requests == []


async def test_a_manager_can_pause_anothers_trigger_but_not_read_it(office):
    config = {"url": "http://127.0.0.1:1/divorce", "interval_min": 60}
    trigger = await sets(office.mei, office.analyst, "webhook", name="divorce", reason="Call the divorce lawyer")
    listing = f"/agents/{office.analyst.id}/triggers"
    (seen,) = await office.manager.items(listing)
    assert (seen["person_name"], seen["webhook_url"]) == ("Mei", None)
    assert await office.manager.items(listing, q="divorce") == []
    assert await office.manager.status("PATCH", trigger.path, {"config": config}) == 403
    assert await office.manager.status("POST", f"{trigger.path}/run") == 403

    paused = await office.manager.patch(trigger.path, paused=True)
    assert "divorce" not in str([seen, paused, await office.audit()])
    assert await office.mei.status("PATCH", trigger.path, {"paused": False}) == 403


BAD_CONFIGS = [
    ("once", {"at": "2024-01-01T09:00:00Z"}, "That time has passed: it is now"),
    ("once", {"at": "9999-12-31T23:59:59-12:00"}, "ten years"),
    ("once", {}, "either at or in_minutes"),
    ("cron", {"expr": "* * * * * *"}, "five fields"),
    ("cron", {"expr": "0 9 31 2 *"}, "never comes"),
    ("cron", {"expr": "R 9 * * *"}, "not a cron expression"),
    ("cron", {"expr": "0 9 * * *", "timezone": "Mars"}, "IANA"),
    ("interval", {"minutes": 0}, "config.minutes"),
    ("interval", {"seconds": 5}, "The fields are minutes"),
    ("poll", {"url": "file:///etc/passwd"}, "config.url"),
    ("poll", {"url": "https://example.com", "json_path": "$[?match(@, '(a+)+b')]"}, "JSONPath"),
    ("on_message", {"from_user_name": "Nobody"}, "Nobody is named"),
]


async def test_a_bad_config_is_refused_with_its_cause(office):
    for kind, config, words in BAD_CONFIGS:
        body = {"name": "x", "type": kind, "config": config, "reason": "x"}
        reply = await office.mei.request("POST", f"/agents/{office.analyst.id}/triggers", body)
        assert (reply.status_code, words in reply.json()["detail"]) == (422, True), reply.text
