from datetime import datetime
from typing import Literal
from uuid import UUID

from staffroom_cloud.kit.schemas import Out


class Fragment(Out):
    text: str
    matches: bool


class Hit(Out):
    kind: Literal["note", "file", "chat"]
    place_id: UUID
    """The volume of a note or a file, or the agent of a conversation."""
    place_name: str
    source: str
    """A path, or the title of a conversation."""
    line: int
    conversation_id: UUID | None
    seq: int | None
    speaker: str | None
    """Who wrote a message. Null for the agent's own."""
    at: datetime
    fragments: list[Fragment]
    """Together they are the part of the passage that matches best."""


class Hits(Out):
    items: list[Hit]
    complete: bool
    """False while some of what was searched is still being indexed."""


class NoteOut(Out):
    path: str
    size: int
    changed_at: datetime
    shared: bool
