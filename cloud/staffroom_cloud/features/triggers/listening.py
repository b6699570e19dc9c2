"""Triggers that wait for a message from one person or colleague."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from sqlalchemy import func, select, update

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.tables import Conversation, EntryRow, Run
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.relationships.tables import Relationship
from staffroom_cloud.features.triggers import events, records
from staffroom_cloud.features.triggers.tables import LIVE, Firing, State, Trigger, Why
from staffroom_cloud.features.volumes.tables import BASE
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.errors import Forbidden, Invalid
from staffroom_cloud.kit.queue import Job
from staffroom_shared.wire.transcript import Cause, Said

QUOTED_CHARS = 20_000


async def lock_list(db: Db, agent_id: UUID) -> None:
    """Taken before any trigger's lock, by whoever adds to an agent's triggers or counts them."""
    await db.execute(select(func.pg_advisory_xact_lock(func.hashtextextended(f"triggers {agent_id}", 0))))


async def listen(db: Db, trigger: Trigger, config: Mapping[str, Any]) -> None:
    """The name is looked up once, so a namesake who joins later is not heard."""
    person = await db.get_one(Person, trigger.person_id)
    if name := config.get("from_user_name"):
        is_named = (func.lower(Person.name) == func.lower(name)) | (Person.email == name.lower())
        candidates = select(Person.id).where(is_named, ~Person.disabled)
    else:
        name = config["from_agent_name"]
        colleagues = select(Relationship.participant_id).filter_by(agent_id=trigger.agent_id)
        known = agents.visible_to(person) | Agent.id.in_(colleagues)
        candidates = select(Agent.id).where(func.lower(Agent.name) == func.lower(name), known)
    ids = (await db.scalars(candidates.where(candidates.selected_columns[0] != trigger.agent_id).limit(2))).all()
    if not ids:
        raise Invalid("no_such_sender", f"Nobody is named {name}. Give the whole name.")
    if len(ids) > 1:
        raise Invalid("which_sender", f"Several are named {name}. For a person, give their e-mail address.")
    in_private = "from_user_name" in config and ids[0] != person.id and trigger.cause != Cause.GROUP
    if in_private and not await _manages(db, trigger):
        raise Forbidden("private_sender", "Only someone who manages this employee may know when others write to it.")
    trigger.sender_id = ids[0]
    await db.execute(update(Agent).where(Agent.id == trigger.agent_id).values(listens=True))


async def heard(kit: Kit, job: Job) -> None:
    async with kit.begin(job.tenant_id) as db:
        run = await db.get_one(Run, job.subject_id)
        await lock_list(db, run.agent_id)
        query = select(Trigger.id, Trigger.sender_id).filter_by(agent_id=run.agent_id, type="on_message").where(LIVE)
        listeners = (await db.execute(query.order_by(Trigger.id))).all()
        if not listeners:
            await db.execute(update(Agent).where(Agent.id == run.agent_id).values(listens=False))
            return
        for entry in await transcript.where(db, EntryRow.run_id == run.id, EntryRow.kind == "said"):
            if isinstance(said := entry.body, Said) and not said.command:
                sender_id = await _sender_of(db, run, said)
                for trigger_id in (one for one, awaited in listeners if awaited == sender_id):
                    await _hear(db, await records.lock(db, trigger_id), run, said)


async def _sender_of(db: Db, run: Run, said: Said) -> UUID | None:
    """An answer to what the agent itself asked has no sender to wait for: it wakes the agent anyway."""
    if said.occasion.task_id not in (None, run.id):
        return None
    if run.parent_id:
        return await db.scalar(select(Run.agent_id).filter_by(id=run.parent_id))
    if said.occasion.cause == Cause.DELEGATION:
        return await db.scalar(select(Conversation.peer_id).filter_by(id=run.conversation_id))
    return run.requester_id


async def _hear(db: Db, trigger: Trigger, run: Run, said: Said) -> None:
    """A manager may learn that someone wrote, as the list of runs shows too, but never what."""
    if not trigger.is_live or run.created_at < trigger.created_at or await events.is_known(db, trigger, str(run.id)):
        return
    event = Firing(trigger_id=trigger.id, key=str(run.id), due_at=run.created_at, heard_id=run.id)
    if run.audience_id in (trigger.audience_id, BASE):
        words = said.text[:QUOTED_CHARS] + "… (cut short)" * (len(said.text) > QUOTED_CHARS)
        event.detail = events.quoted(f"{said.sender_name} wrote this to you, and has a reply of its own.", words)
        event.outside = said.occasion.outside
    elif trigger.cause != Cause.GROUP and await _manages(db, trigger):
        event.detail = f"[{said.sender_name} wrote to you, {said.local_time}. The words are private.]"
    else:
        return
    if trigger.state == State.ACTIVE:
        await events.add(db, trigger, event)
    else:
        event.why, event.detail = Why.PAUSED, ""
        db.add(event)


async def _manages(db: Db, trigger: Trigger) -> bool:
    person = await db.get_one(Person, trigger.person_id)
    return await db.scalar(select(Agent.id).where(Agent.id == trigger.agent_id, agents.managed_by(person))) is not None
