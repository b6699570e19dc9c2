"""File content, to and from the chunk store."""

import asyncio
import io
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import ARRAY, Text, any_, bindparam, select, text

from staffroom_cloud.features.volumes.tables import StoredChunk
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.packs import Place
from staffroom_shared.files.chunks import Chunk, split

_AMONG = StoredChunk.hash == any_(bindparam("hashes", type_=ARRAY(Text)))
_PLACES = select(StoredChunk.hash, StoredChunk.pack, StoredChunk.start, StoredChunk.length).where(_AMONG)
_HELD = select(StoredChunk.hash, StoredChunk.size).where(_AMONG, StoredChunk.holder_id == bindparam("holder"))
_INSERT = text("""
    INSERT INTO chunks (hash, size, pack, start, length, holder_id, created_at)
    SELECT *, :holder, now() FROM unnest(
        CAST(:hashes AS text[]), CAST(:sizes AS int[]),
        CAST(:packs AS uuid[]), CAST(:starts AS bigint[]), CAST(:lengths AS int[])
    )
    ON CONFLICT DO NOTHING
""")


@dataclass(frozen=True, slots=True)
class Content:
    chunks: list[str]
    size: int


async def store(db: Db, holder_id: UUID, data: bytes) -> Content:
    chunks = await asyncio.to_thread(lambda: [Chunk.of(piece) for piece in split(io.BytesIO(data))])
    await store_chunks(db, holder_id, chunks)
    return Content([chunk.hash for chunk in chunks], len(data))


async def store_chunks(db: Db, holder_id: UUID, chunks: Iterable[Chunk]) -> None:
    # Sorted, so that two uploads with chunks in common take their row locks in one order.
    by_hash = {chunk.hash: chunk for chunk in chunks}
    hashes = sorted(by_hash)
    places = await locate(db, hashes)
    if new := [chunk for chunk in by_hash.values() if chunk.hash not in places]:
        written = await db.kit.packs.write(db.tenant_id, [chunk.frame for chunk in new])
        places.update(zip((chunk.hash for chunk in new), written, strict=True))
    rows = {
        "hashes": hashes,
        "sizes": [by_hash[name].size for name in hashes],
        "packs": [places[name].pack for name in hashes],
        "starts": [places[name].start for name in hashes],
        "lengths": [places[name].length for name in hashes],
    }
    await db.execute(_INSERT, rows | {"holder": holder_id})


async def held_by(db: Db, holder_id: UUID, hashes: Collection[str]) -> dict[str, int]:
    """The sizes of those that this participant has sent. Knowing a hash neither reveals nor grants a colleague's."""
    return dict((await db.execute(_HELD, {"hashes": list(hashes), "holder": holder_id})).all())


async def locate(db: Db, hashes: Collection[str]) -> dict[str, Place]:
    rows = await db.execute(_PLACES, {"hashes": list(hashes)}) if hashes else ()
    return {name: Place(pack, start, length) for name, pack, start, length in rows}


async def read(db: Db, files: Sequence[Sequence[str]]) -> list[bytes]:
    """The content of several files, each given as its chunks."""
    places = await locate(db, {name for chunks in files for name in chunks})
    in_order = sorted(places, key=places.__getitem__)
    pieces = await db.kit.packs.read(db.tenant_id, [places[name] for name in in_order]) if places else []
    by_hash = dict(zip(in_order, pieces, strict=True))
    return [b"".join(by_hash[name] for name in chunks) for chunks in files]
