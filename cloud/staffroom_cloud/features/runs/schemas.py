from datetime import datetime
from uuid import UUID

from staffroom_cloud.features.agents.tables import HostKind
from staffroom_cloud.features.conversations.tables import RunStatus
from staffroom_cloud.kit.schemas import Out
from staffroom_shared.wire.transcript import Cause


class RunOut(Out):
    id: UUID
    agent_id: UUID
    agent_name: str
    host: HostKind
    requester_name: str
    cause: Cause
    conversation_id: UUID | None
    """Set if the conversation is the caller's own, and is kept in the cloud."""
    status: RunStatus
    """A run whose laptop or external agent has let its lease lapse is queued again."""
    model_calls: int
    input_tokens: int
    cached_tokens: int
    """Those of the input that the provider read from its cache."""
    output_tokens: int
    estimated: bool
    cost: float | None
    """US dollars. Null if the model has no price."""
    created_at: datetime
    ended_at: datetime | None
