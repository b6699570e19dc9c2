from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query
from sqlalchemy import ColumnElement, select

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.approvals import service
from staffroom_cloud.features.approvals.schemas import ApprovalOut
from staffroom_cloud.features.approvals.tables import Approval, ApprovalStatus
from staffroom_cloud.features.audit.routes import AuditOut, page_of_events
from staffroom_cloud.features.audit.tables import AuditEvent
from staffroom_cloud.features.conversations.tables import EntryRow, Run
from staffroom_cloud.features.identity.access import Member
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import NotFound
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.paging import Page, Paged, Paging
from staffroom_shared.wire.laptop import Decision
from staffroom_shared.wire.policy import Level
from staffroom_shared.wire.transcript import Asked, Said

WHY_CHARS = 500

router = APIRouter(tags=["approvals"])


@router.get("/approvals")
async def list_approvals(
    me: Member, db: RequestDb, paging: Paged, status: Annotated[list[ApprovalStatus] | None, Query()] = None
) -> Page[ApprovalOut]:
    """Newest first: those that the caller can answer, and those that their own requests wait for."""
    statuses = Approval.status.in_(status or ApprovalStatus)
    return await _page(db, me, paging, statuses, paging.matches(Approval.summary, Agent.name))


@router.get("/approvals/{approval_id}")
async def get_approval(approval_id: UUID, me: Member, db: RequestDb) -> ApprovalOut:
    for approval in (await _page(db, me, Paging(), Approval.id == approval_id)).items:
        return approval
    raise NotFound("approval")


@router.post("/approvals/{approval_id}/decision")
async def decide(approval_id: UUID, body: Decision, me: Member, db: RequestDb) -> ApprovalOut:
    await service.decide(db, me, approval_id, body)
    return await get_approval(approval_id, me, db)


@router.get("/digest")
async def list_digest(me: Member, db: RequestDb, paging: Paged) -> Page[AuditOut]:
    """What the caller's own agents did at level L2, newest first."""
    mine = AuditEvent.actor_id.in_(select(Agent.id).where(Agent.owner_id == me.id))
    return await page_of_events(db, paging, mine, AuditEvent.detail["level"].astext == Level.TELL)


async def _page(db: Db, me: Person, paging: Paging, *conditions: ColumnElement[bool]) -> Page[ApprovalOut]:
    said = select(EntryRow.body).where(EntryRow.run_id == Run.id, EntryRow.kind == "said").scalar_subquery()
    query = service.WITH_RUN.where(service.visible_to(me), *conditions).add_columns(
        service.decided_by(me), said, Agent.name, name_of(Run.requester_id), name_of(Approval.decided_by)
    )
    rows, cursor = await paging.fetch(db, query, Approval.created_at, Approval.id, descending=True)
    items = []
    for approval, run, can_decide, message, agent_name, requester_name, decided_by_name in rows:
        asked = Asked.model_validate_json(approval.asked)
        may_know_why = message and me.id in (run.audience_id, approval.approver_id)
        items.append(
            ApprovalOut.of(
                approval,
                **asked.model_dump(include={"tool", "risk", "arguments"}),
                preview=asked.preview if can_decide else "",
                why=Said.model_validate_json(message).text[:WHY_CHARS] if may_know_why else None,
                conversation_id=run.conversation_id if run.audience_id == me.id else None,
                can_decide=can_decide,
                agent_id=run.agent_id,
                agent_name=agent_name,
                host=run.host,
                requester_name=requester_name,
                decided_by_name=decided_by_name,
            )
        )
    return Page(items=items, next_cursor=cursor)
