"""The knowledge base: one volume for the whole company, and one for each folder that only some may read."""

from uuid import UUID

from sqlalchemy import func, select
from sqlalchemy.exc import IntegrityError

from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.files.service import VOLUMES_CHANGED
from staffroom_cloud.features.identity.tables import Department, Person
from staffroom_cloud.features.knowledge.schemas import Access, NewFolder
from staffroom_cloud.features.volumes.tables import KNOWLEDGE, FileVersion, Volume, VolumeKind
from staffroom_cloud.features.volumes.tree import Tree, below
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, Invalid, NotFound, found
from staffroom_shared.files.paths import clean_file_path


async def add_folder(db: Db, admin: Person, new: NewFolder) -> Volume:
    name = clean_file_path(new.name)
    if "/" in name:
        raise Invalid("invalid", "name: a restricted folder lies at the top, so its name has no slash.")
    everyones = Tree(db, (await db.scalars(select(Volume.id).where(Volume.mount == KNOWLEDGE))).one())
    await everyones.lock()
    taken = Conflict("path_taken", f"The knowledge base already has something called {name}.")
    if await db.scalar(everyones.files().where(below(name) | (FileVersion.path == name)).limit(1)):
        raise taken
    try:
        folder = await db.insert(Volume(kind=VolumeKind.KNOWLEDGE, name=name, mount=f"{KNOWLEDGE}/{name}"))
    except IntegrityError as cause:
        raise taken from cause
    await _grant(db, folder, new)
    await audit.record(db, admin.id, "knowledge.added", folder.id)
    return folder


async def set_access(db: Db, admin: Person, volume_id: UUID, access: Access) -> None:
    volume = await _open(db, volume_id)
    if volume.mount == KNOWLEDGE and access.department_ids:
        raise Conflict("open_to_all", "This part is open to the whole company. Add a restricted folder instead.")
    await _grant(db, volume, access)
    await audit.record(db, admin.id, "knowledge.changed", volume.id, **access.model_dump(mode="json"))


async def remove_folder(db: Db, admin: Person, volume_id: UUID) -> None:
    folder = await _open(db, volume_id)
    if folder.mount == KNOWLEDGE:
        raise Conflict("open_to_all", "The company's own part stays. Delete its files instead.")
    await db.delete(folder)
    await audit.record(db, admin.id, "knowledge.removed", folder.id)
    db.announce(db.tenant_id, VOLUMES_CHANGED)


async def _open(db: Db, volume_id: UUID) -> Volume:
    query = select(Volume).where(Volume.id == volume_id, Volume.kind == VolumeKind.KNOWLEDGE)
    return found(await db.scalar(query.with_for_update()), "folder")


async def _grant(db: Db, volume: Volume, access: Access) -> None:
    for key, ids in ((Department.id, access.department_ids), (Person.id, access.editor_ids)):
        if await db.scalar(select(func.count()).where(key.in_(ids))) != len(set(ids)):
            raise NotFound("department or person")
    volume.department_ids, volume.editor_ids = access.department_ids, access.editor_ids
    db.announce(db.tenant_id, VOLUMES_CHANGED)
