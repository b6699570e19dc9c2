"""The chunk store: immutable packs of zstd frames, in a folder. Postgres knows where each chunk lies."""

import asyncio
import json
import os
from collections.abc import Sequence
from itertools import accumulate, groupby
from pathlib import Path
from typing import NamedTuple
from uuid import UUID, uuid4

import zstandard

from staffroom_cloud.kit.errors import CannotStart
from staffroom_cloud.kit.vault import read_or_create
from staffroom_shared.files.chunks import inflate

FORMAT = 1
_HEADER = b"STAFFROOM-PACK-%d\n" % FORMAT


class Place(NamedTuple):
    pack: UUID
    start: int
    length: int


class PackStore:
    def __init__(self, root: Path) -> None:
        self._root = root
        root.mkdir(mode=0o700, exist_ok=True)
        label = json.loads(read_or_create(root / "store.json", json.dumps({"format": FORMAT, "id": str(uuid4())})))
        if label["format"] > FORMAT:
            raise CannotStart(f"The files in {root} were stored by a newer Staffroom. Upgrade this installation.")
        self.id: str = label["id"]

    async def write(self, tenant_id: UUID, frames: Sequence[bytes]) -> list[Place]:
        """Durable on return."""
        pack = uuid4()
        await asyncio.to_thread(self._write, self._path(tenant_id, pack), frames)
        starts = accumulate(map(len, frames), initial=len(_HEADER))
        return [Place(pack, start, len(frame)) for start, frame in zip(starts, frames, strict=False)]

    async def read(self, tenant_id: UUID, places: Sequence[Place]) -> list[bytes]:
        return await asyncio.to_thread(self._read, tenant_id, places)

    def _path(self, tenant_id: UUID, pack: UUID) -> Path:
        return self._root / tenant_id.hex / pack.hex[:2] / pack.hex

    def _write(self, path: Path, frames: Sequence[bytes]) -> None:
        changed_folders = path.parents[:1] if path.parent.exists() else path.parents[:3]
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.writelines([_HEADER, *frames])
            file.flush()
            os.fsync(file.fileno())
        if os.name == "posix":
            for folder in changed_folders:
                descriptor = os.open(folder, os.O_RDONLY)
                try:
                    os.fsync(descriptor)
                finally:
                    os.close(descriptor)

    def _read(self, tenant_id: UUID, places: Sequence[Place]) -> list[bytes]:
        contents, decompressor = [], zstandard.ZstdDecompressor()
        for pack, group in groupby(places, key=lambda place: place.pack):
            with self._path(tenant_id, pack).open("rb") as file:
                for place in group:
                    file.seek(place.start)
                    contents.append(inflate(file.read(place.length), decompressor))
        return contents
