"""Keeps the cloud and one laptop agreed on its runs."""

from uuid import UUID

from sqlalchemy import select
from sqlalchemy.dialects.postgresql import insert

from staffroom_cloud.features.agents.profile import profile_of
from staffroom_cloud.features.agents.service import AGENTS_CHANGED
from staffroom_cloud.features.agents.tables import HostKind, inbox_topic
from staffroom_cloud.features.approvals import service as approvals
from staffroom_cloud.features.approvals.tables import Approval, ApprovalStatus, Route
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.chat import erasing
from staffroom_cloud.features.conversations.tables import UNFINISHED, EntryRow, Run, RunStatus
from staffroom_cloud.features.identity import credentials
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Credential, Purpose
from staffroom_cloud.features.runs import service as runs
from staffroom_cloud.gateway import inbox
from staffroom_cloud.gateway.access import BadKey, Caller
from staffroom_cloud.gateway.longpoll import stay
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, found
from staffroom_shared.agent.ending import Ending
from staffroom_shared.wire.laptop import (
    PROTOCOL,
    Badge,
    Ended,
    Erased,
    Hello,
    LaptopNews,
    LaptopPoll,
    OwnKey,
    Progress,
    Receipt,
    Welcome,
)
from staffroom_shared.wire.transcript import Decided, Notice, Outcome, ToolResult

_REPLACED = Ending(
    Outcome.FAILED,
    Notice(code="laptop_replaced", text="The app was connected afresh before this finished. Send it again if need be."),
)
_ANSWERED = (ApprovalStatus.APPROVED, ApprovalStatus.DENIED, ApprovalStatus.EXPIRED)


async def swap_key(caller: Caller) -> OwnKey:
    """The key that it came with works until `retire_other_keys`, so a lost answer locks nobody out."""
    await _lock_keys(caller)
    key = await credentials.issue(caller.db, Purpose.DEVICE, caller.agent.id, lifetime=None)
    await audit.record(caller.db, caller.agent.id, "device.key_issued", caller.agent.id, swapped=True)
    return OwnKey(key=key)


async def retire_other_keys(caller: Caller) -> None:
    await _lock_keys(caller)
    await credentials.revoke(caller.db, caller.agent.id, Credential.id != caller.credential_id)


async def _lock_keys(caller: Caller) -> None:
    """A key that was revoked while this request waited must not outlive that through another."""
    await caller.db.refresh(caller.device, with_for_update={"key_share": True})
    if await caller.db.get(Credential, caller.credential_id) is None:
        raise BadKey


async def hello(caller: Caller, hello: Hello) -> Welcome:
    if hello.protocol != PROTOCOL:
        older = "desktop app" if hello.protocol < PROTOCOL else "server"
        raise Conflict("wrong_version", f"The {older} is too old for the other. Upgrade it.")
    if hello.agent_id != caller.agent.id:
        raise Conflict("other_agent", f"This key is for {caller.agent.name}. Connect the app afresh to use it.")
    db, device = caller.db, caller.device
    await retire_other_keys(caller)
    restored_from_backup = device.received > hello.issued
    if device.installation != hello.installation or restored_from_backup:
        # What the last installation began may have had effects there, so it is never run again here.
        begun = select(Run).where(Run.agent_id == device.agent_id, UNFINISHED, Run.status != RunStatus.QUEUED)
        for run in await db.scalars(begun.order_by(Run.created_at)):
            await runs.finish(db, run, _REPLACED)
        device.installation, device.received = hello.installation, hello.acknowledged
        await audit.record(db, caller.agent.owner_id, "device.connected", device.agent_id)
        db.announce(inbox_topic(device.agent_id))
    device.hostname, device.version = hello.hostname, hello.version
    db.announce(db.tenant_id, AGENTS_CHANGED)
    return Welcome(badge=badge_of(caller))


async def look(poll: LaptopPoll, caller: Caller) -> tuple[LaptopNews, bool]:
    _check_installation(caller.as_laptop(), poll.installation)
    if poll.erased:
        await caller.db.refresh(caller.device, with_for_update={"key_share": True})
        caller.device.erasures = [key for key in caller.device.erasures if key not in poll.erased]
    lease_time = stay(caller.db.kit, poll.wait)
    await inbox.renew(caller, poll.holding, lease_time)
    decisions, passed_on = await _approvals(caller, poll.decided) if caller.has_work else ([], [])
    badge = badge_of(caller).model_copy(update={"passed_on": passed_on})
    news = LaptopNews(
        messages=await inbox.lease(caller, lease_time, Run.id.not_in(poll.holding)),
        decisions=decisions,
        ended=await _ended(caller, poll.holding) if poll.holding else [],
        erasures=caller.device.erasures,
        badge=badge if badge.digest != poll.badge_digest else None,
        badge_digest=badge.digest,
    )
    return news, bool(news.messages or news.decisions or news.ended or news.erasures or news.badge)


