"""Pausing stops the work in hand. What waits, for an approval or in an inbox, goes on waiting."""

from uuid import UUID

from sqlalchemy import ColumnElement, delete, select, true, update
from sqlalchemy.dialects.postgresql import insert

from staffroom_cloud.features.agents.tables import EXPIRY_JOB, Agent, Pause, inbox_topic
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.conversations.tables import UNFINISHED, Conversation, Run, RunStatus
from staffroom_cloud.features.identity.tables import Person, Tenant, rules_topic
from staffroom_cloud.features.pausing.tables import Hold
from staffroom_cloud.features.runs import service as runs
from staffroom_cloud.kit import queue
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, Forbidden, Problem
from staffroom_shared.agent.gate import PAUSED
from staffroom_shared.wire.events import ListChanged

_CHANGED = ListChanged(type="agents.changed")
_GRAVEST_FIRST = (Pause.OWNER_LEFT, Pause.EXPIRED, Pause.BY_HAND)
_OWNER, _AGENT_ADMIN, _ADMIN = range(3)


async def pause(db: Db, by: UUID | None, agent: Agent, why: Pause) -> None:
    """Doing it again changes nothing, except that an admin takes over an owner's pause."""
    await _lock(db, agent)
    rank = _rank(await db.get_one(Person, by), agent) if by else _ADMIN
    hold = insert(Hold).values(agent_id=agent.id, why=why, by_id=by, rank=rank)
    new = hold.on_conflict_do_update("holds_pkey", set_={"by_id": by, "rank": rank}, where=Hold.rank < rank)
    if await db.scalar(new.returning(Hold.why)):
        await _settle(db, agent)
        await audit.record(db, by, "agent.paused", agent.id, why=why)
        await _stop_work(db, Run.agent_id == agent.id)


async def resume(db: Db, by: UUID | None, agent: Agent, why: Pause | None = None) -> None:
    """Lifts one reason, by default the gravest. The agent stays paused if it has another."""
    await _lock(db, agent)
    why, before = why or agent.paused, agent.paused
    lifted = await db.scalar(delete(Hold).where(Hold.agent_id == agent.id, Hold.why == why).returning(Hold.why))
    if why and (lifted or why == before):
        await _settle(db, agent)
        await audit.record(db, by, "agent.resumed", agent.id, why=why)
        if agent.renewed_at:
            # Its term may have run out meanwhile.
            await queue.enqueue(db, EXPIRY_JOB, agent.id)


async def resume_by_hand(db: Db, person: Person, agent: Agent) -> None:
    await _lock(db, agent)
    if problem := await obstacle(db, person, agent):
        raise problem
    await resume(db, person.id, agent)


async def obstacle(db: Db, person: Person, agent: Agent) -> Problem | None:
    """What keeps someone who manages the agent from lifting its pause."""
    if agent.paused == Pause.EXPIRED:
        return Conflict("paused_expired", "This employee has expired. Extend it, and it goes back to work.")
    if agent.paused == Pause.OWNER_LEFT and (await db.get_one(Person, agent.owner_id)).disabled:
        return Conflict("paused_owner_left", "This employee's owner has left. Give it a new owner first.")
    hold = await db.get(Hold, (agent.id, Pause.BY_HAND)) if agent.paused == Pause.BY_HAND else None
    if agent.paused and _rank(person, agent) < (hold.rank if hold else _ADMIN):
        return Forbidden("paused_by_admin", "An admin paused this employee, so only an admin can resume it.")
    return None


async def switch_company(db: Db, admin: Person, *, paused: bool) -> None:
    """Each agent's own pause is left as it is."""
    change = update(Tenant).where(Tenant.tenant_id == db.tenant_id, Tenant.paused != paused).values(paused=paused)
    if not await db.scalar(change.returning(Tenant.tenant_id)):
        return
    await audit.record(db, admin.id, "company.paused" if paused else "company.resumed", db.tenant_id)
    db.announce(rules_topic(db.tenant_id))
    db.announce(db.tenant_id, _CHANGED)
    if paused:
        await _stop_work(db, true())


def _rank(person: Person, agent: Agent) -> int:
    if person.is_admin:
        return _ADMIN
    return _OWNER if person.id == agent.owner_id else _AGENT_ADMIN


async def _lock(db: Db, agent: Agent) -> None:
    await db.flush()
    await db.refresh(agent, ["paused"], with_for_update={"key_share": True})


async def _settle(db: Db, agent: Agent) -> None:
    reasons = set(await db.scalars(select(Hold.why).where(Hold.agent_id == agent.id)))
    agent.paused = next((why for why in _GRAVEST_FIRST if why in reasons), None)
    db.announce(inbox_topic(agent.id))
    db.announce(db.tenant_id, _CHANGED)


async def _stop_work(db: Db, whose: ColumnElement[bool]) -> None:
    """With the conversations locked, a queued run has either begun, or will find that it is paused."""
    open_runs = select(Run).where(whose, UNFINISHED)
    theirs = open_runs.with_only_columns(Run.conversation_id)
    locking = select(Conversation.id).where(Conversation.id.in_(theirs)).order_by(Conversation.id)
    await db.execute(locking.with_for_update(key_share=True))
    running = Run.status == RunStatus.RUNNING
    # A colleague should not wait out the pause for an answer.
    at_work = open_runs.where(running | (Run.status == RunStatus.QUEUED) & Run.reply_to.is_not(None))
    begun = Conversation.id.in_(open_runs.where(running).with_only_columns(Run.conversation_id))
    await db.execute(update(Conversation).where(begun).values(epoch=Conversation.epoch + 1))
    for run in await db.scalars(at_work.order_by(Run.created_at)):
        await runs.finish(db, run, PAUSED)
        db.announce(run.id)
