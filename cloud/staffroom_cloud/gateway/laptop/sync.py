"""A laptop mirrors its owner's folders."""

import asyncio
from itertools import accumulate
from uuid import UUID

from fastapi import APIRouter, Request
from sqlalchemy import Select, select

from staffroom_cloud.features.files import mirrors
from staffroom_cloud.features.volumes import content
from staffroom_cloud.features.volumes.storage import StorageFull
from staffroom_cloud.features.volumes.tables import FileVersion, Volume, VolumeKind
from staffroom_cloud.features.volumes.tree import Tree, among
from staffroom_cloud.gateway.access import Caller, Key, Laptop, authenticate_laptop
from staffroom_cloud.kit.errors import found
from staffroom_cloud.kit.http import AppKit
from staffroom_cloud.kit.paging import Paging
from staffroom_shared.files.chunks import decode_batch
from staffroom_shared.wire import sync as wire

MANIFEST_PAGE = 10_000

router = APIRouter(prefix="/laptop", tags=["laptop"])


@router.get("/readers")
async def list_possible_readers(caller: Laptop) -> wire.AgentRefs:
    """The agents with which the owner can share a folder."""
    return wire.AgentRefs(items=await mirrors.possible_readers(caller.db, await caller.owner()))


@router.get("/mirrors")
async def list_mirrors(caller: Laptop) -> wire.Mirrors:
    own = (await caller.db.scalars(_own(caller).order_by(Volume.name))).all()
    readers = await mirrors.readers(caller.db, [mirror.id for mirror in own])
    return wire.Mirrors(items=[wire.Mirror(id=row.id, name=row.name, shared_with=readers[row.id]) for row in own])


@router.put("/mirrors/{mirror_id}")
async def put_mirror(mirror_id: UUID, body: wire.MirrorSettings, caller: Laptop) -> wire.Mirror:
    """Creates it if the id is new. The name counts only then."""
    db = caller.db
    mirror = await db.scalar(_own(caller).where(Volume.id == mirror_id))
    mirror = mirror or await mirrors.create(db, caller.agent, mirror_id, body.name)
    if body.share_with is not None:
        await mirrors.share(db, await caller.owner(), mirror, body.share_with)
    return await _described(caller, mirror)


@router.get("/mirrors/{mirror_id}")
async def get_mirror(mirror_id: UUID, caller: Laptop) -> wire.Mirror:
    return await _described(caller, await _open(caller, mirror_id))


@router.patch("/mirrors/{mirror_id}")
async def set_mirror_sharing(mirror_id: UUID, body: wire.MirrorSharing, caller: Laptop) -> wire.Mirror:
    """Unlike PUT, it never brings a removed mirror back."""
    mirror = await _open(caller, mirror_id, lock=True)
    await mirrors.share(caller.db, await caller.owner(), mirror, body.share_with)
    return await _described(caller, mirror)


@router.delete("/mirrors/{mirror_id}", status_code=204)
async def delete_mirror(mirror_id: UUID, caller: Laptop) -> None:
    await mirrors.remove(caller.db, await caller.owner(), await _open(caller, mirror_id, lock=True))


@router.get("/mirrors/{mirror_id}/manifest")
async def get_manifest(mirror_id: UUID, caller: Laptop, cursor: str | None = None) -> wire.Manifest:
    files = Tree(caller.db, (await _open(caller, mirror_id)).id).files()
    query = files.with_only_columns(FileVersion.path, FileVersion.digest)
    rows, next_cursor = await Paging(cursor, MANIFEST_PAGE).fetch(caller.db, query, FileVersion.path)
    return wire.Manifest(files=dict(rows), next_cursor=next_cursor)


@router.get("/mirrors/{mirror_id}/fingerprint")
async def get_fingerprint(mirror_id: UUID, caller: Laptop) -> wire.Fingerprint:
    return await mirrors.fingerprint(caller.db, await _open(caller, mirror_id))


@router.post("/mirrors/{mirror_id}/changes")
async def apply_changes(mirror_id: UUID, body: wire.Changes, caller: Laptop) -> wire.Applied:
    mirror = await _open(caller, mirror_id, lock=True)
    db, owner = caller.db, await caller.owner()
    try:
        return await mirrors.apply(db, owner, mirror, body.changes)
    except StorageFull as full:
        fitting = await _fitting(caller, mirror, body.changes, full.room)
        applied, kept = await mirrors.apply(db, owner, mirror, fitting), {change.path for change in fitting}
        refused = {change.path: str(full) for change in body.changes if change.path not in kept}
        return wire.Applied(rejected=applied.rejected | refused)


@router.post("/chunks/missing")
async def find_missing_chunks(body: wire.Hashes, caller: Laptop) -> wire.Hashes:
    held = await content.held_by(caller.db, caller.agent.owner_id, body.hashes)
    return wire.Hashes(hashes=[name for name in body.hashes if name not in held])


@router.post("/chunks", status_code=204)
async def upload_chunks(request: Request, key: Key, kit: AppKit) -> None:
    """The body is one batch: each chunk is a four-byte length and a zstd frame."""
    async with kit.begin() as db:
        owner_id = (await authenticate_laptop(key, db)).agent.owner_id
    chunks = await asyncio.to_thread(decode_batch, await request.body())
    async with kit.begin(db.tenant_id) as db:
        await content.store_chunks(db, owner_id, chunks)


async def _fitting(caller: Caller, mirror: Volume, changes: list[wire.FileChange], room: int) -> list[wire.FileChange]:
    """Every deletion and every file that shrinks, and then as many of the others as there is room for."""
    db = caller.db
    held = await content.held_by(db, caller.agent.owner_id, {name for each in changes for name in each.chunks or ()})
    stored = Tree(db, mirror.id).files().where(among([change.path for change in changes]))
    sizes = dict((await db.execute(stored.with_only_columns(FileVersion.path, FileVersion.size))).all())

    def growth(change: wire.FileChange) -> int:
        return sum(held.get(name, 0) for name in change.chunks or ()) - sizes.get(change.path, 0)

    in_order = sorted(changes, key=growth)
    return [each for each, total in zip(in_order, accumulate(map(growth, in_order)), strict=True) if total <= room]


def _own(caller: Caller) -> Select[Volume]:
    return select(Volume).where(Volume.agent_id == caller.agent.id, Volume.kind == VolumeKind.MIRROR)


async def _open(caller: Caller, mirror_id: UUID, *, lock: bool = False) -> Volume:
    """A locked mirror is neither changed nor removed by anyone else until the transaction ends."""
    query = _own(caller).where(Volume.id == mirror_id)
    return found(await caller.db.scalar(query.with_for_update(key_share=True) if lock else query), "mirror")


async def _described(caller: Caller, mirror: Volume) -> wire.Mirror:
    readers = await mirrors.readers(caller.db, [mirror.id])
    return wire.Mirror(id=mirror.id, name=mirror.name, shared_with=readers[mirror.id])
