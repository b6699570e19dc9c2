from datetime import datetime
from typing import Annotated
from uuid import UUID

from pydantic import Field

from staffroom_cloud.features.conversations.tables import RunStatus
from staffroom_cloud.features.heartbeat.tables import Skip
from staffroom_cloud.kit.schemas import In, Out
from staffroom_shared.wire.transcript import Notice

_Clock = Annotated[str, Field(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$")]


class HeartbeatChange(In):
    """Only the fields that are sent change. `enabled: true` also resumes one that failures have paused."""

    enabled: bool = True
    minutes: int = Field(default=240, ge=1, le=24 * 60)
    active_from: _Clock = "09:00"
    active_until: _Clock = "18:00"


class HeartbeatOut(Out):
    enabled: bool
    minutes: int
    active_from: str
    active_until: str
    timezone: str
    least_minutes: int
    """The company's limit, which holds whatever `minutes` says."""
    failing: bool
    next_at: datetime | None


class BeatOut(Out):
    id: UUID
    """Also its run's, unless it was skipped."""
    at: datetime
    shared: bool
    skipped: Skip | None
    status: RunStatus | None
    problem: Notice | None
    conversation_id: UUID | None
    """The reader's chat with what it had to say."""
