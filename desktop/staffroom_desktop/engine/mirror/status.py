"""What the mirror tells the person."""

from pathlib import Path
from typing import Literal
from uuid import UUID

from pydantic import AwareDatetime, BaseModel

from staffroom_shared.wire.sync import AgentRef


class LeftOut(BaseModel):
    """A file or folder that is not in the cloud."""

    path: str
    reason: Literal["ignored", "credential", "link", "collision", "unreadable", "bad_name", "changing"]
    """The first three are by design. The others are problems, and are tried again."""
    detail: str = ""


class Preview(BaseModel):
    name: str
    file_count: int
    total_bytes: int
    sample: list[str]
    """The first few paths that would go."""
    left_out: list[LeftOut]


class FolderStatus(BaseModel):
    id: UUID
    name: str
    path: Path
    shared_with: list[AgentRef]
    state: Literal["syncing", "synced", "problems", "offline", "missing", "confirm_deletions", "removed"]
    """`problems`: synced but for some of `left_out`. `removed`: its mirror was removed in the console."""
    file_count: int
    files_to_send: int
    deletions_to_confirm: int
    left_out: list[LeftOut]
    synced_at: AwareDatetime | None
