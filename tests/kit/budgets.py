"""Limits, and what people are told of them."""

import asyncio
from itertools import product

from tests.kit.waiting import eventually

_SUMS = "count(*), sum(input_tokens), sum(output_tokens), coalesce(sum(cost), 0)"


async def with_default_quotas(office):
    """`Office` switches them off."""
    await office.sql("UPDATE tenants SET limits = '{}' WHERE tenant_id = $1", office.id)
    return office


async def told(person, code):
    """The notices with this code, once there is one."""

    async def listed():
        return [notice for notice in await person.items("/notices") if notice["code"] == code]

    return await eventually(listed)


async def sends_at_once(person, employee, count):
    """The runs' ids. Each message has a conversation of its own."""
    tabs = [await person.post("/conversations", agent_id=employee.id) for _ in range(count)]
    sent = await asyncio.gather(*(person.post(f"/conversations/{tab['id']}/messages", text="hi") for tab in tabs))
    return [message["id"] for message in sent]


async def statuses(office, count, ended):
    """Of the company's cloud runs, once there are this many and so many have ended."""

    async def settled():
        runs = await office.sql("SELECT * FROM runs WHERE tenant_id = $1 AND host = 'cloud'", office.id)
        enough = len(runs) == count and sum(run["ended_at"] is not None for run in runs) >= ended
        return enough and sorted(run["status"] for run in runs)

    return await eventually(settled, seconds=40)


async def assert_books_balance(office):
    """Nothing is held, and every total says what the ledger says."""

    async def one(query):
        return tuple((await office.sql(f"{query} tenant_id = $1", office.id))[0])

    calls, inputs, outputs, cost = await one(f"SELECT {_SUMS} FROM model_calls WHERE")
    for span, detailed in product(("day", "month", "total"), (True, False)):
        rows = f"usage_totals WHERE span = '{span}' AND detailed = {detailed} AND"
        totals = f"SELECT {_SUMS.replace('count(*)', 'sum(calls)')} FROM {rows}"
        assert await one(totals) == (calls, inputs, outputs, cost)
    days = "SELECT sum(tokens), sum(cost), sum(held_tokens), sum(held_cost) FROM daily_usage WHERE"
    assert await one(days) == (inputs + outputs, cost, 0, 0)


async def crowds(office, employee):
    """20 runs at about the same time: 8 from chat, 6 from triggers and 6 from colleagues."""
    manager, starts = office.manager, []
    for number in range(6):
        wanted = {"type": "interval", "config": {"minutes": 600}, "reason": "hi"}
        trigger = await manager.post(f"/agents/{employee.id}/triggers", name=f"timer_{number}", **wanted)
        colleague = await manager.hires(f"Colleague {number}", host="external")
        await manager.post("/relationships", agent_id=colleague.id, participant_id=employee.id)
        await manager.patch(f"/triggers/{trigger['id']}", fresh=True)
        starts += [
            manager.post(f"/triggers/{trigger['id']}/run"),
            colleague.gateway.post("/send-message", target=employee.name, content="hi"),
        ]
    await asyncio.gather(sends_at_once(office.mei, employee, 8), *starts)
