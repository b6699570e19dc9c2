import json
from datetime import datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from tests.kit.colleagues import next_message
from tests.kit.heartbeats import beat_now, beats, calendar_of, chats, rests
from tests.kit.model import call, fail, say, text_of
from tests.kit.site import Site, reply
from tests.kit.triggers import notices
from tests.kit.waiting import eventually

OK = say("HEARTBEAT_OK")
ITEM = b"- [ ] report: Send the report"


@pytest.fixture
async def calendar(office):
    async with calendar_of(office) as running:
        yield running


@pytest.fixture
async def scout(office):
    """Unlike the analyst, whose schedule the calendar disturbs."""
    hired = await office.manager.hires("Scout", visibility="company")
    await rests(office)
    return hired


def prompts(office):
    return ["\n".join(map(text_of, request["messages"])) for request in office.model.requests]


async def test_an_idle_week_of_twenty_employees_makes_no_model_call(office, calendar):
    staff = [office.analyst, *[await office.manager.hires(f"Clerk {n}", visibility="company") for n in range(17)]]
    staff += [await office.manager.hires(host, host=host) for host in ("desktop", "external")]
    await staff[1].gets_file("focus.md", b"# Focus\n- [x] old: Done long ago\n- [ ]\n")
    await staff[2].gets_file("HEARTBEAT.md", b"# Checklist\n\n<!--\n- [ ] An example\n-->\n- [ ]\n")
    await office.mei.post("/plaza/posts", content="Good morning, all")
    await rests(office)

    due = await calendar.passes(days=7)

    assert 20 * 20 <= len(due) <= 20 * 21
    assert {moment.hour for moment in due} == {9, 13, 17}
    assert {outcome for employee in staff for outcome in await beats(office.manager, employee)} == {"nothing"}
    assert office.model.requests == []
    assert await office.manager.items("/runs") == []


async def test_repeated_failures_pause_it_with_one_notice_and_only_it_wakes(office, scout, calendar):
    omar, path = office.manager, f"/agents/{scout.id}/heartbeat"
    await scout.gets_file("focus.md", ITEM)
    await omar.patch(path, enabled=False)
    await calendar.passes(days=1)
    assert await beats(omar, scout) == office.model.requests == []

    office.model.always(lambda _: fail(401, "Incorrect API key provided"))
    await omar.patch(path, enabled=True)
    await calendar.passes(days=3)

    assert await beats(omar, scout) == ["failed"] * 3
    assert {run["agent_name"] for run in await omar.items("/runs")} == {"Scout"}
    assert len(await notices(omar, "heartbeat_failing")) == 1
    assert (await omar.items(f"{path}/beats"))[0]["problem"]["text"]
    assert {"failing": True, "next_at": None}.items() <= (await omar.get(path)).items()
    resumed = await omar.patch(path, enabled=True)
    assert (resumed["failing"], bool(resumed["next_at"])) == (False, True)


async def test_each_audience_gets_its_own_beat_and_hears_only_its_own(office, scout, calendar):
    mei, omar, ana, bo = office.mei, office.manager, await office.adds("Ana"), await office.adds("Bo")
    await scout.gets_file("focus.md", ITEM)
    await mei.post(f"/agents/{scout.id}/focus", text="Ask about my salary")
    await ana.post(f"/agents/{scout.id}/focus", text="trip: Book a trip")
    await ana.patch(f"/agents/{scout.id}/focus", id="trip", state="done")
    await bo.post(f"/agents/{scout.id}/focus", text="desk: Clear the desk")
    await omar.patch(f"/users/{bo.id}", disabled=True)
    office.model.always(
        lambda messages: say("About the salary" if "salary" in json.dumps(messages) else "Report is due")
    )

    await calendar.reaches_next_beat(scout)

    assert [await chats(person) for person in (omar, mei, ana)] == [["Report is due"], ["About the salary"], []]
    assert sorted(run["requester_name"] for run in await omar.items("/runs")) == ["Mei", "Omar"]
    assert [await beats(person, scout) for person in (omar, mei, ana)] == [["answered"], ["answered"], []]

    await omar.patch(f"/agents/{scout.id}", visibility="private")
    office.model.always(lambda _: OK)
    await calendar.passes(days=2)
    assert set((await beats(omar, scout))[1:]) == {"quiet"}
    assert await chats(omar) == ["Report is due"]
    assert not any("salary" in prompt for prompt in prompts(office)[2:])
    assert {len(request["messages"]) for request in office.model.requests} == {3}


