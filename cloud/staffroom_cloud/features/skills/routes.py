import asyncio
from typing import TypeVar
from uuid import UUID

from fastapi import APIRouter, Request, Response

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.identity.access import Admin, Member, PatientAdmin
from staffroom_cloud.features.skills import installed, library, schemas, uploads, zips
from staffroom_cloud.features.skills.bundle import MAIN_FILE, Bundle
from staffroom_cloud.kit.errors import Invalid
from staffroom_cloud.kit.http import AppKit, RequestDb
from staffroom_cloud.kit.paging import Page, Paged, Paging
from staffroom_cloud.kit.schemas import Label, Name
from staffroom_shared.files.paths import clean_file_path

_Item = TypeVar("_Item")

router = APIRouter(tags=["skills"])


@router.get("/skills")
async def list_library(_: Member, db: RequestDb, paging: Paged) -> Page[schemas.SkillOut]:
    """By name, or with `q` the best match first."""
    return _page(library.search(await library.listed(db), paging.search), paging)


@router.post("/skills/import")
async def upload_skills(
    request: Request, me: PatientAdmin, kit: AppKit, filename: Label = "", replace: bool = False
) -> schemas.Uploaded:
    """The body is a zip of one or more skills, or one Markdown file. `filename` names a skill that states no name."""
    upload = await asyncio.to_thread(uploads.read_upload, await request.body(), filename)
    if not upload.skills and len(upload.skipped) == 1:
        raise Invalid(upload.skipped[0].code, f"{upload.skipped[0].path}: {upload.skipped[0].reason}")
    if not upload.skills:
        reasons = " ".join(f"{file.path}: {file.reason}" for file in upload.skipped[:5])
        raise Invalid("no_usable_skills", f"None of the {len(upload.skipped)} skills can be used. {reasons}")
    async with kit.begin(me.tenant_id) as db:
        await library.add(db, me, upload.skills.values(), replace=replace)
    return schemas.Uploaded(added=sorted(upload.skills), skipped=upload.skipped)


@router.get("/skills/{skill_name}")
async def get_skill(skill_name: Name, _: Member, db: RequestDb) -> schemas.SkillContents:
    bundle = await library.fetch(db, skill_name)
    return await asyncio.to_thread(_contents, await library.describe(db, bundle), bundle)


@router.get("/skills/{skill_name}/download", response_class=Response)
async def download_skill(skill_name: Name, _: Member, db: RequestDb) -> Response:
    bundle = await library.fetch(db, skill_name)
    return zips.download(bundle.name, await asyncio.to_thread(bundle.packed))


@router.delete("/skills/{skill_name}", status_code=204)
async def remove_from_library(skill_name: Name, me: Admin, db: RequestDb) -> None:
    await library.remove(db, me, skill_name)


@router.get("/agents/{agent_id}/skills")
async def list_installed_skills(
    agent_id: UUID, me: Member, db: RequestDb, paging: Paged
) -> Page[schemas.InstalledSkill]:
    """For a laptop's employee, these are the ones that it was hired with."""
    agent, _ = await agents.open_agent(db, me, agent_id)
    return _page(library.search(await installed.listed(db, me, agent), paging.search), paging)


@router.post("/agents/{agent_id}/skills", status_code=204)
async def install_skill(agent_id: UUID, body: schemas.Installation, me: Member, db: RequestDb) -> None:
    await installed.install(db, me, await agents.manage(db, me, agent_id), body)


@router.post("/agents/{agent_id}/skills/share", status_code=204)
async def share_skill(agent_id: UUID, body: schemas.SkillRef, me: Member, db: RequestDb) -> None:
    await installed.share(db, me, await agents.manage(db, me, agent_id), clean_file_path(body.path))


@router.delete("/agents/{agent_id}/skills", status_code=204)
async def remove_skill(agent_id: UUID, path: str, me: Member, db: RequestDb) -> None:
    """`path` is as the list gives it."""
    agent, manages = await agents.open_agent(db, me, agent_id)
    await installed.remove(db, me, agent, clean_file_path(path), manages=manages)


def _contents(summary: schemas.SkillOut, bundle: Bundle) -> schemas.SkillContents:
    paths = sorted(bundle.files, key=lambda path: (path != MAIN_FILE, path))
    files = [schemas.ShownFile.showing(path, bundle.files[path]) for path in paths]
    return schemas.SkillContents.of(summary, needs=bundle.header.needs(), files=files)


def _page(items: list[_Item], paging: Paging) -> Page[_Item]:
    """These lists are put together in memory, so a cursor is a position."""
    cursor = paging.cursor or "0"
    if not (cursor.isascii() and cursor.isdigit() and len(cursor) < 10):
        raise Invalid("invalid", "That cursor is not one that this list gave out.")
    end = int(cursor) + paging.limit
    return Page(items=items[int(cursor) : end], next_cursor=str(end) if end < len(items) else None)
