from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query
from sqlalchemy import ColumnElement, select

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.approvals import approvers, digest, permissions, service
from staffroom_cloud.features.approvals.schemas import ApprovalOut, DigestItem, Offer, PermissionOut
from staffroom_cloud.features.approvals.tables import Approval, ApprovalStatus, Permission, Route
from staffroom_cloud.features.audit.tables import AuditEvent
from staffroom_cloud.features.conversations.tables import EntryRow, Run
from staffroom_cloud.features.identity.access import Member
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.volumes.tables import BASE
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import NotFound
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.paging import Page, Paged, Paging
from staffroom_shared.wire.laptop import Decision
from staffroom_shared.wire.policy import Risk
from staffroom_shared.wire.transcript import Asked, Said

WHY_CHARS = 500

_ON_FILES = (Risk.READ, Risk.WRITE, Risk.DELETE, Risk.INSTRUCT)
_NAMES = {
    "agent_name": Agent.name,
    "requester_name": name_of(Run.requester_id),
    "decided_by_name": name_of(Approval.decided_by),
    "agreed_by_name": name_of(Approval.agreed_by),
    "manager_name": approvers.MANAGER_NAME,
}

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


@router.get("/permissions")
async def list_permissions(
    me: Member, db: RequestDb, paging: Paged, agent_id: UUID | None = None
) -> Page[PermissionOut]:
    """Newest first: those that the caller granted, and those of the agents that they manage."""
    query = select(Permission, Agent.name, name_of(Permission.granted_by)).join(Agent, Agent.id == Permission.agent_id)
    query = query.where(permissions.visible_to(me), paging.matches(Permission.tool, Agent.name))
    query = query.where(Permission.agent_id == agent_id) if agent_id else query
    rows, cursor = await paging.fetch(db, query, Permission.created_at, Permission.id, descending=True)
    items = [
        PermissionOut.of(
            row,
            agent_name=agent,
            granted_by_name=by,
            targets=row.targets if row.granted_by == me.id or row.route == Route.OWNER else None,
        )
        for row, agent, by in rows
    ]
    return Page(items=items, next_cursor=cursor)


@router.delete("/permissions/{permission_id}", status_code=204)
async def revoke_permission(permission_id: UUID, me: Member, db: RequestDb) -> None:
    await permissions.revoke(db, me, permission_id)


@router.get("/digest")
async def list_digest(me: Member, db: RequestDb, paging: Paged) -> Page[DigestItem]:
    """What the caller's own agents did at level L2, newest first."""
    query = select(AuditEvent, Agent.name, name_of(AuditEvent.object_id)).join(Agent, Agent.id == AuditEvent.actor_id)
    query = query.where(digest.for_owner(me.id), paging.matches(Agent.name, AuditEvent.detail["tool"].astext))
    rows, cursor = await paging.fetch(db, query, AuditEvent.id, descending=True)
    items = [
        DigestItem.of(
            event,
            agent_id=event.actor_id,
            agent_name=agent,
            requester_name=requester,
            **{fact: event.detail.get(fact) for fact in ("tool", "status", "rule")},
        )
        for event, agent, requester in rows
    ]
    return Page(items=items, next_cursor=cursor)


async def _page(db: Db, me: Person, paging: Paging, *conditions: ColumnElement[bool]) -> Page[ApprovalOut]:
    said = select(EntryRow.body).where(EntryRow.run_id == Run.id, EntryRow.kind == "said").scalar_subquery()
    query = service.WITH_RUN.where(approvers.visible_to(me), *conditions).add_columns(
        approvers.decided_by(me), approvers.on_route(me), said, *(name.label(key) for key, name in _NAMES.items())
    )
    rows, cursor = await paging.fetch(db, query, Approval.created_at, Approval.id, descending=True)
    return Page(items=[_out(me, *row) for row in rows], next_cursor=cursor)


def _out(
    me: Person, approval: Approval, run: Run, can_decide: bool, on_route: bool, message: str | None, *names: str | None
) -> ApprovalOut:
    asked = Asked.model_validate_json(approval.asked)
    may_know_why = me.id in (run.audience_id, approval.approver_id) or (on_route and run.audience_id == BASE)
    # A manager judges the act. What a person's own file holds is no part of that, unless it is to go out.
    may_see_change = on_route or (can_decide and (approval.route == Route.OWNER or asked.risk not in _ON_FILES))
    scopes = asked.scopes if can_decide and not approval.agreed_by else []
    return ApprovalOut.of(
        approval,
        **asked.model_dump(include={"tool", "risk", "rule", "arguments"}),
        **dict(zip(_NAMES, names, strict=True)),
        preview=asked.preview if may_see_change else "",
        why=Said.model_validate_json(message).text[:WHY_CHARS] if message and may_know_why else None,
        conversation_id=run.conversation_id if run.audience_id == me.id else None,
        can_decide=can_decide,
        offers=[Offer(scope=scope, targets=list(asked.reach.within(scope))) for scope in scopes],
        agent_id=run.agent_id,
        host=run.host,
    )
