"""Setting triggers, and making their time come."""

from datetime import UTC, datetime, timedelta

from tests.kit.waiting import eventually

_DUE_NOW = "UPDATE procrastinate_jobs SET scheduled_at = now() WHERE status = 'todo' AND args->>'subject' = $1"


def soon(seconds=0.2):
    return {"at": (datetime.now(UTC) + timedelta(seconds=seconds)).isoformat()}


class Trigger:
    def __init__(self, person, made):
        self.person, self.office, self.made = person, person.office, made
        self.id, self.path = made["id"], f"/triggers/{made['id']}"

    async def shown(self):
        return await self.person.get(self.path)

    async def history(self):
        """Oldest first."""
        return (await self.person.all_pages(f"{self.path}/history"))[::-1]

    async def results(self, count):
        """Each record's reason or outcome, once there are this many and none is under way."""

        async def settled():
            results = [record["why"] or record["outcome"] for record in await self.history()]
            return len(results) >= count and not {None, "queued", "running"} & set(results) and results

        return await eventually(settled)

    async def falls_due(self, ago=timedelta(0)):
        """As if its next slot had been that long ago."""
        slot = datetime.now(UTC) - ago
        await self.office.sql("UPDATE triggers SET next_at = $2 WHERE id = $1", self.id, slot)
        await self.hurry()
        await eventually(
            lambda: self.office.sql("SELECT FROM triggers WHERE id = $1 AND next_at IS DISTINCT FROM $2", self.id, slot)
        )

    async def half_a_minute_passes(self):
        shift = "UPDATE triggers SET last_fired_at = last_fired_at - interval '30 s' WHERE id = $1"
        await self.office.sql(shift, self.id)
        await self.hurry()

    async def hurry(self):
        await self.office.sql(_DUE_NOW, self.id)
        await nudge(self.office)

    async def lines(self):
        conversation = (await self.shown())["conversation_id"]
        return await self.person.items(f"/conversations/{conversation}/messages")


async def nudge(office):
    """A worker does not hear of a job that SQL has moved, so give it another to look for."""
    if not hasattr(office, "doorbell"):
        keeper = await office.manager.hires("Doorkeeper")
        office.doorbell = await sets(office.manager, keeper, "webhook")
    for paused in (True, False):
        await office.manager.patch(office.doorbell.path, paused=paused)


async def sets(person, employee, kind, config=None, *, name=None, reason="Check the figures", **settings):
    body = {"name": name or kind, "type": kind, "config": config or {}, "reason": reason} | settings
    return Trigger(person, await person.post(f"/agents/{employee.id}/triggers", **body))


async def triggers_of(person, employee, **filters):
    """Oldest first."""
    return [Trigger(person, made) for made in (await person.items(f"/agents/{employee.id}/triggers", **filters))[::-1]]


async def notices(person, code):
    return [notice for notice in await person.items("/notices") if notice["code"] == code]
