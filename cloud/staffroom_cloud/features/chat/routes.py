"""A person's own conversations."""

from typing import Annotated
from uuid import UUID, uuid4

from cachetools import LRUCache, cached
from fastapi import APIRouter, Query, Request, Response
from sqlalchemy import Select, bindparam, func, select

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.chat import attachments, erasing, schemas, service
from staffroom_cloud.features.conversations import service as conversations
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.tables import Conversation, EntryRow, Run
from staffroom_cloud.features.identity.access import Member, PatientSignIn
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.inspections.tables import Inspected, opened_by
from staffroom_cloud.features.runs import service as runs
from staffroom_cloud.features.runs.routes import page_of_runs
from staffroom_cloud.features.runs.tables import Task
from staffroom_cloud.features.usage.tables import ModelCall
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import found
from staffroom_cloud.kit.http import AppKit, RequestDb, download
from staffroom_cloud.kit.paging import Page, Paged, Paging
from staffroom_shared.agent.inspection import parts_of
from staffroom_shared.agent.timeline import timeline
from staffroom_shared.wire.transcript import Attachment

router = APIRouter(prefix="/conversations", tags=["chat"])

_SPOKEN = EntryRow.kind.in_(("said", "replied", "notice", "compacted"))
_ABOUT_A_CALL = EntryRow.kind.in_(("asked", "decided", "result", "delegated"))


@router.get("")
async def list_conversations(
    me: Member, db: RequestDb, paging: Paged, agent_id: UUID | None = None
) -> Page[schemas.ConversationOut]:
    """Those with something in them, the most recently active first."""
    agent_name = name_of(Conversation.agent_id)
    query = select(Conversation, agent_name).where(
        Conversation.peer_id == me.id,
        Conversation.last_seq > 0,
        ~Conversation.deleted,
        paging.matches(Conversation.title, agent_name),
    )
    if agent_id:
        query = query.where(Conversation.agent_id == agent_id)
    rows, cursor = await paging.fetch(db, query, Conversation.updated_at, Conversation.id, descending=True)
    return Page(items=[schemas.ConversationOut.of(row, agent_name=name) for row, name in rows], next_cursor=cursor)


@router.post("")
async def start_conversation(body: schemas.NewConversation, me: Member, db: RequestDb) -> schemas.ConversationOut:
    agent, _ = await agents.open_agent(db, me, body.agent_id)
    conversation = await db.insert(Conversation(agent_id=agent.id, peer_id=me.id))
    return schemas.ConversationOut.of(conversation, agent_name=agent.name)


@router.get("/{conversation_id}")
async def get_conversation(conversation_id: UUID, me: Member, db: RequestDb) -> schemas.ConversationOut:
    conversation = await _open_to_read(db, me, conversation_id)
    return schemas.ConversationOut.of(conversation, agent_name=(await db.get_one(Agent, conversation.agent_id)).name)


@router.post("/{conversation_id}/messages")
async def post_message(conversation_id: UUID, body: schemas.NewMessage, me: Member, db: RequestDb) -> schemas.Accepted:
    """Accepted at once. Sent while the agent works, it reaches the next model call."""
    conversation, agent = found((await db.execute(_writable_by(me), {"id": conversation_id})).first(), "conversation")
    message_id = uuid4()
    files = await attachments.claim(db, conversation, body.attachment_ids, message_id)
    message = conversations.Message(me, body.text, me.id, message_id, attachments=files)
    run = await service.say(db, conversation, agent, message)
    return schemas.Accepted(id=run.id)


@router.get("/{conversation_id}/messages")
async def list_messages(
    conversation_id: UUID,
    me: Member,
    db: RequestDb,
    cursor: Annotated[str | None, Query(pattern=r"^[0-9]{1,9}$")] = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 200,
) -> schemas.Messages:
    conversation = await _open_to_read(db, me, conversation_id)
    here = EntryRow.conversation_id == conversation.id
    spoken = await transcript.where(db, here, _SPOKEN, EntryRow.seq < int(cursor or 10**9), last=limit + 1)
    next_cursor = str(spoken[1].seq) if len(spoken) > limit else None
    spoken = spoken[-limit:]
    run_ids = {entry.run_id for entry in spoken}
    # Runs are read before steps, so that a step which ends meanwhile never shows as interrupted.
    their_runs = (await page_of_runs(db, me, Paging(limit=limit), Run.id.in_(run_ids))).items
    steps = await transcript.where(db, here, _ABOUT_A_CALL, EntryRow.run_id.in_(run_ids))
    lines = timeline(spoken + steps, {run.id for run in their_runs if run.ended_at is None})
    return schemas.Messages(items=lines, runs=their_runs, next_cursor=next_cursor)


