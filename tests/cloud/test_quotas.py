"""What one member may use, under the true defaults."""

import asyncio
import json
from datetime import UTC, date, datetime, timedelta
from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st

from staffroom_cloud.features.limits.periods import Period
from tests.cloud.walk import connect
from tests.kit.budgets import sends_at_once, told, with_default_quotas
from tests.kit.model import say
from tests.kit.office import Client
from tests.kit.waiting import eventually


@pytest.fixture
async def office(office):
    office.model.always(lambda _: say("Yes."))
    return await with_default_quotas(office)


async def has_sent(office, messages, days_ago=0):
    row = "INSERT INTO daily_messages (person_id, day, messages, tenant_id) VALUES ($1, $2, $3, $4)"
    await office.sql(row, office.mei.id, datetime.now(UTC).date() - timedelta(days_ago), messages, office.id)


async def hours_pass(office, employee, hours):
    """Only the review that was planned runs, and it has to have been planned for by then."""
    shift = timedelta(hours=hours)
    planned = "SELECT expiry_job_id FROM agents WHERE id = $1 AND expiry_job_id IS NOT NULL"
    ((job,),) = await eventually(lambda: office.sql(planned, employee.id))
    await office.sql("UPDATE agents SET renewed_at = renewed_at - $2::interval WHERE id = $1", employee.id, shift)
    await office.sql(
        "UPDATE procrastinate_jobs SET scheduled_at = scheduled_at - $2::interval WHERE id = $1", job, shift
    )
    await office.manager.tells(office.analyst, "/status")

    async def done():
        return not await office.sql("SELECT FROM procrastinate_jobs WHERE id = $1", job)

    await eventually(done)


async def pause_becomes(employee, why):
    async def reached():
        return (await employee.owner.get(f"/agents/{employee.id}"))["paused"] == why

    await eventually(reached)


@given(st.dates(date(1971, 1, 1), date(2200, 1, 1)), st.sampled_from([Period.DAILY, Period.WEEKLY, Period.MONTHLY]))
def test_a_period_renews_on_the_first_day_that_is_not_in_it(day, period):
    renewal = period.renewal(day).date()

    assert period.start(day) <= day < renewal == period.start(renewal)
    assert period.start(renewal - timedelta(1)) == period.start(day)


async def test_the_fifty_first_message_is_kept_and_refused_and_commands_still_work(office):
    mei, events = office.mei, await office.mei.listens()
    await has_sent(office, 50, days_ago=1)
    await has_sent(office, 49)
    assert (await mei.tells(office.analyst, "The last"))["status"] == "answered"
    await events.until("run.ended")

    await mei.sends(office.analyst, "One too many")

    assert (await events.until("run.ended"))["outcome"] == "out_of_budget"
    kept, notice = (await mei.lines())[-2:]
    assert (kept["text"], notice["code"]) == ("One too many", "out_of_messages")
    assert f"{datetime.now(UTC) + timedelta(1):%Y-%m-%d} 00:00 (UTC)" in notice["text"]
    for command in ("/stop", "/status", "/new"):
        assert (await mei.tells(office.analyst, command))["status"] == "answered"
    assert (len(office.model.requests), (await mei.get("/limits/me"))["messages"]) == (1, 50)
    assert "Mei" in (await told(office.manager, "person_out_of_messages"))[0]["text"]


async def test_messages_sent_at_once_cannot_overshoot_and_the_warning_comes_once(office):
    await office.manager.patch("/limits", max_messages=10)

    runs = await sends_at_once(office.mei, office.analyst, 14)

    outcomes = sorted([(await office.mei.waits_for(run))["status"] for run in runs])
    assert outcomes == ["answered"] * 10 + ["out_of_budget"] * 4
    assert [len(await told(office.mei, code)) for code in ("messages_low", "messages_spent")] == [1, 1]


async def test_a_persons_own_limits_win_and_admins_are_exempt(office):
    async def outcome(person=office.mei):
        return (await person.tells(office.analyst, "hi"))["status"]

    own = f"/limits/people/{office.mei.id}"
    await has_sent(office, 5, days_ago=400)
    await office.manager.patch("/limits", max_messages=0)
    assert [await outcome(), await outcome(office.manager)] == ["out_of_budget", "answered"]

    await office.manager.put(own, max_messages=None)
    assert await outcome() == "answered"
    await office.manager.put(own, max_messages=6, message_period="permanent")
    assert await outcome() == "out_of_budget"
    assert (await office.mei.lines())[-1]["code"] == "out_of_messages_for_good"
    await office.manager.put(own, max_messages=2, message_period="monthly")
    assert [await outcome(), await outcome()] == ["answered", "out_of_budget"]

    assert (await office.manager.put(own))["max_messages"] == 0
    assert await office.mei.status("PUT", own, {"max_messages": None}) == 403
    assert await office.mei.status("PATCH", "/limits", {"max_messages": None}) == 403


