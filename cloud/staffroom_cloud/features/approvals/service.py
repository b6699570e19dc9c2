from uuid import UUID

from sqlalchemy import ColumnElement, and_, func, or_, select
from sqlalchemy.exc import IntegrityError

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.agents.profile import refuse_if_paused
from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.approvals.tables import Approval, ApprovalStatus
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.conversations import service as conversations
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.tables import Run, RunStatus
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Person, Tenant
from staffroom_cloud.kit import queue
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.errors import Conflict, Forbidden, NotFound, found
from staffroom_cloud.kit.tables import now
from staffroom_shared.agent.admission import APPROVAL_LIFETIME
from staffroom_shared.wire.events import ListChanged
from staffroom_shared.wire.laptop import Decision
from staffroom_shared.wire.transcript import Asked, Decided

EXPIRY_JOB = "expire_approval"

_CHANGED = ListChanged(type="approvals.changed")

WITH_RUN = select(Approval, Run).join(Run, Run.id == Approval.run_id).join(Agent, Agent.id == Run.agent_id)


def decided_by(person: Person) -> ColumnElement[bool]:
    named = func.coalesce(Approval.approver_id == person.id, False)
    return or_(named, and_(Approval.approver_id.is_(None), agents.managed_by(person)))


def visible_to(person: Person) -> ColumnElement[bool]:
    return or_(decided_by(person), Run.requester_id == person.id)


async def ask(db: Db, run: Run, asked: Asked) -> None:
    """Park the run until someone answers. Its conversation is locked."""
    expires_at = now() + APPROVAL_LIFETIME  # By this clock, since a laptop's may be wrong.
    approval = Approval(
        id=asked.approval_id,
        run_id=run.id,
        approver_id=await _approver(db, run, asked),
        summary=asked.summary.replace("\0", ""),
        asked=asked.model_dump_json(),
        status=ApprovalStatus.PENDING,
        expires_at=expires_at,
        expiry_job=await queue.enqueue(db, EXPIRY_JOB, asked.approval_id, at=expires_at),
    )
    try:
        await db.insert(approval)
    except IntegrityError as cause:
        raise NotFound("approval") from cause
    (await db.get_one(Run, run.id)).status = RunStatus.WAITING
    await audit.record(db, run.agent_id, "approval.asked", asked.approval_id, run.id, tool=asked.tool, risk=asked.risk)
    db.announce(db.tenant_id, _CHANGED)


async def _approver(db: Db, run: Run, asked: Asked) -> UUID | None:
    if run.host == HostKind.DESKTOP:
        return (await db.get_one(Agent, run.agent_id)).owner_id
    return run.requester_id if asked.personal and run.audience_id == run.requester_id else None


async def decide(db: Db, person: Person, approval_id: UUID, decision: Decision, *only: ColumnElement[bool]) -> Decided:
    """The first answer wins."""
    query = WITH_RUN.add_columns(decided_by(person)).where(Approval.id == approval_id, visible_to(person), *only)
    approval, run, may_decide = found((await db.execute(query)).first(), "approval")
    if not may_decide:
        raise Forbidden("not_approver", "This is for the employee's owner to answer.")
    await _lock(db, approval, run)
    if approval.status != ApprovalStatus.PENDING or approval.expires_at <= now():
        raise await _too_late(db, approval)
    if decision.approve:
        refuse_if_paused(await db.get_one(Agent, run.agent_id), await db.get_one(Tenant, db.tenant_id))
    approval.decided_by, approval.reason = person.id, decision.reason
    await _close(db, approval, ApprovalStatus.APPROVED if decision.approve else ApprovalStatus.DENIED)
    return await _resume(db, run, as_entry(approval, person.name))


async def expire(kit: Kit, job: queue.Job) -> None:
    async with kit.begin(job.tenant_id) as db:
        approval, run = (await db.execute(WITH_RUN.where(Approval.id == job.subject_id))).one()
        await _lock(db, approval, run)
        if approval.status == ApprovalStatus.PENDING:
            await _close(db, approval, ApprovalStatus.EXPIRED)
            await _resume(db, run, as_entry(approval, None))


async def withdraw(db: Db, run: Run) -> None:
    """The run is over, so nobody need answer."""
    pending = select(Approval).where(Approval.run_id == run.id, Approval.status == ApprovalStatus.PENDING)
    for approval in await db.scalars(pending.with_for_update()):
        await _close(db, approval, ApprovalStatus.CANCELLED)


def as_entry(approval: Approval, by: str | None) -> Decided:
    fields = {"approval_id": approval.id, "verdict": str(approval.status), "by": by, "reason": approval.reason}
    return Decided.model_validate(fields)


async def _lock(db: Db, approval: Approval, run: Run) -> None:
    await transcript.lock(db, run)
    await db.refresh(run, with_for_update=True)
    await db.refresh(approval, with_for_update=True)


async def _close(db: Db, approval: Approval, status: ApprovalStatus) -> None:
    approval.status, approval.decided_at = status, now()
    await queue.cancel(db, approval.expiry_job)
    await audit.record(db, approval.decided_by, "approval.decided", approval.id, approval.run_id, status=status)
    db.announce(db.tenant_id, _CHANGED)


async def _resume(db: Db, run: Run, decided: Decided) -> Decided:
    if run.conversation_id:
        await transcript.append(db, run.conversation_id, run.id, decided)
    run.status = RunStatus.RUNNING
    await conversations.wake(db, run)
    conversations.announce_change(db, run)
    return decided


async def _too_late(db: Db, approval: Approval) -> Conflict:
    if approval.decided_by:
        name = await db.scalar(select(name_of(Approval.decided_by)).where(Approval.id == approval.id))
        return Conflict("already_decided", f"{name} has already {approval.status} this.")
    if approval.status == ApprovalStatus.CANCELLED:
        return Conflict("approval_cancelled", "The work that asked for this was stopped.")
    return Conflict("approval_expired", "This request has expired, and nothing was done.")
