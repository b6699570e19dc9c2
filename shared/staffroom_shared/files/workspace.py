"""What the file tools work on: a volume in the cloud, a folder on a laptop."""

from collections.abc import AsyncGenerator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from staffroom_shared.files.paths import MAX_PATH_BYTES, parents

MAX_READ_BYTES = 50 * 1024 * 1024
MAX_ARCHIVE_BYTES = 200 * 1024 * 1024
MAX_SEARCHED_FILE_BYTES = 2 * 1024 * 1024
MAX_LISTED_FILES = 200_000
MAX_MOVED_FILES = 5_000

_BATCH_FILES = 1_000
_BATCH_BYTES = 8 * 1024 * 1024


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


class PlaceTaken(FileProblem):
    def __init__(self, path: str) -> None:
        super().__init__(f"{path} is taken, or a file is in its way. Nothing was moved: give a new, full path.")


class Listed(NamedTuple):
    path: str
    size: int
    read_only: bool = False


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

    async def listing(self, places: Sequence[str], limit: int) -> list[Listed]:
        """The files at or below any of these paths, each once, and read-only ones last. A missing place has none."""

    async def present(self, places: Sequence[str]) -> list[str]:
        """Those of the paths that are a file, or a folder with a file below it."""

    async def read_many(self, paths: Sequence[str], max_bytes: int) -> dict[str, tuple[bytes, FileInfo]]:
        """Those of the listed files that are still there, can be read, and have at most `max_bytes` each."""

    async def briefing(self) -> dict[str, bytes]:
        """The files that the system prompt is made from."""

    def check_writable(self, path: str) -> None:
        """Refuse a place that no approval could open."""

    async def write(self, path: str, data: bytes) -> FileInfo:
        """Create or replace a file. What it replaces stays recoverable."""

    async def trash(self, path: str) -> None: ...

    async def move(self, path: str, new_path: str) -> int:
        """Move a file or a folder, all of it or none, to where nothing is. Gives the number of files."""

    def walk(self, folder: str) -> AsyncGenerator[tuple[str, bytes | None]]:
        """Every file below a folder, with its content unless it is unreadable or over the search limit."""


def batches(files: Iterable[Listed]) -> Iterator[list[Listed]]:
    """As many as are worth one `read_many`."""
    batch: list[Listed] = []
    size = 0
    for file in files:
        batch.append(file)
        size += min(file.size, MAX_SEARCHED_FILE_BYTES)
        if size >= _BATCH_BYTES or len(batch) == _BATCH_FILES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


async def walk(files: Workspace, folder: str) -> AsyncGenerator[tuple[str, bytes | None]]:
    for batch in batches(await files.listing([folder], MAX_LISTED_FILES)):
        contents = await files.read_many([file.path for file in batch], MAX_SEARCHED_FILE_BYTES)
        for path, *_ in batch:
            yield path, contents[path][0] if path in contents else None


async def plan_move(files: Workspace, path: str, new_path: str) -> dict[str, str]:
    """Each file's new path."""
    files.check_writable(path)
    files.check_writable(new_path)
    moves = {old: new_path + old.removeprefix(path) for old, *_ in await files.listing([path], MAX_MOVED_FILES + 1)}
    if not moves:
        raise NoSuchFile(path)
    if len(moves) > MAX_MOVED_FILES:
        raise FileProblem(f"{path} holds more than {MAX_MOVED_FILES} files. Move its parts one by one.")
    if new_path.startswith(f"{path}/"):
        raise FileProblem(f"{path} cannot be moved into itself.")
    if any(len(new.encode()) > MAX_PATH_BYTES for new in moves.values()):
        raise FileProblem(f"That would make a path longer than {MAX_PATH_BYTES} bytes.")
    if await files.listing([new_path], 1) or any([await files.stat(folder) for folder in parents(new_path)]):
        raise PlaceTaken(new_path)
    return moves


def outermost(places: Iterable[str]) -> list[str]:
    """Without those that lie in another."""
    given = set(places)
    return [""] if "" in given else sorted(place for place in given if given.isdisjoint(parents(place)))
