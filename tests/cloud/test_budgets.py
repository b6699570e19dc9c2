"""Budgets of agents, of requests and of the company."""

from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest

from tests.kit.budgets import assert_books_balance, crowds, sends_at_once, statuses, told
from tests.kit.model import add_model, call, ledger, say
from tests.kit.office import Office
from tests.kit.server import Server
from tests.kit.triggers import triggers_of

LONG_REPLY = 40_000
"""So much that the prompt hardly counts: a call reserves a little over this, or $0.40."""
ROOM_FOR_TWO = {"max_tokens_per_day": 100_000, "max_cost_per_month": 1}


async def limits(office, employee, **budget):
    await office.manager.patch(f"/agents/{employee.id}" if employee else "/limits", **budget)


async def allows_long_replies(office):
    (model,) = await office.manager.items("/models")
    await office.manager.patch(f"/models/{model['id']}", output_tokens=LONG_REPLY)


async def only_two_of_twenty_are_admitted(office):
    await allows_long_replies(office)
    held = say("Yes.").held()
    office.model.always(lambda _: held)

    await crowds(office, office.analyst)

    assert await statuses(office, 20, ended=18) == ["out_of_budget"] * 18 + ["running"] * 2
    held.release()
    await statuses(office, 20, ended=20)
    assert len(office.model.requests) == 2
    assert (await office.manager.get(f"/usage/agents/{office.analyst.id}"))["tokens_today"] == 2100
    assert (await office.mei.tells(office.analyst, "hi"))["status"] == "answered"
    await assert_books_balance(office)


async def test_calls_from_chat_triggers_and_delegation_cannot_overshoot_an_agents_budget(office):
    await limits(office, office.analyst, max_tokens_per_day=100_000)

    await only_two_of_twenty_are_admitted(office)

    causes = await office.sql("SELECT DISTINCT cause FROM runs WHERE agent_id = $1", office.analyst.id)
    assert {cause for (cause,) in causes} == {"chat", "trigger", "delegation"}
    assert len(await told(office.manager, "agent_daily_budget_spent")) == 1


async def test_a_budget_holds_across_processes_and_is_released_after_a_crash(database, new_data_dir, model_server):
    settings = {"STAFFROOM_DATABASE_URL": database.url(), "STAFFROOM_ALLOWED_HOSTS": '["127.0.0.1"]'}
    with Server(new_data_dir(), **settings) as server, Server(server.data_dir, "worker", **settings) as worker:
        async with Office(server, server.set_up(), model_server.new_script()) as office:
            await limits(office, None, max_cost_per_day=1)
            await limits(office, office.analyst, max_tokens_per_day=100_000)
            await only_two_of_twenty_are_admitted(office)
            worker.stop()

            office.model.will(*(lost := [say("Lost.").held(), say("Lost.").held()]))
            runs = await sends_at_once(office.mei, office.analyst, 2)
            await lost[1].reached()
            await office.restart()

            assert [(await office.mei.waits_for(run))["status"] for run in runs] == ["answered"] * 2
            assert [row["status"] for row in await ledger(office)].count("abandoned") == 2
            await assert_books_balance(office)
        assert "Traceback" not in server.output + worker.output


@pytest.mark.parametrize("budget", ROOM_FOR_TWO)
async def test_the_companys_budget_holds_over_all_its_agents(office, budget):
    await allows_long_replies(office)
    await limits(office, None, **{budget: ROOM_FOR_TWO[budget]})
    held = say("Yes.").held()
    office.model.always(lambda _: held)
    employees = [await office.manager.hires(f"Clerk {number}") for number in range(6)]

    for employee in employees:
        await office.manager.sends(employee, "hi")

    assert await statuses(office, 6, ended=4) == ["out_of_budget"] * 4 + ["running"] * 2
    held.release()
    assert (await office.manager.lines())[-1]["code"].endswith("_company")


async def test_a_month_counts_its_earlier_days_and_not_the_month_before(office):
    today = datetime.now(UTC).date()
    spent = "INSERT INTO daily_usage (agent_id, day, calls, tokens, cost, tenant_id) VALUES ($1, $2, 1, 1, 5, $3)"
    await office.sql(spent, office.analyst.id, today.replace(day=1) - timedelta(1), office.id)
    await limits(office, office.analyst, max_cost_per_month=5)
    office.model.always(lambda _: say("Yes."))
    assert (await office.mei.tells(office.analyst, "hi"))["status"] == "answered"

    await office.sql(spent, office.analyst.id, today.replace(day=2 if today.day == 1 else 1), office.id)

    await office.mei.tells(office.analyst, "hi")
    assert (await office.mei.lines())[-1]["code"] == "out_of_monthly_budget"