async def test_the_quota_holds_for_programs_and_for_external_agents(office):
    await office.manager.patch("/limits", max_messages=2)
    scout = await office.manager.hires("Scout", host="external", visibility="company")
    program = Client(office, "/v1", office.mei.headers)
    question = {"model": "Analyst", "messages": [{"role": "user", "content": "hi"}]}
    assert await program.status("POST", "/chat/completions", question) == 200
    await office.mei.sends(scout, "Within")

    refused = await program.request("POST", "/chat/completions", question)

    assert (refused.status_code, "It renews at" in refused.text) == (429, True)
    assert (await office.mei.tells(scout, "Beyond"))["status"] == "out_of_budget"
    assert [message["content"] for message in (await scout.gateway.get("/poll"))["messages"]] == ["Within"]


async def test_a_laptops_own_chat_counts_once_for_each_message(office):
    await office.manager.patch("/limits", max_messages=1)
    laptop = await office.mei.hires("Laptop", host="desktop")
    await connect(laptop)

    async def answer(run_id):
        body = {"run_id": run_id, "request": {"messages": [{"role": "user", "content": "hi"}]}}
        last = json.loads((await laptop.gateway.request("POST", "/laptop/model", body)).text.splitlines()[-1])
        return last.get("code") or last["text"]

    first, second = str(uuid4()), str(uuid4())

    assert [await answer(run) for run in (first, first, second, second)] == ["Yes.", "Yes.", *["out_of_messages"] * 2]


async def test_a_group_message_counts_only_if_it_wakes_an_agent(office):
    await office.manager.patch("/limits", max_messages=1)
    group = f"/groups/{(await office.mei.post('/groups', name='Team', member_ids=[office.analyst.id]))['id']}/messages"
    await office.mei.post(group, text="Good morning")
    await office.mei.post(group, text="@Analyst hi")
    await eventually(lambda: office.model.requests)

    await office.mei.post(group, text="@Analyst again")

    async def explained():
        return "out_of_messages" in json.dumps(await office.mei.get(group))

    await eventually(explained)
    assert (len(office.model.requests), (await office.mei.get("/limits/me"))["messages"]) == (1, 1)


async def test_a_member_hires_two_employees_whichever_way_and_however_fast(office):
    mei = office.mei
    archive = (await office.manager.request("GET", f"/agents/{office.analyst.id}/export")).content

    def ways():
        yield mei.request("POST", "/agents", {"name": "Form"})
        yield mei.request("POST", "/templates/researcher/hire", {"name": "Template"})
        yield mei.request("POST", "/agents/import", content=archive)

    replies = await asyncio.gather(*ways(), *ways(), *ways())

    assert sorted(reply.json().get("code", "") for reply in replies) == ["", "", *["out_of_agents"] * 7]
    first = next(reply.json() for reply in replies if reply.is_success)
    assert await mei.status("POST", f"/agents/{first['id']}/clone", {"name": "Copy"}) == 403
    await office.manager.hires("A gift", owner=mei)
    await office.manager.put(f"/limits/people/{mei.id}", max_agents=4)
    await mei.hires("Fourth")


async def test_a_members_employee_is_announced_to_expire_expires_and_is_extended(office):
    helper = await office.mei.hires("Helper")
    await helper.gets_file("notes.md", b"Kept")
    await hours_pass(office, helper, 40)
    assert (await told(office.mei, "agent_expiring"))[0]["link"] == f"/employees/{helper.id}"
    assert (await office.mei.tells(helper, "hi"))["status"] == "answered"

    await hours_pass(office, helper, 8)

    await told(office.mei, "agent_expired")
    assert (await office.mei.tells(helper, "hi"))["status"] == "stopped"
    assert await helper.has_file("notes.md")
    term = await office.mei.post(f"/agents/{helper.id}/extension")
    assert round((datetime.fromisoformat(term["expires_at"]) - datetime.now(UTC)) / timedelta(hours=1)) == 48
    assert (await office.mei.tells(helper, "hi"))["status"] == "answered"
    assert len(await office.audit(action="agent.extended")) == 1


async def test_a_changed_term_reaches_existing_employees_and_spares_the_others(office):
    helper, laptop = await office.mei.hires("Helper"), await office.mei.hires("Laptop", host="desktop")
    await office.sql("UPDATE agents SET renewed_at = renewed_at - interval '3 hours' WHERE id = $1", helper.id)

    await office.manager.patch("/limits", agent_hours=2)
    await pause_becomes(helper, "expired")
    await office.manager.put(f"/limits/people/{office.mei.id}", agent_hours=None)
    await pause_becomes(helper, None)

    for employee in (helper, laptop, office.analyst):
        assert (await office.mei.get(f"/agents/{employee.id}/term"))["expires_at"] is None


@pytest.mark.parametrize("change", ["a successor", "a promotion"])
async def test_an_expired_employee_works_again_after(office, change):
    helper = await office.mei.hires("Helper")
    await hours_pass(office, helper, 49)
    await pause_becomes(helper, "expired")

    if change == "a successor":
        helper.owner = await office.adds("Ben")
        await office.manager.post(f"/users/{office.mei.id}/offboarding", successor_id=helper.owner.id)
    else:
        await office.manager.patch(f"/users/{office.mei.id}", role="org_admin")

    await pause_becomes(helper, None)
