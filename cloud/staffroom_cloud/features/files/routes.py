from collections.abc import AsyncIterator
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Depends, Header, Query, Request
from fastapi.responses import StreamingResponse
from sqlalchemy import ColumnElement, Select, exists, func, select
from sqlalchemy.orm import aliased

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.files import mirrors, schemas, service
from staffroom_cloud.features.files.access import IN_USE, OpenVolume, open_volume, volumes_of
from staffroom_cloud.features.identity.access import Member, PatientSignIn
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.volumes import content
from staffroom_cloud.features.volumes.tables import BASE, FileVersion, Volume, VolumeKind
from staffroom_cloud.features.volumes.tree import visible
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import NotFound
from staffroom_cloud.kit.http import AppKit, RequestDb, as_download
from staffroom_cloud.kit.paging import Page, Paged, Paging
from staffroom_shared.files.paths import clean_file_path, clean_path

MAX_UPLOAD_BYTES = 100 * 1024 * 1024

router = APIRouter(prefix="/volumes", tags=["files"])


async def _opened(volume_id: UUID, me: Member, db: RequestDb) -> OpenVolume:
    return await open_volume(db, me, volume_id)


async def _own_mirror(opened: "Opened") -> OpenVolume:
    if opened.volume.owner_id != opened.person.id:
        raise NotFound("mirror")
    return opened


Opened = Annotated[OpenVolume, Depends(_opened)]
OpenedMirror = Annotated[OpenVolume, Depends(_own_mirror)]
Revision = Annotated[int | None, Query(ge=1, lt=2**63)]
IfMatch = Annotated[str | None, Header(pattern=r'^"?\d{1,18}"?$', description="The revision edited; 0 if new.")]


@router.get("")
async def list_volumes(
    me: Member, db: RequestDb, paging: Paged, kind: Annotated[list[VolumeKind] | None, Query()] = None
) -> Page[schemas.VolumeOut]:
    return await _volumes(db, me, paging, IN_USE, Volume.kind.in_(kind or VolumeKind), paging.matches(Volume.name))


@router.get("/{volume_id}")
async def get_volume(opened: Opened) -> schemas.VolumeOut:
    return (await _volumes(opened.db, opened.person, Paging(), Volume.id == opened.volume.id)).items[0]


@router.patch("/{volume_id}")
async def share_mirror(body: schemas.Sharing, opened: OpenedMirror) -> schemas.VolumeOut:
    await mirrors.share(opened.db, opened.person, opened.volume, body.share_with)
    return await get_volume(opened)


@router.delete("/{volume_id}", status_code=204)
async def remove_mirror(opened: OpenedMirror) -> None:
    """Removes the cloud's copy and its history. The folder on the laptop stays."""
    await mirrors.remove(opened.db, opened.person, opened.volume)


@router.get("/{volume_id}/entries")
async def list_entries(opened: Opened, paging: Paged, folder: str = "") -> Page[schemas.EntryOut]:
    """One folder, subfolders first. With `q`, the files anywhere in the volume whose path holds it."""
    if paging.search:
        query = opened.view.files().where(paging.matches(FileVersion.path))
        files, cursor = await paging.fetch(opened.db, query, FileVersion.path)
        return Page(items=[_entry(file) for (file,) in files], next_cursor=cursor)
    folder = clean_path(folder)
    children = opened.view.children(folder).subquery()
    rows, cursor = await paging.fetch(opened.db, select(children), ~children.c.is_folder, children.c.name)
    entries = (dict(zip(children.c.keys(), row, strict=True)) for row in rows)
    items = [schemas.EntryOut(path=f"{folder}/{entry['name']}".lstrip("/"), **entry) for entry in entries]
    return Page(items=items, next_cursor=cursor)


@router.get("/{volume_id}/files/{path:path}", response_class=StreamingResponse)
async def get_file(path: str, opened: Opened, revision: Revision = None) -> StreamingResponse:
    """Always as a download, so that no file is ever a page of the console's origin. The ETag is its revision."""
    path = clean_file_path(path)
    file = await service.version(opened, revision) if revision else await opened.view.get(path)
    if file is None or file.path != path:
        raise NotFound("file")
    places = await content.locate(opened.db, file.chunks)

    async def pieces() -> AsyncIterator[bytes]:
        for start in range(0, len(file.chunks), 16):
            batch = [places[name] for name in file.chunks[start : start + 16]]
            yield b"".join(await opened.db.kit.packs.read(opened.db.tenant_id, batch))

    headers = as_download(path.rpartition("/")[2]) | {"content-length": str(file.size), "etag": f'"{file.revision}"'}
    return StreamingResponse(pieces(), media_type="application/octet-stream", headers=headers)


