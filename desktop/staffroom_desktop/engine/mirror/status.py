"""What the mirror tells the person."""

from collections.abc import Iterable
from heapq import nsmallest
from pathlib import Path
from typing import Literal
from uuid import UUID

from pydantic import AwareDatetime, BaseModel

from staffroom_shared.wire.sync import AgentRef

MAX_LISTED = 1000

Reason = Literal["ignored", "credential", "link", "collision", "unreadable", "bad_name", "changing"]


class LeftOut(BaseModel):
    """A file or folder that is not in the cloud."""

    path: str
    reason: Reason
    """The first three are by design. The others are problems, and are tried again."""
    detail: str = ""

    @property
    def is_problem(self) -> bool:
        return self.reason not in ("ignored", "credential", "link")


def listed(left_out: Iterable[LeftOut]) -> list[LeftOut]:
    """As many as a person would look through, with what they most need to know first."""
    return nsmallest(MAX_LISTED, left_out, key=lambda item: (not item.is_problem, item.reason == "ignored", item.path))


class Preview(BaseModel):
    name: str
    file_count: int
    total_bytes: int
    sample: list[str]
    """The first few paths that would go."""
    left_out: list[LeftOut]
    left_out_count: int = 0
    """More than are listed, if there are very many."""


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
    left_out_count: int = 0
    """More than are listed, if there are very many."""
    detail: str = ""
    """Why it is in this state, and what to do."""
    polling: bool = False
    """The system would not report changes, so the folder is looked through every few seconds instead."""
