from staffroom_cloud.features.agents.tables import EXPIRY_JOB
from staffroom_cloud.features.quotas import expiry
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.queue import Handler, Job


async def _review_expiry(kit: Kit, job: Job) -> None:
    async with kit.begin(job.tenant_id) as db:
        if agent := await expiry.lock(db, job.subject_id):
            await expiry.review(db, agent)


HANDLERS: dict[str, Handler] = {EXPIRY_JOB: _review_expiry}
