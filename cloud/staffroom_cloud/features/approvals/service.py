from uuid import UUID

from sqlalchemy import ColumnElement, select
from sqlalchemy.exc import IntegrityError

from staffroom_cloud.features.agents.profile import refuse_if_paused
from staffroom_cloud.features.agents.rules import CompanyRules
from staffroom_cloud.features.agents.tables import Agent, HostKind, inbox_topic
from staffroom_cloud.features.approvals import approvers, permissions
from staffroom_cloud.features.approvals.tables import Approval, ApprovalStatus, Route
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.conversations import service as conversations
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.tables import Run, RunStatus
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Person, Tenant
from staffroom_cloud.features.notices.service import notify
from staffroom_cloud.kit import queue
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.errors import Conflict, Forbidden, NotFound, found
from staffroom_cloud.kit.tables import now
from staffroom_shared.agent.admission import APPROVAL_LIFETIME
from staffroom_shared.wire.access import REQUEST_ACCESS
from staffroom_shared.wire.laptop import Decision
from staffroom_shared.wire.transcript import Asked, Decided, Notice

EXPIRY_JOB = "expire_approval"

_CHANGED = permissions.APPROVALS_CHANGED

WITH_RUN = select(Approval, Run).join(Run, Run.id == Approval.run_id).join(Agent, Agent.id == Run.agent_id)


async def ask(db: Db, run: Run, asked: Asked) -> None:
    """Park the run until someone answers. Its conversation is locked."""
    expires_at = now() + APPROVAL_LIFETIME  # By this clock, since a laptop's may be wrong.
    route = approvers.route_of(run, asked)
    if asked.tool == REQUEST_ACCESS and run.host != HostKind.CLOUD:
        asked = _as_it_would_be_granted(asked)
    approval = Approval(
        id=asked.approval_id,
        run_id=run.id,
        route=route,
        approver_id=await _approver(db, run, route),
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
    if route == Route.ADMINS:
        db.announce(inbox_topic(run.agent_id))


def _as_it_would_be_granted(asked: Asked) -> Asked:
    """The server makes this grant from the arguments, so an approver must not go by a laptop's account of them."""
    return asked.model_copy(update={"summary": f"Get access to {asked.arguments.get('name')}"[:300], "preview": ""})


async def _approver(db: Db, run: Run, route: Route) -> UUID | None:
    if route == Route.LAPTOP:
        return (await db.get_one(Agent, run.agent_id)).owner_id
    return run.requester_id if route == Route.REQUESTER else None


async def decide(
    db: Db, person: Person, approval_id: UUID, decision: Decision, *only: ColumnElement[bool]
) -> Decided | None:
    """The first answer wins. None if the request now goes on to the requester's manager."""
    this = WITH_RUN.where(Approval.id == approval_id)
    approval, run = found((await db.execute(this.where(approvers.visible_to(person), *only))).first(), "approval")
    await _lock(db, approval, run)
    rights = this.with_only_columns(approvers.decided_by(person), approvers.oversees(person), *only)
    may_decide, oversees, *allowed = (await db.execute(rights)).one()
    if approval.status != ApprovalStatus.PENDING or approval.expires_at <= now():
        raise await _too_late(db, approval)
    if not (may_decide and all(allowed)):
        raise _not_theirs(approval)
    if decision.approve and not await _agree(db, person, approval, run, decision, oversees=oversees):
        return None
    approval.decided_by, approval.reason = person.id, decision.reason
    await _close(db, approval, ApprovalStatus.APPROVED if decision.approve else ApprovalStatus.DENIED)
    return await _resume(db, run, as_entry(approval, person.name))


async def _agree(db: Db, person: Person, approval: Approval, run: Run, decision: Decision, *, oversees: bool) -> bool:
    """Whether this yes is the last that is needed."""
    tenant, asked = await db.get_one(Tenant, db.tenant_id), Asked.model_validate_json(approval.asked)
    refuse_if_paused(await db.get_one(Agent, run.agent_id), tenant)
    needs_manager = not {asked.risk, *asked.risks}.isdisjoint(CompanyRules.of(tenant).needs_manager)
    if decision.always:
        if needs_manager or approval.agreed_by:
            raise permissions.cannot_stand()
        await permissions.grant(db, person, run.agent_id, approval, decision.always)
    if oversees or not needs_manager:
        return True
    approval.agreed_by = person.id
    await audit.record(db, person.id, "approval.decided", approval.id, run.id, status="passed_on")
    db.announce(db.tenant_id, _CHANGED)
    db.announce(inbox_topic(run.agent_id))
    return False


def _not_theirs(approval: Approval) -> Forbidden:
    if approval.agreed_by:
        return Forbidden("with_manager", "This has been passed on, and is for the requester's manager to answer.")
    if approval.route == Route.ADMINS:
        return Forbidden("admins_only", "Only an admin can answer this.")
    return Forbidden("not_approver", "This is for the employee's owner to answer.")


async def expire(kit: Kit, job: queue.Job) -> None:
    async with kit.begin(job.tenant_id) as db:
        approval, run = (await db.execute(WITH_RUN.where(Approval.id == job.subject_id))).one()
        await _lock(db, approval, run)
        if approval.status == ApprovalStatus.PENDING:
            await _close(db, approval, ApprovalStatus.EXPIRED)
            await _resume(db, run, as_entry(approval, None))
            name = (await db.get_one(Agent, run.agent_id)).name
            text = f"Nobody answered a request from {name} in seven days, so that action was not taken."
            notice = Notice(code="request_lapsed", text=text, values={"name": name})
            await notify(db, run.requester_id, notice, link="/approvals/decided", once=str(approval.id))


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
