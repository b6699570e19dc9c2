"""Finds plain text in the names and the content of a workspace's files."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from staffroom_shared.files.text import as_read, decoded
from staffroom_shared.files.workspace import (
    MAX_SEARCHED_FILE_BYTES,
    FileInfo,
    Listed,
    Workspace,
    batches,
)

MAX_MATCHES = 50
MAX_OPENED_FILES = 20_000
MAX_OPENED_BYTES = 256 * 1024 * 1024
_LINES_A_FILE = 5


@dataclass
class Search:
    needle: str
    """Case-folded."""
    found: list[str] = field(default_factory=list)
    files: int = 0
    opened_bytes: int = 0
    unread: int = 0
    """Files that are not text, or too large."""
    stopped_at: str | None = None
    """The first file that was not searched."""

    async def through(self, files: Workspace, folder: str) -> None:
        for batch in batches(await files.listing([folder], MAX_OPENED_FILES + 1)):
            small = [file.path for file in batch if file.size <= MAX_SEARCHED_FILE_BYTES]
            await asyncio.to_thread(self._take, batch, await files.read_many(small, MAX_SEARCHED_FILE_BYTES))
            if self.stopped_at:
                return

    def _take(self, batch: list[Listed], contents: Mapping[str, tuple[bytes, FileInfo]]) -> None:
        for path, *_ in batch:
            if len(self.found) > MAX_MATCHES or self.files == MAX_OPENED_FILES or self.opened_bytes > MAX_OPENED_BYTES:
                self.stopped_at = path
                return
            self.files += 1
            if self.needle in path.casefold() or fnmatchcase(path.casefold(), self.needle):
                self.found.append(path)
            content = contents[path][0] if path in contents else None
            self.opened_bytes += len(content or b"")
            if content is None or (text := decoded(content)) is None:
                self.unread += 1
            elif self.needle in text.casefold():
                self.found += self._matching_lines(path, text)

    def _matching_lines(self, path: str, text: str) -> list[str]:
        hits = [
            f"{path}:{number}: {line[max(0, at - 80) : at + 160].strip()}"
            for number, line in enumerate(as_read(text).split("\n"), 1)
            if (at := line.casefold().find(self.needle)) >= 0
        ]
        more = len(hits) - _LINES_A_FILE
        return hits[:_LINES_A_FILE] + ([f"{path}: and {more} more lines"] if more > 0 else [])
