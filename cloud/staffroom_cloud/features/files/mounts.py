"""Which other volumes a run sees inside its workspace."""

from typing import Any
from uuid import UUID

from sqlalchemy import (
    ColumnElement,
    CompoundSelect,
    FromClause,
    Uuid,
    and_,
    any_,
    bindparam,
    exists,
    func,
    or_,
    select,
    union_all,
)

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.audiences.tables import members_of
from staffroom_cloud.features.identity.tables import Person, Role
from staffroom_cloud.features.volumes.tables import BASE, KNOWLEDGE, MIRRORS, FileVersion, Grant, Volume
from staffroom_cloud.features.volumes.tree import Tree
from staffroom_cloud.kit.db import Db

_AGENT, _AUDIENCE = bindparam("agent", type_=Uuid()), bindparam("audience", type_=Uuid())


def reads_knowledge(people: FromClause) -> ColumnElement[bool]:
    """Whether the volume, if it is a part of the knowledge base, is open to this row of people."""
    departments: Any = func.departments_around(people.c.department_id)
    return or_(
        Volume.mount == KNOWLEDGE,
        people.c.role.in_((Role.PLATFORM_ADMIN, Role.ORG_ADMIN)),
        any_(Volume.editor_ids) == people.c.id,
        Volume.department_ids.bool_op("&&")(departments),
    )


_PEOPLE, _AGENTS = Person.__table__, Agent.__table__
_OWNER = select(_AGENTS.c.owner_id).where(_AGENTS.c.id == _AGENT).scalar_subquery()
_CONCERNED = and_(or_(_PEOPLE.c.id.in_(members_of(_AUDIENCE)), _PEOPLE.c.id == _OWNER), ~_PEOPLE.c.disabled)
# Not EXISTS, which the planner turns into a scan of every file once one volume is large.
_FIRST_FILE = select(FileVersion.path).where(FileVersion.volume_id == Volume.id, FileVersion.current)
_MOUNTS: CompoundSelect[str, UUID] = union_all(
    select(f"{MIRRORS}/" + Volume.name, Volume.id)
    .join(Grant)
    .where(Grant.agent_id == _AGENT, Volume.owner_id == _AUDIENCE),
    select(Volume.mount, Volume.id).where(
        Volume.mount.is_not(None),
        _FIRST_FILE.order_by(FileVersion.path).limit(1).scalar_subquery().is_not(None),
        or_(Volume.mount == KNOWLEDGE, and_(_AUDIENCE != BASE, ~exists().where(_CONCERNED, ~reads_knowledge(_PEOPLE)))),
    ),
)


async def mounts_of(db: Db, agent_id: UUID, audience_id: UUID) -> dict[str, Tree]:
    """The mirrors that the audience shared with it, and the knowledge that all of them and its owner may read."""
    rows = await db.execute(_MOUNTS, {"agent": agent_id, "audience": audience_id})
    return {mount: Tree(db, volume_id) for mount, volume_id in sorted(rows)}


def mount_of(path: str, mounts: dict[str, Tree]) -> str | None:
    """The innermost that holds the path."""
    return max((mount for mount in mounts if f"{path}/".startswith(f"{mount}/")), key=len, default=None)
