"""What a tool is given to work with."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from datetime import date
from typing import Protocol
from uuid import UUID

from staffroom_shared.files.workspace import Workspace
from staffroom_shared.memory.passages import Memory
from staffroom_shared.wire.errand import Answer, Errand
from staffroom_shared.wire.transcript import Attachment, Image

ABSENT = ""
"""As `based_on`: there was no such file."""


class ToolError(Exception):
    """Becomes the call's result, so its text tells the model what to do instead."""


class Company(Protocol):
    async def ask(self, errand: Errand[Answer]) -> Answer:
        """Raises `ToolError`."""


class Attachments(Protocol):
    """Where a conversation's files are kept. Both raise `ToolError`."""

    async def fetch(self, attachment: Attachment) -> bytes: ...

    async def keep(self, name: str, data: bytes) -> Attachment: ...


@dataclass(frozen=True)
class ToolContext:
    """For a quick tool, which only touches files. In the cloud it runs inside the transaction of its result."""

    files: Workspace
    seen_before: Mapping[str, str]
    """The version of each file as this conversation last read or wrote it."""
    today: date = field(default_factory=date.today)
    """Where the person is."""
    seen: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Change:
    data: bytes | None
    """None deletes."""
    based_on: str | None = None
    """The version that it replaces, or `ABSENT`. Left out, it is the one that the conversation last saw, if any."""


@dataclass(frozen=True)
class SlowContext:
    """For a tool that waits or computes. It holds no transaction or lock, and changes files only through `changes`."""

    reading: Callable[[], AbstractAsyncContextManager[Workspace]]
    """The files, for a moment."""
    company: Company
    memory: Memory
    conversation_id: UUID
    call_id: UUID
    today: date
    attachments: Attachments
    delegate: Callable[[str], Awaitable[str]]
    """Has a temporary worker do a task."""
    exposed: bool = False
    """Whether outside content may have shaped this call. Whatever it delegates or schedules inherits that."""
    changes: dict[str, Change] = field(default_factory=dict)
    """By path. Each passes the gate when the tool returns, and the result tells the model of any that did not."""
    images: list[Image] = field(default_factory=list)
    """To show the model with the result."""
    sent: list[Attachment] = field(default_factory=list)
    """To give the person with the result."""
    outside: set[str] = field(default_factory=set)
    """The outside sources that this result quotes, for a tool whose results mostly quote none."""
    seen: dict[str, str] = field(default_factory=dict)
    """The version of each file that the result shows."""