@router.put("/{volume_id}/files/{path:path}")
async def put_file(
    volume_id: UUID,
    path: str,
    request: Request,
    me: PatientSignIn,
    kit: AppKit,
    scope: schemas.Scope | None = None,
    if_match: IfMatch = None,
) -> schemas.SavedOut:
    """The body is the file. By default a manager writes the shared file, unless they have a personal copy."""
    data = await request.body()
    based_on = int(if_match.strip('"')) if if_match else None
    async with kit.begin(me.person.tenant_id) as db:
        opened = await open_volume(db, me.person, volume_id)
        file = await service.put(opened, clean_file_path(path), data, scope, based_on)
    is_knowledge = opened.volume.kind == VolumeKind.KNOWLEDGE
    warning = (
        await service.reading_warning(file.path, data) if is_knowledge else service.length_warning(file.path, data)
    )
    return schemas.SavedOut.of(_entry(file), warning=warning)


@router.delete("/{volume_id}/files/{path:path}", status_code=204)
async def delete_file(path: str, opened: Opened) -> None:
    await service.delete(opened, clean_file_path(path))


@router.get("/{volume_id}/history")
async def list_versions(path: str, opened: Opened, paging: Paged) -> Page[schemas.VersionOut]:
    return await _versions(opened, paging, opened.view.versions().where(FileVersion.path == clean_file_path(path)))


@router.get("/{volume_id}/trash")
async def list_trash(opened: Opened, paging: Paged) -> Page[schemas.VersionOut]:
    """The last content of each deleted file."""
    kept = opened.view.versions().where(~FileVersion.deleted)
    last = kept.with_only_columns(func.max(FileVersion.revision)).group_by(FileVersion.path)
    live = aliased(FileVersion, opened.view.files().subquery())
    gone = kept.where(FileVersion.revision.in_(last.correlate(None)), ~exists().where(live.path == FileVersion.path))
    return await _versions(opened, paging, gone.where(paging.matches(FileVersion.path)))


@router.post("/{volume_id}/restore")
async def restore_version(body: schemas.Restoration, opened: Opened) -> schemas.EntryOut:
    return _entry(await service.restore(opened, body.revision))


@router.post("/{volume_id}/share")
async def share_file(body: schemas.FileRef, opened: Opened) -> schemas.EntryOut:
    """Makes the caller's personal copy the one that everyone sees."""
    return _entry(await service.share(opened, clean_file_path(body.path)))


async def _volumes(db: Db, me: Person, paging: Paging, *conditions: ColumnElement[bool]) -> Page[schemas.VolumeOut]:
    count = select(func.count()).where(FileVersion.volume_id == Volume.id, visible(me.id)).scalar_subquery()
    query = volumes_of(me).add_columns(func.coalesce(Agent.name, ""), count).where(*conditions)
    rows, cursor = await paging.fetch(db, query, Volume.kind, func.coalesce(Volume.mount, Volume.name), Volume.id)
    readers = await mirrors.readers(db, [volume.id for volume, *_ in rows])
    items = [
        schemas.VolumeOut.of(
            volume, can_change_shared=manages, agent_name=agent, file_count=files, shared_with=readers[volume.id]
        )
        for volume, manages, agent, files in rows
    ]
    return Page(items=items, next_cursor=cursor)


async def _versions(opened: OpenVolume, paging: Paging, query: Select[FileVersion]) -> Page[schemas.VersionOut]:
    named = query.add_columns(name_of(FileVersion.author_id))
    rows, cursor = await paging.fetch(opened.db, named, FileVersion.revision, descending=True)
    items = [schemas.VersionOut.of(file, shared=file.layer == BASE, author_name=author) for file, author in rows]
    return Page(items=items, next_cursor=cursor)


def _entry(file: FileVersion) -> schemas.EntryOut:
    name = file.path.rpartition("/")[2]
    return schemas.EntryOut.of(file, name=name, is_folder=False, changed_at=file.created_at, shared=file.layer == BASE)
