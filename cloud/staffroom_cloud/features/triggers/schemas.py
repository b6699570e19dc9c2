from datetime import datetime
from typing import Annotated, Any, Literal
from uuid import UUID

from pydantic import Field, StringConstraints

from staffroom_cloud.features.conversations.tables import RunStatus
from staffroom_cloud.features.triggers.tables import State, Why
from staffroom_cloud.kit.schemas import In, Name, Out, Paragraph
from staffroom_shared.wire.triggers import TriggerType

IfMissed = Literal["run_once", "skip"]
_Reason = Annotated[Paragraph, StringConstraints(min_length=1)]
_Grace = Annotated[int, Field(ge=1, le=525_600)]


class Timing(In):
    type: TriggerType
    config: dict[str, Any] = {}


class NewTrigger(Timing):
    name: Name
    reason: _Reason
    remind: bool = False
    fresh: bool = False
    model_id: UUID | None = None
    if_missed: IfMissed = "run_once"
    grace_minutes: _Grace | None = None
    """How late a missed slot may still run."""


class OwnTrigger(NewTrigger):
    conversation_id: UUID | None = None
    focus_ref: Name | None = None
    shared: bool = False
    """It then works in the shared files, and passes to a successor. For those who manage the employee."""


class TriggerChange(In):
    name: Name = ""
    reason: _Reason = ""
    config: dict[str, Any] = {}
    remind: bool = False
    fresh: bool = False
    model_id: UUID | None = None
    if_missed: IfMissed = "run_once"
    grace_minutes: _Grace | None = None
    paused: bool = False


class Preview(Out):
    config: dict[str, Any]
    upcoming: list[datetime]


class TriggerOut(Out):
    id: UUID
    agent_id: UUID
    person_name: str
    creator_name: str
    set_by_agent: bool
    readable: bool
    """If not, it is another person's, and its words are left out."""
    shared: bool
    name: str
    type: TriggerType
    config: dict[str, Any]
    reason: str
    focus_ref: str | None
    remind: bool
    fresh: bool
    model_id: UUID | None
    if_missed: IfMissed
    grace_minutes: int | None
    state: State
    why: Why | None
    upcoming: list[datetime]
    last_fired_at: datetime | None
    failures: int
    last_value: str | None
    conversation_id: UUID | None
    webhook_url: str | None
    signed: bool
    created_at: datetime


class FiringOut(Out):
    id: UUID
    due_at: datetime
    until: datetime | None
    at: datetime
    by_hand: bool
    run_id: UUID | None
    outcome: RunStatus | None
    why: Why | None
    detail: str
