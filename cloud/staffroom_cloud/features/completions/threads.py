"""A client sends its whole history each time, while an employee keeps a transcript. This joins the two."""

import hashlib
import json
from importlib.resources import files
from uuid import UUID

from sqlalchemy import delete, select
from sqlalchemy.dialects.postgresql import insert

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.chat import service as chat
from staffroom_cloud.features.completions.schemas import ClientMessage
from staffroom_cloud.features.completions.tables import Thread
from staffroom_cloud.features.conversations.service import Message
from staffroom_cloud.features.conversations.tables import Conversation, Run
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Invalid
from staffroom_shared.agent.timeline import title_from
from staffroom_shared.wire.transcript import MAX_MESSAGE_CHARS, Cause, Occasion

_WITH_HISTORY = (files(__package__) / "history.md").read_text("utf-8").strip()


async def post(db: Db, person: Person, agent: Agent, messages: list[ClientMessage]) -> Run:
    """Into the conversation that this history is of, with its tool results and its cached prompt, or a new one."""
    *history, last = messages
    text = last.content
    conversation = await _claim(db, _digest(person.id, agent.id, history)) if len(history) > 1 else None
    if conversation is None:
        title = title_from(next(each.content for each in messages if each.role == "user")) if history else ""
        conversation = await db.insert(Conversation(agent_id=agent.id, peer_id=person.id, title=title))
        if quoted := "\n\n".join(f"{each.role}: {each.content}" for each in history if each.content.strip()):
            text = _WITH_HISTORY.format(history=quoted, message=text)
    if len(text) > MAX_MESSAGE_CHARS:
        raise Invalid("invalid", f"messages: what is new to the employee is over {MAX_MESSAGE_CHARS:,} characters.")
    return await chat.say(db, conversation, agent, Message(person, text, person.id, occasion=Occasion(cause=Cause.API)))


async def remember(db: Db, run: Run, messages: list[ClientMessage], answer: str) -> None:
    history = [*messages, ClientMessage(role="assistant", content=answer)]
    digest = _digest(run.requester_id, run.agent_id, history)
    await db.execute(insert(Thread).values(conversation_id=run.conversation_id, digest=digest).on_conflict_do_nothing())


async def _claim(db: Db, digest: bytes) -> Conversation | None:
    """Only once: a second request with the same history wants another answer, not one that follows the first."""
    one = select(Thread.conversation_id).where(Thread.digest == digest).limit(1).scalar_subquery()
    claimed = await db.scalar(delete(Thread).where(Thread.conversation_id == one).returning(Thread.conversation_id))
    return (
        await db.scalar(select(Conversation).where(Conversation.id == claimed, ~Conversation.deleted))
        if claimed
        else None
    )


def _digest(person_id: UUID, agent_id: UUID, history: list[ClientMessage]) -> bytes:
    spoken = [(message.role, message.content.strip()) for message in history]
    return hashlib.sha256(person_id.bytes + agent_id.bytes + json.dumps(spoken).encode()).digest()