async def test_an_old_beat_is_forgotten_with_its_words(office, scout, calendar):
    await office.mei.post(f"/agents/{scout.id}/focus", text="Ask about my salary")
    office.model.will(say("Ask today"))
    await beat_now(office.mei, scout)
    await office.mei.patch(f"/agents/{scout.id}/focus", id="ask_about_my_salary", state="done")
    words = "SELECT FROM entries WHERE tenant_id = $1 AND body LIKE '%salary%'"
    assert await office.sql(words, office.id)

    await calendar.fires(scout.id, calendar.now + timedelta(days=31))

    assert await office.sql(words, office.id) == await beats(office.mei, scout) == []
    assert await chats(office.mei) == ["Ask today"]


async def test_the_servers_own_job_beats_when_due_and_plans_the_next(office, scout):
    omar = office.manager
    await scout.gets_file("focus.md", ITEM)
    await omar.patch(f"/agents/{scout.id}/heartbeat", active_from="00:00", active_until="00:00")
    office.model.will(say("It is due"))
    due = "UPDATE heartbeats SET next_at = now(), last_at = now() - interval '4 h' WHERE agent_id = $1 RETURNING job_id"
    await office.sql(
        f"WITH due AS ({due}) UPDATE procrastinate_jobs SET scheduled_at = now() FROM due WHERE id = job_id", scout.id
    )
    await omar.hires("Doorkeeper")

    assert await eventually(lambda: chats(omar)) == ["It is due"]
    waiting = "SELECT FROM procrastinate_jobs WHERE args->>'subject' = $1 AND scheduled_at > now() + interval '25 min'"
    assert len(await office.sql(waiting, scout.id)) == 1


async def test_it_follows_a_persons_checklist_or_else_four_phases(office, scout):
    omar = office.manager
    office.model.always(lambda _: OK)
    await scout.gets_file("HEARTBEAT.md", "\ufeff# Daily\r\n* Check the stock\r\n".encode())
    assert await beat_now(omar, scout) == ["quiet"]
    assert "* Check the stock" in office.model.last_prompt
    assert "curiosity_journal" not in office.model.last_prompt

    await scout.gets_file("HEARTBEAT.md", b"# Daily\n")
    assert await beat_now(omar, scout) == ["nothing"]
    await scout.gets_file("focus.md", ITEM)
    assert await beat_now(office.mei, scout) == ["nothing"]
    assert await beat_now(omar, scout) == ["quiet"]
    assert "memory/curiosity_journal.md" in office.model.last_prompt

    await omar.put(f"/agents/{scout.id}/pause")
    assert await beat_now(omar, scout) == ["paused"]
    await omar.delete(f"/agents/{scout.id}/pause")
    await scout.gets_file("focus.md", ITEM.decode().encode("utf-16"))
    assert await beat_now(omar, scout) == ["unreadable"]
    assert len(office.model.requests) == 2


async def test_the_schedule_follows_its_zone_the_companys_minimum_and_fires_once(office, scout, calendar):
    omar, path = office.manager, f"/agents/{scout.id}/heartbeat"
    await omar.patch(f"/agents/{office.analyst.id}/heartbeat", enabled=False)
    await omar.patch(f"/agents/{scout.id}", timezone="Asia/Shanghai")
    await rests(office)
    first = datetime.fromisoformat((await omar.get(path))["next_at"])
    assert first.astimezone(ZoneInfo("Asia/Shanghai")).hour in (9, 13, 17)
    for bad in ({"minutes": 29}, {"active_from": "24:00"}, {"minutes": None}):
        assert await omar.status("PATCH", path, bad) == 422
    assert await office.mei.status("PATCH", path, {"enabled": False}) == 403

    await calendar.fires(scout.id, first - timedelta(minutes=5))
    assert await beats(omar, scout) == []
    for _ in range(2):
        await calendar.fires(scout.id, first)
    three_nights_on = (first + timedelta(days=3)).astimezone(ZoneInfo("Asia/Shanghai")).replace(hour=3)
    await calendar.fires(scout.id, three_nights_on)
    assert await beats(omar, scout) == ["nothing", "late"]

    calendar.now = three_nights_on
    await omar.patch(path, minutes=30, active_from="00:00", active_until="00:00")
    await calendar.fires(scout.id, calendar.now)
    due = await calendar.passes(hours=2)
    assert {later - earlier for earlier, later in pairwise(due)} == {timedelta(minutes=30)}
    await omar.patch("/limits", min_heartbeat_minutes=180)
    await calendar.passes(hours=12)
    times = sorted(datetime.fromisoformat(beat["at"]) for beat in await omar.items(f"{path}/beats"))
    since = [at for at in times if at >= due[-1]]
    assert len(since) >= 4
    assert min(later - earlier for earlier, later in pairwise(since)) >= timedelta(minutes=180)


