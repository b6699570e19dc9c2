"""One mirror, as the server has it."""

import asyncio
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from urllib.parse import quote
from uuid import UUID

from staffroom_desktop.engine.cloud import Cloud
from staffroom_desktop.engine.errors import Refused, Trouble
from staffroom_shared.wire import sync as wire


def is_removed(trouble: Trouble) -> bool:
    return isinstance(trouble, Refused) and trouble.code == "not_found"


@dataclass(frozen=True)
class Remote:
    cloud: Cloud
    id: UUID

    @property
    def _path(self) -> str:
        return f"/mirrors/{self.id}"

    async def create(self, name: str, share_with: list[UUID]) -> wire.Mirror:
        return await self.cloud.call(
            "PUT", self._path, wire.MirrorSettings(name=name, share_with=share_with), wire.Mirror
        )

    async def describe(self) -> wire.Mirror:
        return await self.cloud.call("GET", self._path, None, wire.Mirror)

    async def share(self, share_with: list[UUID]) -> wire.Mirror:
        return await self.cloud.call("PATCH", self._path, wire.MirrorSharing(share_with=share_with), wire.Mirror)

    async def remove(self) -> None:
        try:
            await self.cloud.send("DELETE", self._path)
        except Refused as refusal:
            if not is_removed(refusal):
                raise

    async def manifest(self, expected: dict[str, str]) -> dict[str, str]:
        """Fetched only if it is not as expected."""
        fingerprint = await self.cloud.call("GET", f"{self._path}/fingerprint", None, wire.Fingerprint)
        if fingerprint == await asyncio.to_thread(wire.Fingerprint.of, expected):
            return expected
        files: dict[str, str] = {}
        query = ""
        while True:
            page = await self.cloud.call("GET", f"{self._path}/manifest{query}", None, wire.Manifest)
            files |= page.files
            if not page.next_cursor:
                return files
            query = f"?cursor={quote(page.next_cursor)}"

    async def missing(self, hashes: Iterable[str]) -> set[str]:
        asked, missing = list(hashes), set[str]()
        for start in range(0, len(asked), wire.MAX_HASHES):
            some = wire.Hashes(hashes=asked[start : start + wire.MAX_HASHES])
            missing.update((await self.cloud.call("POST", "/chunks/missing", some, wire.Hashes)).hashes)
        return missing

    async def upload(self, batch: bytes) -> None:
        await self.cloud.send("POST", "/chunks", batch)

    async def publish(self, changes: Mapping[str, list[str] | None]) -> dict[str, str]:
        """Why it was rejected, by path. The rest are stored, in one transaction."""
        body = wire.Changes(changes=[wire.FileChange(path=path, chunks=chunks) for path, chunks in changes.items()])
        return (await self.cloud.call("POST", f"{self._path}/changes", body, wire.Applied)).rejected