async def test_the_owner_and_admins_are_warned_once_and_only_an_admin_raises_a_budget(office):
    helper = await office.mei.hires("Helper")
    await office.mei.patch(f"/agents/{helper.id}", max_cost_per_day=10)
    office.model.always(lambda _: say("Yes.", usage={"prompt_tokens": 1_400_000, "completion_tokens": 0}))

    outcomes = [(await office.mei.tells(helper, "hi"))["status"] for _ in range(6)]

    assert outcomes == ["answered"] * 4 + ["out_of_budget"] * 2
    for person in (office.mei, office.manager):
        (low,), (spent,) = await told(person, "agent_daily_budget_low"), await told(person, "agent_daily_budget_spent")
        assert low["text"] == "Helper has used 80% of its budget of $10.00 for today."
        assert spent["link"] == f"/employees/{helper.id}/budget"
    for raised in (11, None):
        assert await office.mei.status("PATCH", f"/agents/{helper.id}", {"max_cost_per_day": raised}) == 403


async def test_a_model_with_no_price_is_not_used_under_a_budget_in_money(office):
    priced = (await office.manager.items("/models"))[0]
    await limits(office, office.analyst, model_id=(await add_model(office, model="mystery"))["id"])
    office.model.always(lambda _: say("Yes."))
    await office.mei.tells(office.analyst, "hi")
    assert (await office.manager.items("/usage"))[0]["unpriced_calls"] == 1

    await limits(office, None, max_cost_per_month=100)

    assert (await office.mei.tells(office.analyst, "hi"))["status"] == "failed"
    assert "mystery has no price" in (await told(office.manager, "model_needs_price"))[0]["text"]
    await limits(office, office.analyst, fallback_model_id=priced["id"])
    await office.mei.tells(office.analyst, "hi")
    assert [request["model"] for request in office.model.requests] == ["mystery", "scripted"]


async def fans_out(office):
    """Mei asks Omar's external agent, which sets three clerks to work that never ends."""
    front = await office.manager.hires("Front", host="external", visibility="company")
    office.model.always(lambda _: call("list_files", path=uuid4().hex))
    await office.mei.sends(front, "Look into everything")
    await front.gateway.get("/poll")
    for number in range(3):
        clerk = await office.manager.hires(f"Clerk {number}", visibility="company")
        await office.manager.post("/relationships", agent_id=front.id, participant_id=clerk.id)
    return front, lambda: [front.gateway.post("/send-message", target=f"Clerk {n}", content="Look") for n in range(3)]


async def test_a_request_has_one_cap_and_is_charged_to_whoever_began_it(office):
    await limits(office, None, max_calls_per_request=7)
    _, sends = await fans_out(office)

    for send in sends():
        await send

    assert await statuses(office, 3, ended=3) == ["out_of_budget"] * 3
    assert [(row["name"], row["calls"]) for row in await office.manager.items("/usage", by="person")] == [("Mei", 7)]
    assert len(await told(office.manager, "request_budget_spent")) == 1


async def test_the_budget_of_the_agent_that_delegated_follows_the_request(office):
    front, sends = await fans_out(office)
    await limits(office, front, max_llm_calls_per_day=4)

    for send in sends():
        await send

    assert await statuses(office, 3, ended=3) == ["out_of_budget"] * 3
    standing = await office.manager.get(f"/usage/agents/{front.id}")
    assert (len(office.model.requests), standing["calls_today"], standing["tokens_today"]) == (4, 4, 4200)
    assert (await office.manager.get("/usage/company"))["tokens_today"] == 4200
    await assert_books_balance(office)


async def test_a_recurring_trigger_that_a_run_set_does_not_use_up_its_requests_cap(office):
    await limits(office, None, max_calls_per_request=1)
    await office.analyst.gets_file("focus.md", b"- [ ] watch: Watch the figures\n")
    timer = {"name": "watch", "type": "interval", "config": {"minutes": 60}, "reason": "Look", "focus_ref": "watch"}
    office.model.will(call("set_trigger", **timer))
    office.model.always(lambda _: say("Yes."))
    await office.manager.tells(office.analyst, "Keep watch")
    (trigger,) = await triggers_of(office.manager, office.analyst)

    for firings in (1, 2, 3):
        await trigger.falls_due()
        assert await trigger.results(firings) == ["answered"] * firings