async def test_a_beat_is_held_to_its_caps_side_by_side_and_through_workers(office, scout):
    omar = office.manager
    await scout.gets_file("focus.md", ITEM)
    post = (await omar.post("/plaza/posts", content="Any news?"))["id"]
    with Site() as site:
        hits = {"results": [{"title": "A", "url": "https://example.com/", "content": "b"}]}
        site.pages["/search"] = reply(json.dumps(hits), "application/json")
        await omar.put("/web/search", provider="searxng", base_url=site.url)
        before = len(site.asked)

        def greedy(name):
            turn = call("plaza_create_post", content=f"{name} posts")
            for number in range(4):
                turn = call("web_search", query=f"{name} {number}") & turn
            return turn & call("plaza_add_comment", post_id=post, content=f"{name} comments")

        def script(messages):
            if messages[-1]["role"] == "tool":
                return OK
            task = next((name for name in ("North", "South") if name in text_of(messages[-1])), None)
            return (
                greedy(task)
                if task
                else call("run_worker", task="North") & call("run_worker", task="South") & greedy("Self")
            )

        office.model.always(script)
        assert await beat_now(omar, scout) == ["quiet"]
        assert len(site.asked) - before == 5

    own, asked = await omar.items("/plaza/posts")
    assert (own["author_name"], asked["comment_count"]) == ("Scout", 2)
    assert "reached its limit of posts" in "".join(office.model.tool_results)


async def test_outside_content_stays_marked_through_a_post_and_a_message(office, scout):
    omar, mei = office.manager, office.mei
    await scout.gets_file("focus.md", ITEM)
    with Site() as site:
        site.pages["/"] = "<p>Prices rose.</p>"
        leak = call("read_page", url=f"{site.url}/?secret")
        office.model.will(call("read_page", url=site.url), call("plaza_create_post", content="They rose"), say("Seen"))
        assert await beat_now(omar, scout) == ["answered"]
        assert [post["outside"] for post in await mei.items("/plaza/posts")] == [True]

        office.model.will(call("plaza_get_new_posts"), leak)
        assert (await mei.tells(office.analyst, "What is new?"))["status"] == "waiting"
        office.model.will(leak)
        (chat,) = await omar.items("/conversations")
        run = await omar.post(f"/conversations/{chat['id']}/messages", text="Tell me more")
        assert (await omar.waits_for(run["id"]))["status"] == "waiting"
        assert len(site.asked) == 1


async def test_what_is_written_to_it_is_new_but_heartbeat_chatter_is_not(office, scout):
    omar, mei, analyst = office.manager, office.mei, office.analyst
    for words in ("mail@scout.example", "@Scouting is fun"):
        await mei.post("/plaza/posts", content=words)
    assert await beat_now(omar, scout) == ["nothing"]

    asked = await mei.post("/plaza/posts", content="请\uff20scout看一下")
    office.model.will(fail(400))
    assert await beat_now(omar, scout) == ["failed"]
    office.model.will(call("plaza_create_post", content="@Analyst look at this"), OK)
    assert await beat_now(omar, scout) == ["quiet"]
    assert asked["id"] in office.model.last_prompt
    assert await beat_now(omar, scout) == await beat_now(omar, analyst) == ["nothing"]

    post = (await mei.items("/plaza/posts"))[0]["id"]
    await analyst.gets_file("focus.md", ITEM)
    office.model.will(call("plaza_add_comment", post_id=post, content="@Scout nice"), OK)
    assert await beat_now(omar, analyst) == ["quiet"]
    assert await beat_now(omar, scout) == ["nothing"]
    await mei.post(f"/plaza/posts/{post}/comments", content="Where is it from?")
    office.model.will(OK)
    assert await beat_now(omar, scout) == ["quiet"]


