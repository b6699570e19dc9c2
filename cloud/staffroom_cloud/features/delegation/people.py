"""An agent writes to a person."""

from uuid import UUID

from sqlalchemy.dialects.postgresql import insert

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.tables import Conversation
from staffroom_cloud.features.notices.service import notify
from staffroom_cloud.kit.db import Db
from staffroom_shared.agent.timeline import title_from
from staffroom_shared.wire.events import ConversationChanged
from staffroom_shared.wire.transcript import EXPOSED, Notice, Replied

WEB = "web"


async def deliver(db: Db, agent: Agent, person_id: UUID, message_id: UUID, text: str, *, outside: bool = False) -> str:
    """Reaches the person wherever they can be reached, once for each id, and names the channel.

    The message begins a chat of its own, so that it lands in the middle of nothing and a reply has its context.
    """
    chat = insert(Conversation).values(id=message_id, agent_id=agent.id, peer_id=person_id, title=title_from(text))
    if await db.scalar(chat.on_conflict_do_nothing().returning(Conversation.id)):
        await transcript.append(db, message_id, message_id, Replied(text=text))
        if outside:
            await transcript.append(db, message_id, message_id, EXPOSED)
        await audit.record(db, agent.id, "message.sent", person_id)
        notice = Notice(code="message_from_employee", text=f"{agent.name} wrote to you.", values={"name": agent.name})
        await notify(db, person_id, notice, link=f"/chat/{message_id}", once=str(message_id))
        db.announce(person_id, ConversationChanged(conversation_id=message_id))
    return WEB
