"""The job that takes a cloud run as far as it can go."""

import asyncio
import logging

from sqlalchemy import bindparam, select, update
from sqlalchemy.exc import SQLAlchemyError

from staffroom_cloud.features.agents.profile import profile_of
from staffroom_cloud.features.conversations import service as conversations
from staffroom_cloud.features.conversations.tables import Conversation, Run, RunStatus
from staffroom_cloud.features.conversations.transcript import Superseded
from staffroom_cloud.features.relationships.tables import colleagues_of
from staffroom_cloud.features.runs import service as runs
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.postgres import CONNECTION_ERRORS
from staffroom_cloud.kit.queue import Job
from staffroom_cloud.runner.host import CloudHost
from staffroom_cloud.runner.model import account_of, staffing
from staffroom_shared.agent import loop
from staffroom_shared.agent.ending import CRASHED
from staffroom_shared.wire.transcript import Outcome

log = logging.getLogger(__name__)

MAX_ATTEMPTS = 8

_TAKEN = (
    update(Conversation)
    .where(Conversation.id == select(Run.conversation_id).where(Run.id == bindparam("run")).scalar_subquery())
    .values(epoch=Conversation.epoch + 1)
    .returning(Conversation.id, Conversation.epoch, Conversation.window_start)
    .cte("taken")
)
_TAKE = (
    update(Run)
    .where(Run.id == bindparam("run"), Run.conversation_id == _TAKEN.c.id)
    .where(Run.status.in_((RunStatus.QUEUED, RunStatus.RUNNING)))
    .values(status=RunStatus.RUNNING)
    .returning(Run, *_TAKEN.c, colleagues_of(Run.agent_id))
    .execution_options(synchronize_session=False)
)
"""The conversation, and then its run."""


async def advance(kit: Kit, job: Job) -> None:
    try:
        async with asyncio.timeout(None) as stop:
            with kit.events.listen(job.subject_id, lambda _: stop.reschedule(0)):
                await _work(kit, job)
    except Superseded:
        pass
    except Exception as error:
        if stop.expired():
            return
        if isinstance(error, (SQLAlchemyError, *CONNECTION_ERRORS)) and job.attempts < MAX_ATTEMPTS:
            raise
        log.exception("Run %s failed.", job.subject_id)
        async with kit.begin(job.tenant_id) as db:
            await runs.finish(db, await db.get_one(Run, job.subject_id), CRASHED)


async def _work(kit: Kit, job: Job) -> None:
    async with kit.begin(job.tenant_id) as db:
        # From here on, a worker that had this conversation before can write nothing to it.
        taken = (await db.execute(_TAKE, {"run": job.subject_id})).first()
        if taken is None:
            raise Superseded
        run, conversation_id, epoch, window_start, colleagues = taken
        conversations.announce_change(db, run)
        agent, tenant, model = await staffing(db, run)
        host, profile = (
            CloudHost(kit, run, conversation_id, epoch, agent.workspace_volume_id),
            profile_of(agent, tenant),
        )
        await host.prepare(db, window_start, profile, colleagues or ())
    if job.attempts:
        await account_of(kit, run).release_abandoned()
    ending = await loop.run(host, model, profile)
    if ending.outcome != Outcome.WAITING:
        async with kit.begin(job.tenant_id) as db:
            await runs.finish(db, run, ending, epoch)
