from typing import Literal
from uuid import UUID

from fastapi import APIRouter
from sqlalchemy import case, func, or_

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.files.access import IN_USE, open_volume, volumes_of
from staffroom_cloud.features.identity.access import Member, PatientSignIn
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.memory import schemas
from staffroom_cloud.features.memory.hits import hits
from staffroom_cloud.features.memory.index import Reach
from staffroom_cloud.features.memory.indexing import agents_talked_to
from staffroom_cloud.features.memory.notes import Payer
from staffroom_cloud.features.memory.search import Search
from staffroom_cloud.features.volumes.tables import BASE, FileVersion, Volume, VolumeKind
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import NotFound
from staffroom_cloud.kit.http import AppKit, RequestDb
from staffroom_cloud.kit.paging import Page, Paged
from staffroom_cloud.kit.schemas import Label
from staffroom_shared.memory.notes import LONG_TERM
from staffroom_shared.memory.passages import NOTES
from staffroom_shared.memory.terms import Query

router = APIRouter(tags=["memory"])


@router.get("/search")
async def search(
    me: PatientSignIn, kit: AppKit, q: Label = "", only: Literal["chats", "files"] | None = None
) -> schemas.Hits:
    """The caller's own conversations, and the files that they can see, by keyword. The best first."""
    person, query = me.person, Query.of_search(q)
    async with kit.begin(person.tenant_id) as db:
        workspaces, mirrors = await _volumes(db, person) if only != "chats" else ({}, {})
        agents = await agents_talked_to(db, person.id) if only != "files" else {}
    reach = Reach(person.id, list(workspaces), mirrors=dict.fromkeys(mirrors, ""), agent_ids=list(agents))
    return hits(await Search(kit, person.tenant_id, reach).find(query), query, workspaces | mirrors | agents)


@router.get("/volumes/{volume_id}/notes")
async def list_notes(volume_id: UUID, me: Member, db: RequestDb, paging: Paged) -> Page[schemas.NoteOut]:
    """Long-term memory, then the daily notes from the newest."""
    opened = await open_volume(db, me, volume_id)
    first = case((func.lower(FileVersion.path) == LONG_TERM, 1), else_=0)
    notes = opened.view.files().where(FileVersion.note, paging.matches(FileVersion.path))
    rows, cursor = await paging.fetch(db, notes, first, FileVersion.path, descending=True)
    items = [schemas.NoteOut.of(file, changed_at=file.created_at, shared=file.layer == BASE) for (file,) in rows]
    return Page(items=items, next_cursor=cursor)


@router.get("/volumes/{volume_id}/notes/search")
async def search_notes(volume_id: UUID, me: PatientSignIn, kit: AppKit, q: Label = "") -> schemas.Hits:
    """By keyword, and by meaning too if the company has an embedding model."""
    person, query = me.person, Query.of_search(q)
    async with kit.begin(person.tenant_id) as db:
        volume = (await open_volume(db, person, volume_id)).volume
    if volume.kind != VolumeKind.WORKSPACE or volume.agent_id is None:
        raise NotFound("volume")
    notes = Search(kit, person.tenant_id, Reach(person.id, [volume.id], NOTES), Payer(volume.agent_id, person.id))
    return hits(await notes.find(query), query, {volume.id: volume.name})


async def _volumes(db: Db, person: Person) -> tuple[dict[UUID, str], dict[UUID, str]]:
    """The names of workspaces, and of other volumes. A mirror that an admin is inspecting is not theirs to search."""
    own = or_(Volume.kind != VolumeKind.MIRROR, Volume.owner_id == person.id)
    query = volumes_of(person).with_only_columns(Volume.id, Volume.kind, Volume.name, Agent.name).where(IN_USE, own)
    rows = (await db.execute(query)).all()
    workspaces = {key: agent for key, kind, _, agent in rows if kind == VolumeKind.WORKSPACE}
    return workspaces, {key: name for key, kind, name, _ in rows if kind != VolumeKind.WORKSPACE}
