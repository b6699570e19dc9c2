import asyncio
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query, Request, Response

from staffroom_cloud.features.agents import access
from staffroom_cloud.features.agents.routes import get_agent, issue_key
from staffroom_cloud.features.agents.schemas import AgentWithKey, NewAgent
from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.identity.access import Member, PatientSignIn
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.skills import zips
from staffroom_cloud.features.templates import archive, catalogue, service
from staffroom_cloud.features.templates.schemas import ArchiveContents, Cloning, Importing, TemplateOut
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.http import AppKit, PublicUrl, RequestDb
from staffroom_cloud.kit.paging import Page

router = APIRouter(tags=["templates"])


@router.get("/templates")
async def list_templates(_: Member) -> Page[TemplateOut]:
    return Page(items=list(catalogue.templates().values()))


@router.post("/templates/{template}/hire")
async def hire_from_template(template: str, body: NewAgent, me: Member, db: RequestDb, url: PublicUrl) -> AgentWithKey:
    """Without a `job`, it has the template's."""
    return await _hired(db, me, await service.hire_from_template(db, me, template, body), url)


@router.post("/agents/{agent_id}/clone")
async def clone_agent(agent_id: UUID, body: Cloning, me: Member, db: RequestDb, url: PublicUrl) -> AgentWithKey:
    return await _hired(db, me, await service.clone(db, me, await access.manage(db, me, agent_id), body), url)


@router.get("/agents/{agent_id}/export", response_class=Response)
async def export_agent(agent_id: UUID, me: Member, db: RequestDb, memory: bool = False, files: bool = True) -> Response:
    """A zip of its settings and shared files. `files` are those that are neither instructions nor memory."""
    agent = await access.manage(db, me, agent_id)
    return zips.download(agent.name, await service.export(db, me, agent, memory=memory, files=files))


@router.post("/agents/import")
async def import_agent(
    request: Request, wanted: Annotated[Importing, Query()], me: PatientSignIn, kit: AppKit, url: PublicUrl
) -> AgentWithKey | ArchiveContents:
    """The body is an exported zip."""
    whole = await asyncio.to_thread(archive.read, await request.body())
    if wanted.preview:
        return await asyncio.to_thread(service.contents_of, whole, me.person)
    async with kit.begin(me.person.tenant_id) as db:
        return await _hired(db, me.person, await service.hire_from_archive(db, me.person, whole, wanted), url)


async def _hired(db: Db, me: Person, agent: Agent, url: str) -> AgentWithKey:
    if agent.host == HostKind.CLOUD:
        return AgentWithKey.of(await get_agent(agent.id, me, db), api_key=None, pairing_link=None)
    return await issue_key(agent.id, me, db, url)
