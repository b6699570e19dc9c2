"""What an agent can look up of what it was told and has noted."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Protocol
from uuid import UUID

from staffroom_shared.memory.terms import terms_of


class Kind(StrEnum):
    NOTE = "note"
    BRIEFED = "briefed"
    """The part of memory.md that the system prompt holds."""
    FILE = "file"
    CHAT = "chat"


NOTES = (Kind.NOTE, Kind.BRIEFED)


@dataclass(frozen=True, slots=True)
class Piece:
    """A passage on its way into an index."""

    kind: Kind
    line: int
    title: str
    """A note's heading, or on a file's first passage its name. It is searched with the text."""
    text: str

    def keys(self, holder: object) -> list[int]:
        return keys_of(shelf_of(holder, self.kind), terms_of(f"{self.title}\n{self.text}"))


@dataclass(frozen=True, slots=True)
class Passage:
    id: int
    kind: Kind
    line: int
    title: str
    text: str
    at: datetime
    source: str
    """A file's path, or the title of a conversation."""
    place_id: UUID | None = None
    """In the cloud, the volume, or the agent of the conversation."""
    conversation_id: UUID | None = None
    seq: int | None = None
    speaker: str | None = None
    """Who wrote a message to the agent. None for the agent's own."""


@dataclass(frozen=True)
class Found:
    passages: list[Passage]
    complete: bool = True
    """False while some of what was searched is still being indexed."""


class Memory(Protocol):
    """One run's view of it."""

    async def recall(self, message: str) -> str:
        """The few passages that bear most on a message, as the model is to read them. Empty if none does."""

    async def search(self, text: str) -> Found:
        """Notes, files and this person's conversations with the agent, the best first."""


def shelf_of(holder: object, kind: Kind) -> str:
    return f"{holder}/{kind}/"


def keys_of(shelf: str, terms: Iterable[str]) -> list[int]:
    """An index holds a number for each term on each shelf, so a search never wades through another shelf's passages.

    Two terms can share a number. Rights and matches are therefore checked again on the passage itself.
    """
    seed = zlib.crc32(shelf.encode())
    return [zlib.crc32(term.encode(), seed) >> 1 for term in terms]
