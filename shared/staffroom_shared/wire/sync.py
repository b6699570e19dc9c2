"""One-way mirroring of a laptop's folder into a volume."""

import hashlib
from collections.abc import Mapping
from typing import Annotated
from uuid import UUID

from pydantic import Field, StringConstraints

from staffroom_shared.wire.base import Wire

MAX_CHANGES = 2000
MAX_HASHES = 10_000

ChunkHash = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]


class AgentRef(Wire):
    id: UUID
    name: str


class AgentRefs(Wire):
    items: list[AgentRef]


class MirrorSettings(Wire):
    name: str = Field(min_length=1, max_length=255)
    share_with: list[UUID] | None = Field(default=None, max_length=1000)
    """Null leaves the sharing as it is."""


class MirrorSharing(Wire):
    share_with: list[UUID] = Field(max_length=1000)


class Mirror(Wire):
    id: UUID
    name: str
    shared_with: list[AgentRef]


class Mirrors(Wire):
    items: list[Mirror]


class Manifest(Wire):
    files: dict[str, str]
    """Content digest by path."""
    next_cursor: str | None


class Fingerprint(Wire):
    """Of a whole manifest. A laptop that arrives at the same one need not fetch it."""

    sha256: str

    @classmethod
    def of(cls, files: Mapping[str, str]) -> "Fingerprint":
        lines = "".join(f"{path}\n{files[path]}\n" for path in sorted(files))
        return cls(sha256=hashlib.sha256(lines.encode()).hexdigest())


class Hashes(Wire):
    hashes: list[ChunkHash] = Field(max_length=MAX_HASHES)


class FileChange(Wire):
    path: str
    chunks: list[ChunkHash] | None
    """The file's content in order, or null if it is gone."""


class Changes(Wire):
    changes: list[FileChange] = Field(max_length=MAX_CHANGES)


class Applied(Wire):
    rejected: dict[str, str]
    """Why, by path. Every other change is stored."""