async def progress(caller: Caller, progress: Progress) -> Receipt:
    db, device = caller.db, caller.device
    await db.refresh(device, with_for_update={"key_share": True})
    _check_installation(caller, progress.installation)
    for step in progress.steps:
        if step.number <= device.received:
            continue
        if step.number > device.received + 1:
            # Only a restored backup, on either side, makes a gap. Refusing would block the laptop for good.
            await audit.record(db, device.agent_id, "device.steps_lost", lost=step.number - device.received - 1)
        run = await run_of(caller, step.run_id)
        if isinstance(step.body, Ended):
            await runs.finish(db, run, Ending(step.body.outcome))
        elif isinstance(step.body, Erased):
            await _erase(caller, run)
        elif not run.ended_at or await _is_kept(db, run):
            await runs.record(db, run, step.body)
        elif isinstance(step.body, ToolResult):
            await runs.audit_call(db, run, step.body)
        device.received = step.number
    return Receipt(received=device.received)


async def _erase(caller: Caller, run: Run) -> None:
    """A laptop's key acts only for its owner."""
    if run.requester_id == run.audience_id == caller.agent.owner_id:
        await erasing.erase_tasks_of(caller.db, [run.id])
        await erasing.erase_run(caller.db, run)


async def _is_kept(db: Db, run: Run) -> bool:
    """A late step must not bring back words of a message that was deleted."""
    said = select(EntryRow.seq).where(EntryRow.run_id == run.id, EntryRow.kind == "said")
    return run.conversation_id is None or await db.scalar(said) is not None


async def run_of(caller: Caller, run_id: UUID) -> Run:
    """A run that the cloud has not heard of is a chat between the owner and the app."""
    if run := await inbox.find_run(caller, run_id):
        return run
    local = insert(Run).values(
        id=run_id,
        agent_id=caller.agent.id,
        host=HostKind.DESKTOP,
        requester_id=caller.agent.owner_id,
        audience_id=caller.agent.owner_id,
        status=RunStatus.RUNNING,
    )
    if await caller.db.scalar(local.on_conflict_do_nothing().returning(Run.id)):
        await audit.record(caller.db, caller.agent.owner_id, "message.sent", caller.agent.id, run_id)
    return found(await inbox.find_run(caller, run_id), "run")


async def live_run(caller: Caller, run_id: UUID) -> Run:
    run = await run_of(caller, run_id)
    if run.ended_at:
        raise Conflict("run_over", "This run is over.")
    return run


def _check_installation(caller: Caller, installation: UUID) -> None:
    if caller.device.installation != installation:
        raise Conflict("replaced", "Another computer has connected with this key. Connect again to take it back.")


def badge_of(caller: Caller) -> Badge:
    agent, profile = caller.agent, profile_of(caller.agent, caller.tenant)
    return Badge(
        agent_id=agent.id,
        owner_id=agent.owner_id,
        owner_name=caller.owner_name,
        profile=profile,
        colleagues=caller.colleagues or [],
    )


async def _approvals(caller: Caller, known: list[UUID]) -> tuple[list[Decided], list[UUID]]:
    """The answers that the laptop lacks, and the requests that its owner cannot answer there."""
    query = approvals.WITH_RUN.add_columns(name_of(Approval.decided_by))
    query = query.where(Run.agent_id == caller.agent.id, UNFINISHED, Approval.id.not_in(known))
    rows = (await caller.db.execute(query.order_by(Approval.id))).all()
    answers = [approvals.as_entry(approval, by) for approval, _, by in rows if approval.status in _ANSWERED]
    return answers, [approval.id for approval, _, _ in rows if approval.agreed_by or approval.route != Route.LAPTOP]


async def _ended(caller: Caller, held: list[UUID]) -> list[UUID]:
    over = select(Run.id).where(Run.agent_id == caller.agent.id, Run.id.in_(held), ~UNFINISHED)
    return list(await caller.db.scalars(over))
