from staffroom_cloud.features.agents.service import SETTLE_IN_JOB
from staffroom_cloud.features.heartbeat import beating, ending
from staffroom_cloud.features.heartbeat.planning import BEAT_JOB, Pulse
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.queue import Handler, Job


async def _settle_in(kit: Kit, job: Job) -> None:
    async with kit.begin(job.tenant_id) as db:
        await Pulse.planned(db, job.subject_id)


HANDLERS: dict[str, Handler] = {
    SETTLE_IN_JOB: _settle_in,
    BEAT_JOB: beating.on_schedule,
    "heartbeat_ended": ending.after_run,
}
