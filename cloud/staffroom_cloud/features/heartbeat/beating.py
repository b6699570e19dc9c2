"""One beat: a run for each audience that has something open or new, and otherwise only a note of why not."""

from collections.abc import Container
from datetime import timedelta
from uuid import UUID, uuid4

from sqlalchemy import delete, select

from staffroom_cloud.features.agents.access import visible_to
from staffroom_cloud.features.agents.profile import is_paused
from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.chat.erasing import erase_conversation
from staffroom_cloud.features.conversations import service as conversations
from staffroom_cloud.features.conversations.tables import UNFINISHED, Conversation, Run, RunStatus
from staffroom_cloud.features.focus import lists
from staffroom_cloud.features.focus.finishing import FOCUS_CHANGED
from staffroom_cloud.features.heartbeat import wording
from staffroom_cloud.features.heartbeat.planning import SLACK, Pulse
from staffroom_cloud.features.heartbeat.tables import Beat, Skip
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.plaza import mentions
from staffroom_cloud.features.volumes.tables import BASE
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.queue import Job
from staffroom_cloud.kit.tables import now
from staffroom_shared.wire.focus import OpenWork
from staffroom_shared.wire.transcript import Cause, Occasion

KEPT_FOR = timedelta(days=30)


async def on_schedule(kit: Kit, job: Job) -> None:
    """However many beats were missed, one is made up for. A job that runs again finds that nothing is due."""
    async with kit.begin(job.tenant_id) as db:
        pulse = await Pulse.of(db, job.subject_id)
        row, at = pulse.row, now()
        if row.next_at and max(row.next_at, pulse.earliest) <= at + SLACK:
            await _forget_old(db, row.agent_id)
            if at - row.next_at < SLACK or pulse.hours.hold(at):
                await beat(pulse)
                row.last_at = at
            else:
                _note(pulse, BASE, Skip.LATE)
        await pulse.plan()


async def beat(pulse: Pulse, only: Container[UUID] | None = None, noted_for: UUID = BASE) -> list[Beat]:
    db, agent = pulse.db, pulse.agent
    if is_paused(agent, pulse.tenant):
        return [_note(pulse, noted_for, Skip.PAUSED)]
    works = {whom: work for whom, work in (await lists.of_everyone(db, agent)).items() if not only or whom in only}
    news = (await mentions.waiting(db, agent.id))[: wording.MAX_POSTS_NAMED]
    beats = []
    for audience_id, work in works.items():
        post_ids = news if audience_id == lists.main_audience(agent) else []
        if (work.items or work.checklist or post_ids) and (person := await _person_of(db, agent, audience_id)):
            skip = await _still_at_work(db, agent, audience_id)
            beats.append(_note(pulse, audience_id, skip))
            if skip is None:
                await _start(pulse, beats[-1], person, work, post_ids)
    unreadable = any(work.items is None or work.checklist is None for work in works.values())
    return beats or [_note(pulse, noted_for, Skip.UNREADABLE if unreadable else Skip.NOTHING)]


async def _forget_old(db: Db, agent_id: UUID) -> None:
    """A beat's conversation holds a person's words, and is in nobody's list to be deleted from."""
    old = delete(Beat).where(Beat.agent_id == agent_id, Beat.at < now() - KEPT_FOR)
    for beat_id, skipped in await db.execute(old.returning(Beat.id, Beat.skipped)):
        if not skipped:
            await erase_conversation(db, await db.get_one(Conversation, beat_id))


def _note(pulse: Pulse, audience_id: UUID, skip: Skip | None) -> Beat:
    noted = Beat(id=uuid4(), agent_id=pulse.agent.id, audience_id=audience_id, skipped=skip, at=now())
    pulse.db.add(noted)
    announce(pulse, audience_id)
    return noted


def announce(pulse: Pulse, audience_id: UUID) -> None:
    """Not to the whole company, whose consoles would hear of every beat of every agent."""
    for person_id in (pulse.agent.owner_id, *pulse.agent.admin_ids) if audience_id == BASE else (audience_id,):
        pulse.db.announce(person_id, FOCUS_CHANGED)


async def _person_of(db: Db, agent: Agent, audience_id: UUID) -> Person | None:
    """None for a group, and for someone who has left or may no longer use the agent."""
    person = await db.get(Person, agent.owner_id if audience_id == BASE else audience_id)
    if person is None or person.disabled:
        return None
    return person if await db.scalar(select(Agent.id).where(Agent.id == agent.id, visible_to(person))) else None


async def _still_at_work(db: Db, agent: Agent, audience_id: UUID) -> Skip | None:
    last = select(Run).filter_by(agent_id=agent.id, audience_id=audience_id, cause=Cause.HEARTBEAT).where(UNFINISHED)
    run = await db.scalar(last.limit(1))
    if run is None:
        return None
    if run.status == RunStatus.WAITING:
        return Skip.APPROVAL
    in_hand = run.host == HostKind.CLOUD or (run.lease_until and run.lease_until > now())
    return Skip.BUSY if in_hand else Skip.AWAY


async def _start(pulse: Pulse, new: Beat, person: Person, work: OpenWork, post_ids: list[UUID]) -> None:
    """In a conversation of its own, which keeps its context small and free of anyone's earlier words."""
    db, agent = pulse.db, pulse.agent
    public = conversations.is_public(agent, new.audience_id)
    conversation = await db.insert(Conversation(id=new.id, agent_id=agent.id, peer_id=agent.id, title="Heartbeat"))
    message = conversations.Message(
        agent,
        wording.message(person.name, work, post_ids, external=agent.host == HostKind.EXTERNAL, public=public),
        person.id,
        new.id,
        Occasion(cause=Cause.HEARTBEAT, public=public),
        audience_id=new.audience_id,
        signature="Heartbeat",
    )
    await conversations.post(db, conversation, agent, message)
    if post_ids:
        await mentions.hand_to(db, agent.id, new.id, post_ids)
