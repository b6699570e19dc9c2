"""Brings the index level with volumes, a batch at a time."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import text

from staffroom_cloud.features.memory.shelving import Draft, Origin, drafts, shelve
from staffroom_cloud.features.volumes import content
from staffroom_cloud.features.volumes.tables import BASE, MIRRORS, VolumeKind
from staffroom_cloud.kit.db import Db
from staffroom_shared.documents.output import DocumentProblem
from staffroom_shared.documents.reading import text_of
from staffroom_shared.files.workspace import MAX_READ_BYTES, MAX_SEARCHED_FILE_BYTES
from staffroom_shared.memory.batches import BATCH_FILES, first_batch
from staffroom_shared.memory.cutting import cut_file

_BEHIND = """
    SELECT revision, volume_id, kind, layer, path, current, note, CASE WHEN wanted THEN size ELSE 0 END, deleted,
        CASE WHEN wanted THEN chunks ELSE '{{}}' END, created_at
    FROM file_versions,
        LATERAL (SELECT (SELECT kind FROM volumes WHERE id = volume_id)) AS volume (kind),
        LATERAL (
            SELECT current AND (size <= :largest OR kind = 'knowledge' AND size <= :largest_document)
        ) AS reading (wanted)
    WHERE current <> indexed AND volume_id = ANY(:volumes) AND note = ANY(:notes)
        AND (CAST(:layer AS uuid) IS NULL OR layer IN (:layer, :base))
    ORDER BY current DESC, revision {order} LIMIT :most
"""
_OLDEST, _NEWEST = text(_BEHIND.format(order="ASC")), text(_BEHIND.format(order="DESC"))
_LOCK = text("SELECT FROM volumes WHERE id = ANY(:volumes) ORDER BY id FOR NO KEY UPDATE")
_CLAIM = text("""
    UPDATE file_versions SET indexed = current WHERE revision = ANY(:revisions) AND current <> indexed
    RETURNING revision, current
""")
_DROP = text("DELETE FROM passages WHERE revision = ANY(:revisions)")
_INHERIT_VECTORS = text("""
    UPDATE passages AS new SET model = old.model, signs = old.signs, vector = old.vector
    FROM file_versions AS later, file_versions AS earlier, passages AS old
    WHERE later.revision = ANY(:revisions) AND new.revision = later.revision
        AND earlier.volume_id = later.volume_id AND earlier.path = later.path
        AND old.revision = earlier.revision AND old.model > '' AND old.title = new.title AND old.body = new.body
""")


class _Version(NamedTuple):
    revision: int
    volume_id: UUID
    volume_kind: VolumeKind
    layer: UUID
    path: str
    current: bool
    note: bool
    size: int
    """Of what is to be read."""
    deleted: bool
    chunks: list[str]
    created_at: datetime


@dataclass(frozen=True)
class Files:
    volume_ids: Sequence[UUID]
    layer: UUID | None = None
    """The one overlay that counts, or None for all."""
    only_notes: bool = False

    async def step(self, db: Db, *, newest: bool) -> set[UUID]:
        """Index one batch. Gives volumes that have more to do."""
        behind = await self._behind(db, newest)
        if not behind:
            return set()
        batch = first_batch(behind[:BATCH_FILES], lambda version: version.size, newest=newest)
        await _index(db, sorted(batch))
        return {version.volume_id for version in behind[len(batch) :]}

    async def _behind(self, db: Db, newest: bool) -> list[_Version]:
        """What was replaced comes last, so that its successor can take over its vectors."""
        wanted = {
            "volumes": self.volume_ids,
            "notes": [True] if self.only_notes else [True, False],
            "layer": self.layer,
            "base": BASE,
            "largest": MAX_SEARCHED_FILE_BYTES,
            "largest_document": MAX_READ_BYTES,
            "most": BATCH_FILES + 1,
        }
        return [_Version(*row) for row in await db.execute(_NEWEST if newest else _OLDEST, wanted)]


async def _index(db: Db, batch: list[_Version]) -> None:
    living = [version for version in batch if version.current and not version.deleted]
    contents = await content.read(db, [version.chunks for version in living])
    contents = [await _legible(version, data) for version, data in zip(living, contents, strict=True)]
    new = await asyncio.to_thread(_cut, db.tenant_id, living, contents)
    # Writers hold this lock too, so it is taken only once the slow part is over.
    await db.execute(_LOCK, {"volumes": list({version.volume_id for version in batch})})
    claimed = (await db.execute(_CLAIM, {"revisions": [version.revision for version in batch]})).all()
    added = {revision for revision, current in claimed if current}
    await shelve(db, [draft for draft in new if draft.origin.revision in added])
    if notes := [version.revision for version in living if version.note and version.revision in added]:
        await db.execute(_INHERIT_VECTORS, {"revisions": notes})
    if dropped := [revision for revision, current in claimed if not current]:
        await db.execute(_DROP, {"revisions": dropped})


async def _legible(version: _Version, data: bytes) -> bytes:
    """One that cannot be read can still be found by its name, and says why when it is opened."""
    if version.volume_kind != VolumeKind.KNOWLEDGE:
        return data
    try:
        return (await text_of(data, version.path)).encode(errors="replace")
    except DocumentProblem:
        return b""


def _cut(tenant_id: UUID, versions: list[_Version], contents: list[bytes]) -> list[Draft]:
    new = []
    for version, data in zip(versions, contents, strict=True):
        path, holder_id = version.path, tenant_id if version.layer == BASE else version.layer
        if version.volume_kind != VolumeKind.WORKSPACE:
            path, holder_id = f"{MIRRORS}/{path}", version.volume_id
        new += drafts(Origin(version.volume_id, holder_id, version.created_at, version.revision), cut_file(path, data))
    return new
