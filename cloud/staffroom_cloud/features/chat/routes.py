"""A person's own conversations."""

from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query
from sqlalchemy import select

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.chat import schemas
from staffroom_cloud.features.conversations import service as conversations
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.tables import Conversation, EntryRow, Run
from staffroom_cloud.features.identity.access import Member
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.inspections.tables import Inspected, opened_by
from staffroom_cloud.features.runs import service as runs
from staffroom_cloud.features.runs.routes import page_of_runs
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import found
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.paging import Page, Paged, Paging
from staffroom_shared.agent.timeline import timeline

router = APIRouter(prefix="/conversations", tags=["chat"])

_SPOKEN = EntryRow.kind.in_(("said", "replied", "notice"))
_ABOUT_A_CALL = EntryRow.kind.in_(("asked", "decided", "result"))


@router.get("")
async def list_conversations(
    me: Member, db: RequestDb, paging: Paged, agent_id: UUID | None = None
) -> Page[schemas.ConversationOut]:
    """Those with something in them, the most recently active first."""
    agent_name = name_of(Conversation.agent_id)
    query = select(Conversation, agent_name).where(
        Conversation.peer_id == me.id, Conversation.last_seq > 0, paging.matches(Conversation.title, agent_name)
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
    query = (
        select(Conversation, Agent)
        .join(Agent, Agent.id == Conversation.agent_id)
        .where(Conversation.id == conversation_id, Conversation.peer_id == me.id, agents.visible_to(me))
    )
    conversation, agent = found((await db.execute(query)).first(), "conversation")
    run = await conversations.post(db, conversation, agent, conversations.Message(me, body.text, me.id))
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


async def _open_to_read(db: Db, me: Person, conversation_id: UUID) -> Conversation:
    readable = Conversation.peer_id == me.id
    if me.is_admin:
        readable |= Conversation.id.in_(opened_by(me, Inspected.CONVERSATION))
    query = select(Conversation).where(Conversation.id == conversation_id, readable)
    return found(await db.scalar(query), "conversation")
