from datetime import datetime
from uuid import UUID

from staffroom_cloud.features.agents.tables import HostKind
from staffroom_cloud.features.approvals.tables import ApprovalStatus
from staffroom_cloud.kit.schemas import Out
from staffroom_shared.wire.policy import Risk


class ApprovalOut(Out):
    id: UUID
    status: ApprovalStatus
    can_decide: bool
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
