"""A conversation as people see it, in the console and in the desktop app."""

from typing import Literal
from uuid import UUID

from pydantic import AwareDatetime

from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.transcript import Attachment, ResultStatus

StepStatus = Literal["running", "waiting"] | ResultStatus


class ToolStep(Wire):
    tool: str
    arguments: dict[str, object]
    status: StepStatus
    result: str | None
    approval_id: UUID | None
    decided_by: str | None
    by_worker: bool


class Line(Wire):
    id: str
    run_id: UUID
    role: Literal["user", "assistant", "colleague", "tool", "notice"]
    text: str
    created_at: AwareDatetime
    sender_name: str | None = None
    code: str | None = None
    """Which notice this is."""
    values: dict[str, str] = {}
    routine: bool = False
    step: ToolStep | None = None
    attachments: tuple[Attachment, ...] = ()
