"""Conversations of several people and agents. Only members know of one."""

from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Depends, Response
from sqlalchemy import Select, func, select, update

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.audiences.tables import Group, Membership
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.chat import attachments
from staffroom_cloud.features.conversations.tables import UNFINISHED, Conversation, Run
from staffroom_cloud.features.groups import members, schemas, talk
from staffroom_cloud.features.groups.schemas import Post
from staffroom_cloud.features.groups.tables import GroupMessage
from staffroom_cloud.features.identity.access import Member
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Participant, Person
from staffroom_cloud.features.runs import service as runs
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import NotFound, found
from staffroom_cloud.kit.http import RequestDb, download
from staffroom_cloud.kit.paging import Page, Paged

router = APIRouter(prefix="/groups", tags=["groups"])


async def _opened(group_id: UUID, me: Member, db: RequestDb) -> Group:
    return await members.open_group(db, me, group_id)


async def _locked(group_id: UUID, me: Member, db: RequestDb) -> Group:
    return await members.open_group(db, me, group_id, lock=True)


Opened = Annotated[Group, Depends(_opened)]
Locked = Annotated[Group, Depends(_locked)]


@router.get("")
async def list_groups(me: Member, db: RequestDb, paging: Paged) -> Page[schemas.GroupOut]:
    """The most recently active first."""
    query = select(Group, Group.last_seq - Membership.seen).join(Membership, Membership.group_id == Group.id)
    query = query.where(Membership.member_id == me.id, paging.matches(Group.name))
    rows, cursor = await paging.fetch(db, query, Group.updated_at, Group.id, descending=True)
    return Page(items=[schemas.GroupOut.of(group, unread=unread) for group, unread in rows], next_cursor=cursor)


@router.post("")
async def start_group(body: schemas.NewGroup, me: Member, db: RequestDb) -> schemas.GroupWithMembers:
    return await get_group(await members.create(db, me, body), me, db)


@router.get("/{group_id}")
async def get_group(group: Opened, me: Member, db: RequestDb) -> schemas.GroupWithMembers:
    roll = await members.roll_of(db, group)
    seen = next(membership.seen for membership, member in roll if member.id == me.id)
    listed = [schemas.MemberOut.of(member, is_agent=isinstance(member, Agent)) for _, member in roll]
    return schemas.GroupWithMembers.of(group, unread=group.last_seq - seen, members=listed)


@router.patch("/{group_id}")
async def rename_group(body: schemas.GroupChange, group: Locked, me: Member, db: RequestDb) -> schemas.GroupWithMembers:
    await audit.record(db, me.id, "group.changed", group.id, fields=body.apply_to(group))
    members.announce(db, await members.roll_of(db, group))
    return await get_group(group, me, db)


@router.delete("/{group_id}", status_code=204)
async def delete_group(group: Locked, me: Member, db: RequestDb) -> None:
    """For good, with its messages."""
    await members.dissolve(db, me, group)


@router.post("/{group_id}/members")
async def add_members(body: schemas.NewMembers, group: Locked, me: Member, db: RequestDb) -> schemas.GroupWithMembers:
    """They can read its earlier messages."""
    await members.add(db, me, group, body.member_ids)
    return await get_group(group, me, db)


@router.delete("/{group_id}/members/{member_id}", status_code=204)
async def remove_member(member_id: UUID, group: Locked, me: Member, db: RequestDb) -> None:
    await members.remove(db, me, group, member_id)


@router.post("/{group_id}/messages")
async def post_to_group(body: schemas.NewPost, group: Locked, me: Member, db: RequestDb) -> schemas.GroupMessageOut:
    """`@Name` wakes an employee, and tells a person."""
    return _out(await talk.say(db, group, talk.Turn(me, Post(text=body.text), me.id)), me)


@router.get("/{group_id}/messages")
async def list_group_messages(group: Opened, db: RequestDb, paging: Paged) -> schemas.GroupMessages:
    # Read first, so that an answer which lands meanwhile is never missing from both.
    at_work = select(Run.id, name_of(Run.agent_id), Run.status).where(
        Run.conversation_id.in_(_sides(group)), UNFINISHED
    )
    working = [
        schemas.Work(run_id=run_id, agent_name=name, status=status)
        for run_id, name, status in await db.execute(at_work.order_by(Run.created_at))
    ]
    query = select(GroupMessage, Participant).join(Participant, Participant.id == GroupMessage.author_id)
    query = query.where(GroupMessage.group_id == group.id)
    rows, cursor = await paging.fetch(db, query, GroupMessage.seq, descending=True)
    return schemas.GroupMessages(items=[_out(*row) for row in rows[::-1]], next_cursor=cursor, working=working)


@router.delete("/{group_id}/messages/{group_message_id}", status_code=204)
async def delete_group_message(group_message_id: UUID, group: Locked, me: Member, db: RequestDb) -> None:
    """For good. The group's employees stop, and forget their own steps and the files that they sent."""
    await talk.withdraw(db, me, group, group_message_id)


@router.get("/{group_id}/messages/{group_message_id}/files/{number}", response_class=Response)
async def get_group_file(group_message_id: UUID, number: int, group: Opened, db: RequestDb) -> Response:
    """An employee's attachment, by its place in the message, from 0."""
    query = select(GroupMessage.body, Run.conversation_id).join(Run, Run.id == GroupMessage.run_id)
    query = query.where(GroupMessage.id == group_message_id, GroupMessage.group_id == group.id)
    body, conversation_id = found((await db.execute(query)).first(), "file")
    files = Post.model_validate_json(body).attachments
    if not 0 <= number < len(files):
        raise NotFound("file")
    return download(*await attachments.read(db, conversation_id, files[number].id))


@router.post("/{group_id}/seen", status_code=204)
async def mark_seen(body: schemas.Seen, group: Locked, me: Member, db: RequestDb) -> None:
    mine = update(Membership).where(Membership.group_id == group.id, Membership.member_id == me.id)
    await db.execute(mine.values(seen=func.greatest(Membership.seen, min(body.seq, group.last_seq))))


@router.post("/{group_id}/stop", status_code=204)
async def stop_group(group: Locked, me: Member, db: RequestDb) -> None:
    """Whatever its employees are doing for it."""
    for conversation in await _conversations(db, group):
        await runs.stop(db, conversation, me.id)


def _sides(group: Group) -> Select[UUID | None]:
    return select(Membership.conversation_id).where(Membership.group_id == group.id)


async def _conversations(db: Db, group: Group) -> list[Conversation]:
    query = select(Conversation).where(Conversation.id.in_(_sides(group)))
    return list(await db.scalars(query.order_by(Conversation.agent_id)))


def _out(message: GroupMessage, author: Participant) -> schemas.GroupMessageOut:
    post = Post.model_validate_json(message.body)
    about = {"author_name": author.name, "by_agent": not isinstance(author, Person)}
    return schemas.GroupMessageOut.of(message, **about, **dict(post))
