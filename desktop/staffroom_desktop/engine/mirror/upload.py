"""Sends files in groups. Threads read and compress the next one while the last is on its way."""

import asyncio
from collections.abc import AsyncGenerator, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event
from typing import NamedTuple, TypeVar

from staffroom_desktop.engine.errors import Refused, Trouble
from staffroom_desktop.engine.mirror.reading import Surveyed, Withheld, reread, survey
from staffroom_desktop.engine.mirror.remote import Remote
from staffroom_desktop.engine.mirror.scan import Found
from staffroom_desktop.engine.mirror.status import LeftOut
from staffroom_shared.files.chunks import MAX_CHUNK_BYTES, encode_batch

BATCH_BYTES = 2 * 1024 * 1024
"""Larger batches are no faster, and the allocator keeps the memory that they took."""
GROUP_FILES = 1000
GROUP_BYTES = 32 * 1024 * 1024

_Item = TypeVar("_Item")


@dataclass
class Group:
    files: dict[str, Surveyed] = field(default_factory=dict)
    left_out: dict[str, LeftOut] = field(default_factory=dict)

    def withhold(self, left_out: LeftOut) -> None:
        self.files.pop(left_out.path, None)
        self.left_out[left_out.path] = left_out


class _Batch(NamedTuple):
    body: bytes
    paths: list[str]
    """The file that each chunk is from."""
    content_bytes: int


@dataclass
class Uploader:
    root: Path
    remote: Remote
    _batch_bytes: int = BATCH_BYTES

    async def send(self, files: Mapping[str, Found], manifest: Mapping[str, str], stop: Event) -> AsyncGenerator[Group]:
        """Gives each group once its files are published. Small files go first."""
        async with aclosing(_ahead(self._groups(files, stop))) as groups:
            async for group in groups:
                if new := [file for file in group.files.values() if manifest.get(file.path) != file.digest]:
                    while not await self._upload(new, group):
                        new = [file for file in new if file.path in group.files]
                    await self._publish([file for file in new if file.path in group.files], group)
                yield group
        self._batch_bytes = BATCH_BYTES

    def _groups(self, files: Mapping[str, Found], stop: Event) -> Iterator[Group]:
        group, count, size = Group(), 0, 0
        for path, found in sorted(files.items(), key=lambda item: (item[1].size // MAX_CHUNK_BYTES, item[0])):
            if count == GROUP_FILES or (count and size + found.size > GROUP_BYTES):
                yield group
                group, count, size = Group(), 0, 0
            count, size = count + 1, size + found.size
            try:
                group.files[path] = survey(self.root, path, found, stop)
            except Withheld as withheld:
                group.withhold(withheld.left_out)
        yield group

    async def _upload(self, files: list[Surveyed], group: Group) -> bool:
        """False if it has to be done again, in smaller batches."""
        missing = await self.remote.missing({piece.hash for file in files for piece in file.pieces})
        async with aclosing(_ahead(self._batches(files, missing))) as batches:
            async for batch in batches:
                if isinstance(batch, LeftOut):
                    group.withhold(batch)
                elif not await self._gets_through(batch, group):
                    return False
        return True

    async def _gets_through(self, batch: _Batch, group: Group) -> bool:
        try:
            await self.remote.upload(batch.body)
        except Trouble as trouble:
            # A proxy with a limit may say so, show a page of its own or just hang up.
            too_large = isinstance(trouble, Refused) and trouble.status == 413
            if len(batch.paths) > 1:
                self._batch_bytes = batch.content_bytes // 2
                if too_large or trouble.code == "not_staffroom":
                    return False
            elif too_large:
                group.withhold(_refused(batch.paths[0], str(trouble)))
                return False
            raise
        return True

    def _batches(self, files: list[Surveyed], missing: set[str]) -> Iterator[_Batch | LeftOut]:
        contents: list[bytes] = []
        paths: list[str] = []
        size = 0
        for file in files:
            wanted = list({piece.hash: piece for piece in file.pieces if piece.hash in missing}.values())
            try:
                for piece, content in zip(wanted, reread(self.root, file, wanted) if wanted else (), strict=True):
                    if contents and size + piece.length > self._batch_bytes:
                        yield _Batch(encode_batch(contents), paths, size)
                        contents, paths, size = [], [], 0
                    contents.append(content)
                    paths.append(file.path)
                    size += piece.length
                    missing.remove(piece.hash)
            except Withheld as withheld:
                yield withheld.left_out
        if contents:
            yield _Batch(encode_batch(contents), paths, size)

    async def _publish(self, files: list[Surveyed], group: Group) -> None:
        changes = {file.path: [piece.hash for piece in file.pieces] for file in files}
        for path, why in (await self.remote.publish(changes) if changes else {}).items():
            group.withhold(_refused(path, why))


def _refused(path: str, why: str) -> LeftOut:
    return LeftOut(path=path, reason="unreadable", detail=f"The server refused it. {why}")


async def _ahead(items: Iterator[_Item]) -> AsyncGenerator[_Item]:
    """Makes each item in a thread, while the one before it is in use."""

    def make() -> _Item | None:
        return next(items, None)

    # Not the loop's pool, each of whose threads would keep a batch's worth of memory.
    loop, thread = asyncio.get_running_loop(), ThreadPoolExecutor(1, thread_name_prefix="mirror")
    coming = loop.run_in_executor(thread, make)
    try:
        while (item := await coming) is not None:
            coming = loop.run_in_executor(thread, make)
            yield item
    finally:
        coming.cancel()
        thread.shutdown(wait=False)
