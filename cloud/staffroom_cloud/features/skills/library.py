"""A company's library: the skills that we ship, and those that its admins uploaded."""

import asyncio
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import TypeVar
from uuid import uuid4

from sqlalchemy import delete, select
from sqlalchemy.dialects.postgresql import insert

from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.skills.bundle import Bundle, read_folder
from staffroom_cloud.features.skills.schemas import Described, SkillOut
from staffroom_cloud.features.skills.tables import LibrarySkill
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, found
from staffroom_cloud.kit.tables import now
from staffroom_shared.skills.matching import best_matches

_Skill = TypeVar("_Skill", bound=Described)

_LISTED = select(
    LibrarySkill.id,
    LibrarySkill.name,
    LibrarySkill.description,
    LibrarySkill.description_zh,
    LibrarySkill.digest,
    name_of(LibrarySkill.added_by).label("added_by"),
)


@cache
def built_in() -> dict[str, Bundle]:
    folders = sorted(main.parent for main in Path(__file__).with_name("builtin").glob("*/SKILL.md"))
    return {folder.name: Bundle(folder.name, read_folder(folder)) for folder in folders}


def _summary(bundle: Bundle) -> SkillOut:
    return SkillOut.of(bundle, description=bundle.header.description, description_zh=bundle.header.chinese)


async def listed(db: Db) -> list[SkillOut]:
    skills = {name: _summary(bundle) for name, bundle in built_in().items()}
    skills |= {row["name"]: SkillOut(**row) for row in (await db.execute(_LISTED)).mappings()}
    return [skills[name] for name in sorted(skills)]


def search(skills: list[_Skill], query: str) -> list[_Skill]:
    return best_matches(query, skills, lambda skill: f"{skill.name} {skill.description} {skill.description_zh}")


async def describe(db: Db, bundle: Bundle) -> SkillOut:
    row = (await db.execute(_LISTED.where(LibrarySkill.name == bundle.name))).mappings().first()
    return SkillOut.of(_summary(bundle), id=row and row["id"], added_by=row and row["added_by"])


async def fetch(db: Db, name: str) -> Bundle:
    archive = await db.scalar(select(LibrarySkill.archive).where(LibrarySkill.name == name))
    if archive is None:
        return found(built_in().get(name), "skill in the library")
    return await asyncio.to_thread(Bundle.unpacked, name, archive)


async def add(db: Db, admin: Person, bundles: Collection[Bundle], *, replace: bool) -> None:
    """All or none."""
    digests = {skill.name: skill.digest for skill in await listed(db)}
    changed = [bundle for bundle in bundles if bundle.digest != digests.get(bundle.name)]
    if not replace and (taken := sorted(bundle.name for bundle in changed if bundle.name in digests)):
        names = ", ".join(taken[:10]) + ("…" if taken[10:] else "")
        raise Conflict("skill_exists", f"The library has another version of: {names}")
    rows = await asyncio.to_thread(lambda: [_row(bundle, admin) for bundle in sorted(changed, key=lambda b: b.name)])
    if rows:
        adding = insert(LibrarySkill)
        fresh = {column: adding.excluded[column] for column in rows[0]}
        await db.execute(adding.on_conflict_do_update(index_elements=["tenant_id", "name"], set_=fresh), rows)
    for row in rows:
        await audit.record(db, admin.id, "skill.added", name=str(row["name"]), digest=str(row["digest"]))


def _row(bundle: Bundle, admin: Person) -> dict[str, object]:
    stored = {"id": uuid4(), "archive": bundle.packed(), "added_by": admin.id, "created_at": now()}
    return _summary(bundle).model_dump() | stored


async def remove(db: Db, admin: Person, name: str) -> None:
    """Employees keep the copies that they have."""
    digest = await db.scalar(delete(LibrarySkill).where(LibrarySkill.name == name).returning(LibrarySkill.digest))
    if digest is None and name in built_in():
        raise Conflict("skill_built_in", "A built-in skill cannot be removed. It does nothing until it is installed.")
    await audit.record(db, admin.id, "skill.removed", name=name, digest=found(digest, "skill in the library"))
