from datetime import datetime
from uuid import UUID

from staffroom_cloud.features.agents.tables import HostKind
from staffroom_cloud.features.approvals.tables import ApprovalStatus, Route
from staffroom_cloud.kit.schemas import Out
from staffroom_shared.wire.access import Scope
from staffroom_shared.wire.policy import Risk, Rule


class Offer(Out):
    """One way to allow such calls for good."""

    scope: Scope
    targets: list[str]


class ApprovalOut(Out):
    id: UUID
    status: ApprovalStatus
    can_decide: bool
    route: Route
    agreed_by_name: str | None
    """Set once it has gone on to the requester's manager."""
    manager_name: str | None
    """None if admins stand in."""
    offers: list[Offer]
    rule: Rule | None
    agent_id: UUID
    agent_name: str
    host: HostKind
    requester_name: str
    run_id: UUID
    conversation_id: UUID | None
    """Set if the conversation is the caller's own."""
    why: str | None
    """The message that led to this, unless it is part of someone else's private conversation."""
    tool: str
    risk: Risk
    summary: str
    arguments: dict[str, object]
    preview: str
    """A unified diff, for the approver only."""
    decided_by_name: str | None
    decided_at: datetime | None
    reason: str
    created_at: datetime
    expires_at: datetime


class PermissionOut(Out):
    id: UUID
    agent_id: UUID
    agent_name: str
    tool: str
    scope: Scope
    targets: list[str] | None
    """None if they are someone else's private matter. Empty for any use of the tool."""
    route: Route
    granted_by_name: str
    created_at: datetime


class DigestItem(Out):
    """That it happened, and nothing of what it said."""

    id: int
    at: datetime
    agent_id: UUID
    agent_name: str
    requester_name: str | None
    tool: str
    status: str
    rule: Rule | None
