"""Reads a file: once to learn its chunks, and again for those that the server lacks."""

import errno
import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import BinaryIO, NamedTuple

from staffroom_desktop.engine.mirror import credentials, pace
from staffroom_desktop.engine.mirror.scan import Found, Stopped, stamp_of, unreadable
from staffroom_desktop.engine.mirror.status import LeftOut
from staffroom_shared.files.chunks import MIN_CHUNK_BYTES, chunk_hash, content_digest, split

MAX_FILE_BYTES = 20 * 1024**3

_COARSE_CLOCK_SECONDS = 2.0
# What took a file's place since the scan may be a link, or a pipe that would never open.
_CAREFULLY = getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0)


class Piece(NamedTuple):
    hash: str
    start: int
    length: int


@dataclass(frozen=True, slots=True)
class Surveyed:
    """A file that stood still while it was read."""

    path: str
    found: Found
    pieces: list[Piece]
    digest: str


class Withheld(Exception):
    def __init__(self, left_out: LeftOut) -> None:
        self.left_out = left_out


def changing(path: str) -> LeftOut:
    return LeftOut(path=path, reason="changing", detail="It is still being written.")


@contextmanager
def opened(root: Path, path: str, found: Found) -> Iterator[BinaryIO]:
    """Whatever goes wrong with the file is raised as `Withheld`."""
    try:
        with open(f"{root}/{found.local}", "rb", opener=lambda name, flags: os.open(name, flags | _CAREFULLY)) as file:
            yield file
    except FileNotFoundError as cause:
        raise Withheld(changing(path)) from cause
    except OSError as cause:
        raise Withheld(unreadable(path, cause)) from cause


def survey(root: Path, path: str, found: Found, stop: Event) -> Surveyed:
    with opened(root, path, found) as file:
        before = os.fstat(file.fileno())
        if not stat.S_ISREG(before.st_mode) or not _is_settled(before):
            raise Withheld(changing(path))
        pieces, start = [], 0
        for content in checked_chunks(file, path, before.st_size, stop):
            if stamp_of(os.fstat(file.fileno())) != stamp_of(before):
                raise Withheld(changing(path))
            pieces.append(Piece(chunk_hash(content), start, len(content)))
            start += len(content)
        if start != before.st_size:
            raise Withheld(changing(path))
    return Surveyed(path, found, pieces, content_digest(piece.hash for piece in pieces))


def checked_chunks(file: BinaryIO, path: str, size: int, stop: Event, *, text_only: bool = False) -> Iterator[bytes]:
    """Raises `Withheld` on reaching a credential."""
    if size > MAX_FILE_BYTES:
        raise OSError(errno.EFBIG, f"It is over the limit of {MAX_FILE_BYTES >> 30} GB for one file")
    is_text, tail = None, b""
    for content in split(file) if size > MIN_CHUNK_BYTES else filter(None, [file.read(size)]):
        if stop.is_set():
            raise Stopped
        if is_text is None:
            is_text = credentials.is_text(content)
        if is_text:
            if kind := credentials.token_in(tail + content):
                raise Withheld(LeftOut(path=path, reason="credential", detail=f"It holds what looks like a {kind}."))
            tail = content[-credentials.OVERLAP_BYTES :]
        elif text_only:
            return
        yield content


def reread(root: Path, surveyed: Surveyed, pieces: list[Piece]) -> Iterator[bytes]:
    """Gives only the very bytes that were surveyed."""
    with opened(root, surveyed.path, surveyed.found) as file:
        for piece in pieces:
            file.seek(piece.start)
            content = file.read(piece.length)
            if chunk_hash(content) != piece.hash:
                raise Withheld(changing(surveyed.path))
            yield content


def _is_settled(info: os.stat_result) -> bool:
    # Where times are whole seconds, as on a memory stick, a second write within the tick would leave no trace.
    coarse = info.st_mtime_ns % 10**9 == 0
    now = time.time()
    return abs(now - info.st_ctime) >= pace.SETTLED and abs(now - info.st_mtime) >= (
        pace.SETTLED + coarse * _COARSE_CLOCK_SECONDS
    )
