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
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

from send2trash import send2trash

from staffroom_desktop.engine.home import Home
from staffroom_shared.files import relationships
from staffroom_shared.files.paths import is_briefing_file
from staffroom_shared.files.workspace import (
    MAX_READ_BYTES,
    Child,
    FileInfo,
    FileProblem,
    Listed,
    NoSuchFile,
    NoSuchFolder,
    PlaceTaken,
    TooLargeToRead,
    outermost,
    plan_move,
    walk,
)

_Result = TypeVar("_Result")


class FolderWorkspace:
    def __init__(self, home: Home, colleagues: Callable[[], Sequence[str]] = tuple) -> None:
        self._home = home
        self._colleagues = colleagues
        self.root = home.workspace

    async def children(self, folder: str) -> list[Child]:
        def listed(place: Path) -> list[Child]:
            if not place.is_dir():
                raise NoSuchFolder(folder)
            return [Child(_name(item.name), None if item.is_dir() else item.stat().st_size) for item in _scan(place)]

        children = await self._at(folder, listed)
        return children if folder else relationships.among(children, self._colleagues())

    async def stat(self, path: str) -> FileInfo | None:
        def hashed(place: Path) -> FileInfo | None:
            if not place.is_file():
                return None
            with place.open("rb") as file:
                version = hashlib.file_digest(file, "sha256").hexdigest()
                return FileInfo(file.tell(), version, shared=False)

        return (await self.read(path))[1] if path == relationships.PATH else await self._at(path, hashed)

    async def read(self, path: str) -> tuple[bytes, FileInfo]:
        def content(place: Path) -> tuple[bytes, FileInfo]:
            if not place.is_file():
                raise NoSuchFile(path)
            if place.stat().st_size > MAX_READ_BYTES:
                raise TooLargeToRead(path)
            data = place.read_bytes()
            return data, _info(data)

        return relationships.read(self._colleagues()) if path == relationships.PATH else await self._at(path, content)

    async def read_existing(self, paths: Sequence[str]) -> dict[str, bytes]:
        return await asyncio.to_thread(lambda: dict(self._contents(paths, MAX_READ_BYTES)))

    async def listing(self, places: Sequence[str], limit: int) -> list[Listed]:
        return await asyncio.to_thread(list, islice(chain.from_iterable(map(self._list, outermost(places))), limit))

    async def present(self, places: Sequence[str]) -> list[str]:
        return await asyncio.to_thread(lambda: [place for place in places if any(self._list(place))])

    async def read_many(self, paths: Sequence[str], max_bytes: int) -> dict[str, tuple[bytes, FileInfo]]:
        return await asyncio.to_thread(
            lambda: {path: (data, _info(data)) for path, data in self._contents(paths, max_bytes)}
        )

    async def briefing(self) -> dict[str, bytes]:
        def paths(root: Path) -> list[str]:
            top = _scan(root)
            skills = [item for folder in top if folder.name.lower() == "skills" for item in _inside(folder)]
            found = [*top, *skills, *(item for folder in skills for item in _inside(folder))]
            return [_name(Path(item).relative_to(root).as_posix()) for item in found]

        return await self.read_existing(list(filter(is_briefing_file, await self._at("", paths))))

    def check_writable(self, path: str) -> None:
        relationships.check_writable(path)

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

        self.check_writable(path)
        return await self._at(path, replace)

    async def trash(self, path: str) -> None:
        def remove(place: Path) -> None:
            if not place.is_file():
                raise NoSuchFile(path)
            send2trash(place)

        await self._at(path, remove)

    async def move(self, path: str, new_path: str) -> int:
        def rename(target: Path) -> None:
            source = self._locate(path)
            if target.is_dir():
                # Only folders that hold nothing give way.
                for folder, _, _ in os.walk(target, topdown=False):
                    Path(folder).rmdir()
            if os.path.lexists(target):
                raise PlaceTaken(new_path)
            target.parent.mkdir(parents=True, exist_ok=True)
            source.rename(target)

        moves = await plan_move(self, path, new_path)
        await self._at(new_path, rename)
        return len(moves)

    def walk(self, folder: str) -> AsyncGenerator[tuple[str, bytes | None]]:
        return walk(self, folder)

    def _list(self, path: str) -> Iterator[Listed]:
        with suppress(FileProblem, OSError):
            place = self._locate(path)
            if place.is_file():
                yield Listed(path, place.stat().st_size)
            else:
                yield from _files_below(place, f"{path}/" if path else "")

    def _contents(self, paths: Sequence[str], max_bytes: int) -> Iterator[tuple[str, bytes]]:
        # Looking for links on the way to a folder takes longer than reading a file in it.
        locate = cache(self._locate)
        for path in paths:
            folder, _, name = path.rpartition("/")
            with suppress(FileProblem, OSError):
                plain = name.isascii() and ":" not in name
                file = locate(folder) / name if plain else locate(path)
                facts = file.lstat()
                if stat.S_ISREG(facts.st_mode) and facts.st_size <= max_bytes:
                    yield path, file.read_bytes()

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
        root = place = self.root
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
        # In the order of whole paths, as a volume has them.
        return sorted(plain, key=lambda item: item.name + "/" * item.is_dir())


def _inside(item: os.DirEntry[str]) -> list[os.DirEntry[str]]:
    with suppress(OSError):
        return _scan(Path(item))
    return []


def _files_below(folder: Path, prefix: str) -> Iterator[Listed]:
    for item in _scan(folder):
        with suppress(OSError):
            if item.is_file():
                yield Listed(prefix + _name(item.name), item.stat().st_size)
            elif not _is_junction(item):
                yield from _files_below(Path(item), f"{prefix}{_name(item.name)}/")


def _is_junction(folder: os.DirEntry[str]) -> bool:
    """On Windows it leads elsewhere, although it does not count as a link."""
    return os.name == "nt" and os.path.realpath(folder) != folder.path
