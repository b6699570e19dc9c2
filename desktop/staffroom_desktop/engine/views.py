"""What the engine tells its interfaces."""

from pathlib import Path
from typing import Literal
from uuid import UUID

from pydantic import AwareDatetime, BaseModel, computed_field

from staffroom_desktop.engine.mirror.status import FolderStatus
from staffroom_shared.wire.timeline import Line
from staffroom_shared.wire.transcript import Asked

Connection = Literal["connecting", "online", "offline", "refused"]
"""`offline` mends itself. `refused` needs the person, as when the key was revoked."""


class Problem(BaseModel):
    code: str
    text: str


class Chat(BaseModel):
    id: UUID
    title: str
    local: bool
    """Begun in this app. The others came through the server, and are carried on where they began."""
    updated_at: AwareDatetime


class Transcript(BaseModel):
    lines: list[Line]
    earlier: bool
    """Whether the conversation goes further back."""
    unfinished: list[UUID]
    """Runs that can be stopped."""


class PendingApproval(BaseModel):
    asked: Asked
    conversation_id: UUID
    requester_name: str
    why: str
    """The start of their message."""


class Status(BaseModel):
    server: str
    agent_id: UUID
    name: str
    company: str
    owner_name: str
    workspace: Path
    connection: Connection
    problem: Problem | None
    working: bool
    paused: bool = False
    unreported_steps: int
    approvals: list[PendingApproval]
    folders: list[FolderStatus]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def state(self) -> Literal["needs_you", "connecting", "offline", "working", "syncing", "ready"]:
        """The one thing that matters most, for the tray."""
        folders = {folder.state for folder in self.folders}
        if self.connection == "connecting" or self.connection == "offline":
            return self.connection
        if self.connection == "refused" or self.approvals or folders - {"syncing", "synced", "offline"}:
            return "needs_you"
        if self.working:
            return "working"
        return "ready" if folders <= {"synced"} else "syncing"
