"""Who is in a group."""

from collections.abc import Collection, Sequence
from uuid import UUID

from sqlalchemy import delete, select

from staffroom_cloud.features.agents.access import visible_to
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.audiences.access import shut_out_of
from staffroom_cloud.features.audiences.tables import Group, Membership, groups_of
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.chat import erasing
from staffroom_cloud.features.conversations.tables import Conversation
from staffroom_cloud.features.groups.mentions import plain
from staffroom_cloud.features.groups.schemas import MAX_MEMBERS, NewGroup
from staffroom_cloud.features.groups.tables import GroupMessage
from staffroom_cloud.features.identity.tables import Participant, Person
from staffroom_cloud.features.runs import service as runs
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, Forbidden, NotFound, found
from staffroom_shared.wire.events import ListChanged

_CHANGED = ListChanged(type="groups.changed")

Roll = Sequence[tuple[Membership, Participant]]


async def open_group(db: Db, person: Person, group_id: UUID, *, lock: bool = False) -> Group:
    query = select(Group).where(Group.id == group_id, Group.id.in_(groups_of(person.id)))
    return found(await db.scalar(query.with_for_update(key_share=True) if lock else query), "group")


async def roll_of(db: Db, group: Group) -> Roll:
    query = select(Membership, Participant).join(Participant, Participant.id == Membership.member_id)
    return (await db.execute(query.where(Membership.group_id == group.id).order_by(Participant.name))).all()


def announce(db: Db, roll: Roll) -> None:
    for membership, _ in roll:
        db.announce(membership.member_id, _CHANGED)


async def create(db: Db, person: Person, new: NewGroup) -> Group:
    group = await db.insert(Group(name=new.name, owner_id=person.id))
    await audit.record(db, person.id, "group.created", group.id)
    await add(db, person, group, {person.id, *new.member_ids})
    return group


async def add(db: Db, person: Person, group: Group, member_ids: Collection[UUID]) -> None:
    before = await roll_of(db, group)
    wanted = set(member_ids) - {member.id for _, member in before}
    people = (await db.scalars(select(Person).where(Person.id.in_(wanted), ~Person.disabled))).all()
    agents = (await db.scalars(select(Agent).where(Agent.id.in_(wanted), visible_to(person)))).all()
    if len(people) + len(agents) < len(wanted):
        raise NotFound("person or employee")
    if len(before) + len(wanted) > MAX_MEMBERS:
        raise Conflict("group_full", f"A group has at most {MAX_MEMBERS} members.")
    db.add_all(Membership(group_id=group.id, member_id=member.id, seen=group.last_seq) for member in people)
    db.add_all(Membership(group_id=group.id, member_id=member.id) for member in agents)
    await _check(db, group)
    if people:
        # What its agents have read for it so far may be closed to a newcomer.
        await _start_afresh(db, person, before)
    await audit.record(db, person.id, "group.changed", group.id, added=[*sorted(map(str, wanted))])
    announce(db, await roll_of(db, group))


async def remove(db: Db, person: Person, group: Group, member_id: UUID) -> None:
    roll = await roll_of(db, group)
    membership, member = found(next((row for row in roll if row[1].id == member_id), None), "member")
    if member.id != person.id and isinstance(member, Person):
        require_owner(person, group)
    staying = sorted(
        (m for m, other in roll if isinstance(other, Person) and m != membership), key=lambda m: m.joined_at
    )
    if not staying:
        raise Conflict("last_person", "You are the last person in this group. Delete it instead.")
    if group.owner_id == member.id:
        group.owner_id = staying[0].member_id
    await _start_afresh(db, person, [(membership, member)])
    await db.delete(membership)
    await audit.record(db, person.id, "group.changed", group.id, removed=str(member.id))
    announce(db, roll)


async def dissolve(db: Db, person: Person, group: Group) -> None:
    """Its row stays, for the runs that name it."""
    require_owner(person, group)
    announce(db, await roll_of(db, group))
    await erase_agents_copies(db, group)
    await db.execute(delete(GroupMessage).where(GroupMessage.group_id == group.id))
    await db.execute(delete(Membership).where(Membership.group_id == group.id))
    await audit.record(db, person.id, "group.removed", group.id)


async def erase_agents_copies(db: Db, group: Group) -> None:
    sides = select(Conversation).where(Conversation.peer_id == group.id, ~Conversation.deleted)
    for conversation in await db.scalars(sides.order_by(Conversation.agent_id, Conversation.id)):
        await erasing.erase_conversation(db, conversation)
    for membership, _ in await roll_of(db, group):
        if membership.conversation_id:
            membership.conversation_id, membership.seen = None, 0


def require_owner(person: Person, group: Group) -> None:
    if person.id != group.owner_id and not person.is_admin:
        raise Forbidden("group_owner_only", "Only whoever started this group, or an admin in it, can do this.")


async def _check(db: Db, group: Group) -> None:
    inside = select(Agent).join(Membership, Membership.member_id == Agent.id).where(Membership.group_id == group.id)
    agents = (await db.scalars(inside)).all()
    if len({plain(agent.name) for agent in agents}) < len(agents):
        raise Conflict("same_names", "Two of these employees have the same name, so a mention could mean either.")
    for agent in agents:
        if person := await shut_out_of(db, group.id, agent):
            raise Conflict("agent_not_open", f"{agent.name} is not open to {person.name}. Its owner can change that.")


async def _start_afresh(db: Db, person: Person, roll: Roll) -> None:
    for membership, _ in roll:
        if membership.conversation_id:
            await runs.stop(db, await db.get_one(Conversation, membership.conversation_id), person.id)
            membership.conversation_id, membership.seen = None, 0
