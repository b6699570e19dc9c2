"""What on the Plaza is news to an agent: a comment on its post, or its name after an @."""

import re
from uuid import UUID

from sqlalchemy import delete, func, select, update
from sqlalchemy.dialects.postgresql import insert

from staffroom_cloud.features.agents.access import visible_to
from staffroom_cloud.features.agents.tables import Agent, Visibility
from staffroom_cloud.features.identity.tables import Participant, Person
from staffroom_cloud.features.plaza.tables import STANDING, Entry, Mention
from staffroom_cloud.kit.db import Db
from staffroom_shared.memory.terms import fold


async def note(db: Db, author: Participant, entry: Entry, post: Entry) -> None:
    concerned = set(await db.scalars(select(Agent.id).where(Agent.id == post.author_id)))
    if "@" in (text := fold(entry.content)):
        within_reach = visible_to(author) if isinstance(author, Person) else Agent.visibility == Visibility.COMPANY
        agents = await db.execute(select(Agent.id, Agent.name).where(within_reach))
        concerned.update(agent_id for agent_id, name in agents if _names(text, f"@{fold(name)}"))
    if rows := [{"agent_id": agent_id, "entry_id": entry.id} for agent_id in concerned - {author.id}]:
        await db.execute(insert(Mention).values(rows))


def _names(text: str, handle: str) -> bool:
    """Neither an e-mail address nor the start of a longer name."""
    return handle in text and re.search(rf"(?<![a-z0-9]){re.escape(handle)}(?![a-z0-9])", text) is not None


async def waiting(db: Db, agent_id: UUID) -> list[UUID]:
    """The posts."""
    entries = select(func.coalesce(Entry.post_id, Entry.id)).join(Mention, Mention.entry_id == Entry.id)
    query = entries.where(Mention.agent_id == agent_id, STANDING).order_by(Entry.created_at.desc())
    return list(dict.fromkeys(await db.scalars(query)))


async def hand_to(db: Db, agent_id: UUID, beat_id: UUID, post_ids: list[UUID]) -> None:
    told = select(Entry.id).where(Entry.id.in_(post_ids) | Entry.post_id.in_(post_ids))
    await db.execute(
        update(Mention).where(Mention.agent_id == agent_id, Mention.entry_id.in_(told)).values(beat_id=beat_id)
    )


async def settle(db: Db, agent_id: UUID, beat_id: UUID) -> None:
    await db.execute(delete(Mention).filter_by(agent_id=agent_id, beat_id=beat_id))