@router.post("/{conversation_id}/stop", status_code=204)
async def stop(conversation_id: UUID, me: Member, db: RequestDb) -> None:
    await runs.stop(db, await conversations.open_own(db, me, conversation_id), me.id)


@router.delete("/{conversation_id}", status_code=204)
async def delete_conversation(conversation_id: UUID, me: Member, db: RequestDb) -> None:
    """For good. Work that is under way in it is stopped."""
    await erasing.erase_conversation(db, await conversations.open_own(db, me, conversation_id))


@router.delete("/{conversation_id}/messages/{own_message_id}", status_code=204)
async def delete_message(conversation_id: UUID, own_message_id: UUID, me: Member, db: RequestDb) -> None:
    """For good, with the steps and the reply that it led to."""
    await erasing.erase_message(db, await conversations.open_own(db, me, conversation_id), own_message_id)


@router.post("/{conversation_id}/attachments")
async def upload_attachment(
    conversation_id: UUID, name: str, request: Request, me: PatientSignIn, kit: AppKit
) -> Attachment:
    """The body is the file. A message then names its id."""
    data = await request.body()
    async with kit.begin(me.person.tenant_id) as db:
        return await attachments.upload(db, await conversations.open_own(db, me.person, conversation_id), name, data)


@router.get("/{conversation_id}/attachments/{attachment_id}", response_class=Response)
async def get_attachment(conversation_id: UUID, attachment_id: UUID, me: Member, db: RequestDb) -> Response:
    return download(*await attachments.read(db, (await _open_to_read(db, me, conversation_id)).id, attachment_id))


@router.get("/{conversation_id}/context")
async def get_context(conversation_id: UUID, me: Member, db: RequestDb) -> schemas.Context:
    conversation = await _open_to_read(db, me, conversation_id)
    entries = await transcript.after(db, conversation.id, conversation.window_start - 1)
    earlier = (EntryRow.conversation_id == conversation.id, EntryRow.seq < conversation.window_start)
    last_run = next((entry.run_id for entry in reversed(entries) if entry.body.kind == "replied"), None)
    measured = select(ModelCall.input_tokens).where(ModelCall.run_id == last_run, ~ModelCall.estimated)
    return schemas.Context(
        parts=list(parts_of(entries)),
        messages_left_out=await db.scalar(select(func.count()).where(*earlier, EntryRow.kind == "said")),
        measured_tokens=await db.scalar(measured.order_by(ModelCall.created_at.desc()).limit(1)),
    )


@cached(LRUCache(1000), key=agents.standing_of)
def _writable_by(me: Person) -> Select[Conversation, Agent]:
    """Building this takes longer than running it, and every message needs it."""
    return (
        select(Conversation, Agent)
        .join(Agent, Agent.id == Conversation.agent_id)
        .where(Conversation.id == bindparam("id"), Conversation.peer_id == me.id, agents.visible_to(me))
        .where(~Conversation.deleted)
    )


async def _open_to_read(db: Db, me: Person, conversation_id: UUID) -> Conversation:
    for_me = (
        select(Task.id)
        .join(Run, Run.id == Task.id)
        .where(Task.exchange_id == Conversation.id, Run.audience_id == me.id)
    )
    readable = (Conversation.peer_id == me.id) | for_me.exists()
    if me.is_admin:
        readable |= Conversation.id.in_(opened_by(me, Inspected.CONVERSATION))
    query = select(Conversation).where(Conversation.id == conversation_id, readable, ~Conversation.deleted)
    return found(await db.scalar(query), "conversation")
