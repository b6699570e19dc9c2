from staffroom_cloud.features.agents.service import NEW_OWNER_JOB
from staffroom_cloud.features.agents.tables import Agent, Pause
from staffroom_cloud.features.identity import chart
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.pausing import service as pausing
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.queue import Handler, Job


async def _resume_under_new_owner(kit: Kit, job: Job) -> None:
    """The lock keeps the new owner from being offboarded meanwhile."""
    async with kit.begin(job.tenant_id) as db:
        await chart.lock(db)
        agent = await db.get_one(Agent, job.subject_id)
        if not (await db.get_one(Person, agent.owner_id)).disabled:
            await pausing.resume(db, None, agent, Pause.OWNER_LEFT)


HANDLERS: dict[str, Handler] = {NEW_OWNER_JOB: _resume_under_new_owner}
