"""Nothing is indexed as it is written. A search catches up first, and leaves what would take too long to a job."""

import asyncio
import time
from uuid import UUID

from sqlalchemy import select

from staffroom_cloud.features.conversations.tables import Conversation
from staffroom_cloud.features.identity.tables import Participant
from staffroom_cloud.features.memory.chats import Chats
from staffroom_cloud.features.memory.files import Files
from staffroom_cloud.features.volumes.tables import INDEX_JOB
from staffroom_cloud.kit import queue
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.queue import Job

CHATS_JOB = "index_chats"


class _Indexer:
    """A process indexes one batch at a time in the background, however many jobs it has."""

    def __init__(self) -> None:
        self.turn = asyncio.Lock()
        self.busy_with: set[UUID] = set()

    async def close(self) -> None:
        pass


async def catch_up(kit: Kit, tenant_id: UUID, source: Files | Chats, seconds: float) -> bool:
    """Whether it got to the end. Each batch commits, so that no writer waits for more than one."""
    deadline, newest = time.monotonic() + seconds, True
    while True:
        async with kit.begin(tenant_id) as db:
            left = await source.step(db, newest=newest)
            in_hand = left <= kit.residents.the(_Indexer).busy_with
            if in_hand or time.monotonic() > deadline:
                for subject_id in () if in_hand else left:
                    await queue.enqueue(db, INDEX_JOB if isinstance(source, Files) else CHATS_JOB, subject_id)
                return not left
        newest = False


async def agents_talked_to(db: Db, person_id: UUID) -> dict[UUID, str]:
    """With their names."""
    theirs = select(Conversation.agent_id).where(Conversation.peer_id == person_id)
    return dict((await db.execute(select(Participant.id, Participant.name).where(Participant.id.in_(theirs)))).all())


async def index_volume(kit: Kit, job: Job) -> None:
    await _work_through(kit, job, Files([job.subject_id]))


async def index_chats(kit: Kit, job: Job) -> None:
    async with kit.begin(job.tenant_id) as db:
        agent_ids = list(await agents_talked_to(db, job.subject_id))
    await _work_through(kit, job, Chats(job.subject_id, agent_ids))


async def _work_through(kit: Kit, job: Job, source: Files | Chats) -> None:
    indexer = kit.residents.the(_Indexer)
    if job.subject_id in indexer.busy_with:
        return
    indexer.busy_with.add(job.subject_id)
    try:
        left = True
        while left:
            async with indexer.turn, kit.begin(job.tenant_id) as db:
                left = bool(await source.step(db, newest=False))
    finally:
        indexer.busy_with.remove(job.subject_id)
