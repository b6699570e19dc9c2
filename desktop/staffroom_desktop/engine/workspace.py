"""The laptop employee's files: one folder, and nothing that a link in it leads to."""

import asyncio
import hashlib
import os
import shutil
import stat
import tempfile
import unicodedata
from collections.abc import AsyncGenerator, Callable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

from send2trash import send2trash

from staffroom_desktop.engine.home import Home
from staffroom_shared.files.paths import is_briefing_file
from staffroom_shared.files.workspace import (
    MAX_READ_BYTES,
    MAX_SEARCHED_FILE_BYTES,
    Child,
    FileInfo,
    FileProblem,
    NoSuchFile,
    NoSuchFolder,
    TooLargeToRead,
)

_Result = TypeVar("_Result")

_WALK_BATCH_BYTES = 4 * 1024 * 1024
_WALK_BATCH_FILES = 200


class FolderWorkspace:
    def __init__(self, home: Home) -> None:
        self._home = home

    async def children(self, folder: str) -> list[Child]:
        def listed(place: Path) -> list[Child]:
            if not place.is_dir():
                raise NoSuchFolder(folder)
            return [Child(_name(item.name), None if item.is_dir() else item.stat().st_size) for item in _scan(place)]

        return await self._at(folder, listed)

    async def stat(self, path: str) -> FileInfo | None:
        def hashed(place: Path) -> FileInfo | None:
            if not place.is_file():
                return None
            with place.open("rb") as file:
                version = hashlib.file_digest(file, "sha256").hexdigest()
                return FileInfo(file.tell(), version, shared=False)

        return await self._at(path, hashed)

    async def read(self, path: str) -> tuple[bytes, FileInfo]:
        def content(place: Path) -> tuple[bytes, FileInfo]:
            if not place.is_file():
                raise NoSuchFile(path)
            if place.stat().st_size > MAX_READ_BYTES:
                raise TooLargeToRead(path)
            data = place.read_bytes()
            return data, _info(data)

        return await self._at(path, content)

    async def read_existing(self, paths: Sequence[str]) -> dict[str, bytes]:
        def contents() -> dict[str, bytes]:
            found = {}
            for path in paths:
                with suppress(FileProblem, OSError):
                    if (data := _small_content(self._locate(path), MAX_READ_BYTES)) is not None:
                        found[path] = data
            return found

        return await asyncio.to_thread(contents)

    async def briefing(self) -> dict[str, bytes]:
        def paths(root: Path) -> list[str]:
            top = _scan(root)
            skills = [item for folder in top if folder.name.lower() == "skills" for item in _inside(folder)]
            found = [*top, *skills, *(item for folder in skills for item in _inside(folder))]
            return [_name(Path(item).relative_to(root).as_posix()) for item in found]

        return await self.read_existing(list(filter(is_briefing_file, await self._at("", paths))))

    def check_writable(self, path: str) -> None:
        """All of the folder is."""

    async def write(self, path: str, data: bytes) -> FileInfo:
        def replace(place: Path) -> FileInfo:
            if place.exists() and not place.is_file():
                raise FileProblem(f"{path} is a folder, or something else that is not a file.")
            place.parent.mkdir(parents=True, exist_ok=True)
            mode = 0o644
            if place.exists():
                mode = stat.S_IMODE(place.stat().st_mode)
                self._keep(place, path)
            self._home.write(place, data, mode)
            return _info(data)

        return await self._at(path, replace)

    async def trash(self, path: str) -> None:
        def remove(place: Path) -> None:
            if not place.is_file():
                raise NoSuchFile(path)
            send2trash(place)

        await self._at(path, remove)

    async def walk(self, folder: str) -> AsyncGenerator[tuple[str, bytes | None]]:
        files = await self._at(folder, _files_below)
        while batch := await asyncio.to_thread(self._next_batch, files):
            for item in batch:
                yield item

    def _next_batch(self, files: Iterator[Path]) -> list[tuple[str, bytes | None]]:
        batch: list[tuple[str, bytes | None]] = []
        size = 0
        for file in files:
            content = _small_content(file, MAX_SEARCHED_FILE_BYTES)
            batch.append((_name(file.relative_to(self._home.workspace).as_posix()), content))
            size += len(content or b"")
            if size > _WALK_BATCH_BYTES or len(batch) == _WALK_BATCH_FILES:
                break
        return batch

    def _keep(self, place: Path, path: str) -> None:
        self._home.replaced.mkdir(exist_ok=True)
        copy = Path(tempfile.mkdtemp(prefix=f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}-", dir=self._home.replaced), path)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(place, copy)

    async def _at(self, path: str, work: Callable[[Path], _Result]) -> _Result:
        try:
            return await asyncio.to_thread(lambda: work(self._locate(path)))
        except OSError as cause:
            # Not the error's own text, which would tell the model where the workspace is.
            raise FileProblem(f"{path or 'The workspace'}: {cause.strerror or 'the system refused'}.") from cause

    def _locate(self, path: str) -> Path:
        root = place = self._home.workspace
        for part in filter(None, path.split("/")):
            if not part.isascii() and not os.path.lexists(place / part) and place.is_dir():
                # A file that came from a Mac has its name decomposed.
                part = next((name for name in os.listdir(place) if _name(name) == part), part)  # noqa: PTH208
            place /= part
        # Even a link within the folder could give an instruction file a harmless name.
        if not place.is_relative_to(root) or Path(os.path.realpath(place)) != place:
            raise FileProblem(f"{path} leads through a link, and links are not followed.")
        return place


def _name(on_disk: str) -> str:
    return unicodedata.normalize("NFC", on_disk.encode(errors="replace").decode())


def _info(data: bytes) -> FileInfo:
    return FileInfo(len(data), hashlib.sha256(data).hexdigest(), shared=False)


def _scan(folder: Path) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as items:
        plain = (item for item in items if item.is_dir(follow_symlinks=False) or item.is_file(follow_symlinks=False))
        return sorted(plain, key=lambda item: item.name)


def _inside(item: os.DirEntry[str]) -> list[os.DirEntry[str]]:
    with suppress(OSError):
        return _scan(Path(item))
    return []


def _files_below(place: Path) -> Iterator[Path]:
    if place.is_file():
        yield place
        return
    with suppress(OSError):
        for item in _scan(place):
            yield from _files_below(Path(item))


def _small_content(file: Path, limit: int) -> bytes | None:
    try:
        return file.read_bytes() if file.is_file() and file.stat().st_size <= limit else None
    except OSError:
        return None
