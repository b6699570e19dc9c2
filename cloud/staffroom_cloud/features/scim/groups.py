"""A directory's groups. One that is named as a department places those of its members who have no other."""

from collections import defaultdict
from collections.abc import Collection
from uuid import UUID

from sqlalchemy import ARRAY, ColumnElement, SQLColumnExpression, Uuid, any_, delete, literal, select
from sqlalchemy.dialects.postgresql import insert

from staffroom_cloud.features.agents.service import AGENTS_CHANGED
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.directory import departments
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.scim.documents import ENTERPRISE, Document, as_id
from staffroom_cloud.features.scim.tables import ScimMember, ScimResource
from staffroom_cloud.kit.db import Db


async def members_of(db: Db, group_ids: list[UUID], only: list[UUID] | None) -> dict[UUID, list[Document]]:
    query = (
        select(ScimMember.group_id, ScimMember.member_id, ScimMember.sent)
        .where(_among(ScimMember.group_id, group_ids))
        .order_by(ScimMember.group_id, ScimMember.member_id)
    )
    members = defaultdict[UUID, list[Document]](list)
    for row in await db.execute(query if only is None else query.where(_among(ScimMember.member_id, only))):
        members[row.group_id].append(row.sent)
    return members


async def change(db: Db, group: ScimResource, old_name: str, sent: list[Document], only: list[UUID] | None) -> None:
    """Members outside `only` stay as they are. One that does not exist, as after a deletion, is left out."""
    by_id = {found: member for member in sent if (found := as_id(member.get("value")))}
    held = await _member_ids(db, group.id, only)
    wanted = set(await db.scalars(select(ScimResource.id).where(_among(ScimResource.id, by_id))))
    if gone := held - wanted:
        await db.execute(delete(ScimMember).where(ScimMember.group_id == group.id, _among(ScimMember.member_id, gone)))
    if wanted:
        new = insert(ScimMember)
        await db.execute(
            new.on_conflict_do_update(constraint="scim_members_pkey", set_={"sent": new.excluded.sent}),
            [{"group_id": group.id, "member_id": member_id, "sent": by_id[member_id]} for member_id in wanted],
        )
    name, counts = group.document["displayName"], {"joined": len(wanted - held), "left": len(gone)}
    await audit.record(db, None, "directory.imported", group.id, through="scim", group=name, **counts)
    if name != old_name:
        await _place(db, held | await _member_ids(db, group.id, None), old_name, name)
    elif held != wanted:
        await _place(db, held ^ wanted, name, name)


async def _member_ids(db: Db, group_id: UUID, only: list[UUID] | None) -> set[UUID]:
    query = select(ScimMember.member_id).where(ScimMember.group_id == group_id)
    return set(await db.scalars(query if only is None else query.where(_among(ScimMember.member_id, only))))


async def _place(db: Db, member_ids: set[UUID], old_name: str, name: str) -> None:
    named = await _departments_by_name(db)
    left = named.get(old_name.casefold())
    if not (left or name.casefold() in named):
        return
    offered = defaultdict[UUID, list[UUID]](list)
    theirs = select(ScimMember.member_id, ScimResource.document).join(
        ScimResource, ScimResource.id == ScimMember.group_id
    )
    for member_id, group in await db.execute(
        theirs.where(_among(ScimMember.member_id, member_ids)).order_by(ScimResource.number)
    ):
        if department_id := named.get(group["displayName"].casefold()):
            offered[member_id].append(department_id)
    movable = select(Person, ScimResource.document).join(ScimResource, ScimResource.id == Person.id)
    for person, user in await db.execute(movable.where(_among(Person.id, member_ids))):
        place = next(iter(offered[person.id]), None)
        is_free = person.department_id in (None, left) and not user.get(ENTERPRISE, {}).get("department")
        if is_free and person.department_id not in (place, *offered[person.id]):
            person.department_id = place
            await audit.record(db, None, "person.changed", person.id, fields=["department_id"], through="scim")
            db.announce(db.tenant_id, AGENTS_CHANGED)


async def _departments_by_name(db: Db) -> dict[str, UUID]:
    """By path, and by a name that only one has."""
    tree = await departments.load(db)
    sharing = defaultdict[str, list[UUID]](list)
    for node in tree.nodes.values():
        sharing[node.name.casefold()].append(node.id)
    by_name = {name: ids[0] for name, ids in sharing.items() if len(ids) == 1}
    return by_name | {tree.path(department_id).casefold(): department_id for department_id in tree.nodes}


def _among(column: SQLColumnExpression[UUID], ids: Collection[UUID]) -> ColumnElement[bool]:
    """One parameter, since a statement holds no more than 32,767."""
    return column == any_(literal(list(ids), ARRAY(Uuid)))
