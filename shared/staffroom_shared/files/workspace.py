"""What the file tools work on: a volume in the cloud, a folder on a laptop."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass
from typing import Protocol

MAX_READ_BYTES = 20 * 1024 * 1024
MAX_ARCHIVE_BYTES = 200 * 1024 * 1024
MAX_SEARCHED_FILE_BYTES = 2 * 1024 * 1024


class FileProblem(Exception):
    """Its text is for the model, which can act on it."""


class NoSuchFile(FileProblem):
    def __init__(self, path: str) -> None:
        super().__init__(f"There is no file at {path}. Use list_files or search_files to find it.")


class NoSuchFolder(FileProblem):
    def __init__(self, path: str) -> None:
        super().__init__(f"There is no folder at {path}. Use list_files without a path to see the top.")


class TooLargeToRead(FileProblem):
    def __init__(self, path: str) -> None:
        super().__init__(f"{path} is larger than the {MAX_READ_BYTES >> 20} MB that a tool can read.")


@dataclass(frozen=True, slots=True)
class Child:
    name: str
    size: int | None
    """None for a folder."""


@dataclass(frozen=True, slots=True)
class FileInfo:
    size: int
    version: str
    """Differs whenever the content does."""
    shared: bool
    """Whether it belongs to everyone who works with the agent, rather than to this run's person."""
    outdated: bool = False
    """Whether it is a personal copy of a shared file that has changed since."""


class Workspace(Protocol):
    """Paths have been through `clean_path`. Whatever goes wrong is raised as a `FileProblem`."""

    async def children(self, folder: str) -> list[Child]: ...

    async def stat(self, path: str) -> FileInfo | None:
        """None if no file is there."""

    async def read(self, path: str) -> tuple[bytes, FileInfo]: ...

    async def read_existing(self, paths: Sequence[str]) -> dict[str, bytes]:
        """Those of the files that exist and can be read."""

    async def briefing(self) -> dict[str, bytes]:
        """The files that the system prompt is made from."""

    def check_writable(self, path: str) -> None:
        """Refuse a place that no approval could open."""

    async def write(self, path: str, data: bytes) -> FileInfo:
        """Create or replace a file. What it replaces stays recoverable."""

    async def trash(self, path: str) -> None: ...

    def walk(self, folder: str) -> AsyncGenerator[tuple[str, bytes | None]]:
        """Every file below a folder, with its content unless it is unreadable or over the search limit."""
