"""A run, step by step. An outline is made from the audit log and the ledger alone, so it has no words to leak."""

from collections.abc import Sequence
from typing import Literal
from uuid import UUID

from sqlalchemy import exists, select

from staffroom_cloud.features.audit.tables import AuditEvent
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.tables import EntryRow, Run
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.inspections.tables import Inspected, opened_by
from staffroom_cloud.features.models.tables import Endpoint
from staffroom_cloud.features.oversight.schemas import CallCost, Replay, ReplayStep
from staffroom_cloud.features.oversight.steps import steps_of, with_model_calls
from staffroom_cloud.features.runs import access
from staffroom_cloud.features.runs.listing import one_run
from staffroom_cloud.features.usage.tables import ModelCall
from staffroom_cloud.kit.db import Db

_KINDS = {"message.sent": "message", "tool.called": "tool", "approval.asked": "asked", "approval.decided": "decided"}


async def replay(db: Db, me: Person, run_id: UUID) -> Replay:
    run = await one_run(db, me, run_id)
    withheld = await _withheld(db, me, run_id)
    calls = await _model_calls(db, run_id)
    if withheld:
        steps = sorted([*await _outline(db, run_id), *calls], key=lambda step: step.at)
    else:
        entries = await transcript.where(db, EntryRow.run_id == run_id, EntryRow.kind != "briefed")
        steps = with_model_calls(steps_of(entries, unfinished=run.ended_at is None), calls)
    if run.ended_at:
        steps.append(ReplayStep(kind="ended", at=run.ended_at, status=run.status))
    return Replay(run=run, withheld=withheld, steps=steps)


async def _withheld(db: Db, me: Person, run_id: UUID) -> Literal["private", "on_laptop", "deleted"] | None:
    readable = access.spoken_to(me)
    if me.is_admin:
        readable |= Run.conversation_id.in_(opened_by(me, Inspected.CONVERSATION))
    kept = exists().where(EntryRow.run_id == Run.id, EntryRow.kind == "said")
    query = select(Run.conversation_id, kept, readable).where(Run.id == run_id)
    conversation_id, is_kept, may_read = (await db.execute(query)).one()
    if not is_kept:
        return "deleted" if conversation_id else "on_laptop"
    return None if may_read else "private"


async def _outline(db: Db, run_id: UUID) -> list[ReplayStep]:
    query = select(AuditEvent, name_of(AuditEvent.actor_id)).where(AuditEvent.run_id == run_id)
    return [
        ReplayStep.of(
            event,
            kind=_KINDS[event.action],
            who=name if event.action in ("message.sent", "approval.decided") else None,
            **{fact: event.detail.get(fact) for fact in ("tool", "status", "level", "rule")},
        )
        for event, name in await db.execute(query.order_by(AuditEvent.id))
        if event.action in _KINDS
    ]


async def _model_calls(db: Db, run_id: UUID) -> Sequence[ReplayStep]:
    query = select(ModelCall, Endpoint.model).outerjoin(Endpoint, Endpoint.id == ModelCall.model_id)
    rows = await db.execute(query.where(ModelCall.run_id == run_id).order_by(ModelCall.created_at))
    return [
        ReplayStep(kind="model", at=call.created_at, status=call.status, spent=CallCost.of(call, model=model))
        for call, model in rows
    ]
