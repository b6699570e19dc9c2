"""A message enters a group, and wakes the agents that it mentions."""

from dataclasses import dataclass, field
from importlib.resources import files
from uuid import UUID, uuid4, uuid5

from sqlalchemy import select

from staffroom_cloud.features.agents.profile import is_paused
from staffroom_cloud.features.agents.tables import Agent, HostKind
from staffroom_cloud.features.audiences.access import shut_out_of
from staffroom_cloud.features.audiences.tables import Group, Membership
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.chat import service as chat
from staffroom_cloud.features.conversations.service import PAUSED_WAITS, Lineage, Message
from staffroom_cloud.features.conversations.tables import Conversation
from staffroom_cloud.features.groups import members
from staffroom_cloud.features.groups.members import Roll
from staffroom_cloud.features.groups.mentions import mentioned
from staffroom_cloud.features.groups.schemas import Post
from staffroom_cloud.features.groups.tables import GroupMessage
from staffroom_cloud.features.hops.service import may_pass_on
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Person, Tenant
from staffroom_cloud.features.notices.service import notify
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Forbidden, found
from staffroom_cloud.kit.tables import now
from staffroom_shared.wire.transcript import Cause, Notice, Occasion

CAUGHT_UP_MESSAGES = 40
CAUGHT_UP_CHARS = 24_000

_OPENING = (files(__package__) / "opening.md").read_text("utf-8").strip()
_TOO_MANY_HOPS = Notice(code="group_hops", text="Not woken: employees have passed this on too often. Ask it yourself.")


@dataclass(frozen=True)
class Turn:
    author: Person | Agent
    post: Post
    requester_id: UUID
    id: UUID = field(default_factory=uuid4)
    run_id: UUID | None = None
    lineage: Lineage = field(default_factory=Lineage)
    """Of the runs that it starts."""


async def say(db: Db, group: Group, turn: Turn) -> GroupMessage:
    """The group is locked."""
    roll = await members.roll_of(db, group)
    message = await _append(db, group, turn.author.id, turn.post, turn.id, turn.run_id)
    called = mentioned(turn.post.text, {member.id: member.name for _, member in roll})
    for membership, member in sorted(roll, key=lambda row: row[1].id):
        if member.id == turn.author.id:
            membership.seen = message.seq if isinstance(member, Person) else membership.seen
        elif member.id in called and isinstance(member, Agent):
            await _wake(db, group, roll, membership, turn, message)
        elif member.id in called:
            await _tell(db, group, member.id, turn)
    await audit.record(db, turn.author.id, "message.sent", group.id, turn.run_id)
    members.announce(db, roll)
    return message


async def withdraw(db: Db, person: Person, group: Group, message_id: UUID) -> None:
    """An agent's copy cannot be cut out of what it was given, so its whole side goes, and it catches up again."""
    query = select(GroupMessage).where(GroupMessage.id == message_id, GroupMessage.group_id == group.id)
    message = found(await db.scalar(query), "message")
    if person.id not in (message.author_id, group.owner_id) and not person.is_admin:
        raise Forbidden("group_owner_only", "Only its author, or whoever started this group, can delete a message.")
    await members.erase_agents_copies(db, group)
    await db.delete(message)
    await audit.record(db, person.id, "message.deleted", group.id)
    members.announce(db, await members.roll_of(db, group))


async def _append(
    db: Db, group: Group, author_id: UUID, post: Post, message_id: UUID, run_id: UUID | None = None
) -> GroupMessage:
    group.last_seq, group.updated_at = group.last_seq + 1, now()
    row = {"id": message_id, "group_id": group.id, "seq": group.last_seq, "author_id": author_id, "run_id": run_id}
    return await db.insert(GroupMessage(**row, body=post.model_dump_json()))


async def _tell(db: Db, group: Group, person_id: UUID, turn: Turn) -> None:
    values = {"name": turn.author.name, "group": group.name}
    notice = Notice(code="mentioned", text="{name} mentioned you in {group}.".format_map(values), values=values)
    await notify(db, person_id, notice, link=f"/groups/{group.id}", once=str(turn.id))


async def _wake(db: Db, group: Group, roll: Roll, membership: Membership, turn: Turn, message: GroupMessage) -> None:
    agent = (await db.scalars(select(Agent).where(Agent.id == membership.member_id))).one()
    if notice := await _objection(db, group, agent, turn):
        await _append(db, group, agent.id, Post(notice=notice), uuid4())
        return
    missed = await _missed(db, group, membership, message)
    parts = [_caught_up(missed), turn.post.text]
    if membership.conversation_id is None:
        membership.conversation_id = (await db.insert(Conversation(agent_id=agent.id, peer_id=group.id))).id
    names = ", ".join(member.name + " (employee)" * isinstance(member, Agent) for _, member in roll)
    text = "\n\n".join(filter(None, [_OPENING.format(group=group.name, members=names), *parts]))
    membership.seen = message.seq
    occasion = Occasion(cause=Cause.GROUP, outside=turn.post.outside or any(post.outside for _, post in missed))
    given = Message(
        turn.author, text, turn.requester_id, uuid5(turn.id, str(agent.id)), occasion, turn.lineage, group.id
    )
    await chat.say(db, await db.get_one(Conversation, membership.conversation_id), agent, given)
    if agent.host != HostKind.CLOUD and is_paused(agent, await db.get_one(Tenant, db.tenant_id)):
        await _append(db, group, agent.id, Post(notice=PAUSED_WAITS), uuid4())


async def _objection(db: Db, group: Group, agent: Agent, turn: Turn) -> Notice | None:
    if person := await shut_out_of(db, group.id, agent):
        text = f"Not woken: it is no longer open to {person.name}."
        return Notice(code="group_not_open", text=text, values={"name": person.name})
    return None if await may_pass_on(db, turn.lineage, agent) else _TOO_MANY_HOPS


async def _missed(db: Db, group: Group, membership: Membership, message: GroupMessage) -> list[tuple[str, Post]]:
    """Newest first. An agent's side already holds its own words, unless it is new."""
    query = select(name_of(GroupMessage.author_id), GroupMessage.body).where(
        GroupMessage.group_id == group.id, GroupMessage.seq > membership.seen, GroupMessage.seq < message.seq
    )
    if membership.conversation_id:
        query = query.where(GroupMessage.author_id != membership.member_id)
    rows = await db.execute(query.order_by(GroupMessage.seq.desc()).limit(CAUGHT_UP_MESSAGES + 1))
    return [(name, post) for name, body in rows if (post := Post.model_validate_json(body)).text]


def _caught_up(missed: list[tuple[str, Post]]) -> str:
    """Quoted line by line, so that nobody's text can pass for another member's."""
    kept: list[str] = []
    room = CAUGHT_UP_CHARS
    for name, post in missed[:CAUGHT_UP_MESSAGES]:
        if room > 0:
            lines = (post.text[:room] + "…" * (len(post.text) > room)).splitlines()
            kept.append("\n> ".join([f"{name} wrote:", *lines]))
            room -= len(post.text)
    heading = "[Meanwhile, with earlier messages left out:]" if len(kept) < len(missed) else "[Meanwhile:]"
    return "\n\n".join([heading, *kept[::-1], "[Now:]"]) if kept else ""
