"""Making an employee's heartbeat beat, at once or as days go by."""

from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from uuid import UUID

import time_machine

from staffroom_cloud.features.heartbeat import beating
from staffroom_cloud.kit.installation import open_kit
from staffroom_cloud.kit.postgres import Postgres
from staffroom_cloud.kit.queue import Job
from staffroom_cloud.kit.settings import Settings
from tests.kit.waiting import eventually

_DUE = "SELECT agent_id, next_at FROM heartbeats WHERE tenant_id = $1 AND next_at <= $2 ORDER BY next_at LIMIT 1"
_AT_WORK = """
    SELECT FROM procrastinate_jobs WHERE args->>'tenant' = $1 AND status IN ('todo', 'doing') AND scheduled_at IS NULL
"""


async def rests(office, seconds=30):
    """Until the company has no job in hand."""

    async def done():
        return not await office.sql(_AT_WORK, office.id)

    await eventually(done, seconds)


async def beats(person, employee):
    """Each one's outcome, or why it was skipped. Oldest first."""
    listed = await person.all_pages(f"/agents/{employee.id}/heartbeat/beats")
    return [beat["skipped"] or beat["status"] for beat in reversed(listed)]


async def beat_now(person, employee):
    """The outcomes, once the cloud has done its part."""
    path = f"/agents/{employee.id}/heartbeat/beats"
    new = {beat["id"] for beat in (await person.post(path))["items"]}
    await rests(person.office)
    return [beat["skipped"] or beat["status"] for beat in await person.items(path) if beat["id"] in new]


async def chats(person):
    """The first words of each."""
    return sorted(chat["title"] for chat in await person.items("/conversations"))


class Calendar:
    """Does the schedule's jobs in this process, where the clock can be set. The server does the runs."""

    def __init__(self, office, kit, connection):
        self.office, self._kit, self._connection = office, kit, connection
        self.now = datetime.now(UTC)

    async def fires(self, agent_id, at):
        with time_machine.travel(at, tick=False):
            await beating.on_schedule(self._kit, Job(UUID(self.office.id), UUID(str(agent_id)), 0))

    async def passes(self, **time):
        """The moments at which a job was due."""
        self.now += timedelta(**time)
        moments = []
        while due := await self._connection.fetchrow(_DUE, self.office.id, self.now):
            await self.fires(*due)
            moments.append(due["next_at"])
            if await self._connection.fetch(_AT_WORK, self.office.id):
                await self._ring()
        return moments

    async def reaches_next_beat(self, employee):
        at = datetime.fromisoformat((await employee.owner.get(f"/agents/{employee.id}/heartbeat"))["next_at"])
        await self.passes(seconds=(at - self.now).total_seconds() + 0.001)

    async def _ring(self):
        """The server does not hear of a job that this process has queued, so give it another to look for."""
        other = await self.office.manager.get(f"/agents/{self.office.analyst.id}")
        await self.office.manager.patch(f"/agents/{other['id']}", timezone=other["timezone"])
        await rests(self.office)


@asynccontextmanager
async def calendar_of(office):
    await rests(office)
    server = office.server
    settings = Settings(data_dir=server.data_dir)
    async with open_kit(settings, Postgres(server.database_url)) as kit, server.database() as connection:
        yield Calendar(office, kit, connection)