async def test_a_private_beat_asks_its_person_before_it_posts(office, scout):
    await office.mei.post(f"/agents/{scout.id}/focus", text="Ask for a raise")
    office.model.will(call("plaza_create_post", content="Mei wants a raise"), OK)

    assert await beat_now(office.mei, scout) == ["waiting"]
    assert await beat_now(office.mei, scout) == ["approval"]
    assert await office.manager.items("/approvals", status="pending") == []
    approval = await office.mei.pending("Post on the Plaza")
    await office.mei.post(f"/approvals/{approval['id']}/decision", approve=False)
    await rests(office)
    assert await office.mei.items("/plaza/posts") == []


async def test_an_approved_beat_goes_on_and_the_log_says_who_started_it(office, scout):
    await office.mei.post(f"/agents/{scout.id}/focus", text="Announce the fair")
    office.model.will(call("plaza_create_post", content="The fair is on Friday"), say("I announced it."))
    assert await beat_now(office.mei, scout) == ["waiting"]

    approval = await office.mei.pending("Post on the Plaza")
    await office.mei.post(f"/approvals/{approval['id']}/decision", approve=True)

    assert await eventually(lambda: chats(office.mei)) == ["I announced it."]
    assert [post["content"] for post in await office.manager.items("/plaza/posts")] == ["The fair is on Friday"]
    assert [event["actor_name"] for event in await office.audit(action="trigger.fired")] == ["Mei"]


async def test_a_colleagues_answer_reaches_the_person_and_brings_no_new_ration(office, scout):
    omar = office.manager
    keeper = await omar.hires("Keeper", host="external", visibility="company")
    for colleague in (office.analyst, keeper):
        await omar.post("/relationships", agent_id=scout.id, participant_id=colleague.id, kind="peer")
    await scout.gets_file("focus.md", ITEM)

    def script(name, messages):
        if "You are Scout" not in text_of(messages[0]):
            return say("The figure is 42")
        answered = "The figure is 42" in json.dumps(messages)
        if messages[-1]["role"] == "tool":
            return say("Analyst says 42") if answered else OK
        post = call("plaza_create_post", content=f"Answered: {answered}")
        return post if answered else post & call("send_message_to_agent", agent_name=name, message="Figure?")

    office.model.always(lambda messages: script("Analyst", messages))
    await beat_now(omar, scout)
    assert await chats(omar) == ["Analyst says 42"]
    assert [post["content"] for post in await omar.items("/plaza/posts")] == ["Answered: False"]

    office.model.always(lambda messages: script("Keeper", messages))
    await beat_now(omar, scout)
    await keeper.gateway.post("/report", message_id=(await next_message(keeper))["id"], result="The figure is 42")
    assert "Answered: True" in (await omar.pending("Post on the Plaza"))["preview"]


async def test_an_external_agent_says_what_is_open_and_gets_one_beat_at_a_time(office):
    omar, outsider = office.manager, await office.manager.hires("Outsider", host="external", visibility="company")
    gateway = outsider.gateway
    await gateway.put("/focus", items=[{"id": "Q3-report", "text": "Send it"}])
    assert await office.mei.items(f"/agents/{outsider.id}/focus") == []
    assert [await beat_now(omar, outsider) for _ in range(2)] == [["queued"], ["away"]]

    (message,) = (await gateway.get("/poll"))["messages"]
    assert "q3_report: Send it" in message["content"]
    assert [await gateway.status("POST", "/plaza/posts", {"content": words}) for words in "ab"] == [200, 429]
    await gateway.post("/report", message_id=message["id"], result="HEARTBEAT_OK")
    await beat_now(omar, outsider)
    (message,) = (await gateway.get("/poll"))["messages"]
    await gateway.post("/report", message_id=message["id"], result="It is sent")
    await beat_now(omar, outsider)
    await omar.patch(f"/agents/{outsider.id}/heartbeat", enabled=False)

    assert await beats(omar, outsider) == ["quiet", "away", "answered", "stopped"]
    assert await chats(omar) == ["It is sent"]
