"""Brings the index level with a person's conversations, a batch at a time."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from sqlalchemy import text

from staffroom_cloud.features.memory.shelving import Draft, Origin, drafts, shelve
from staffroom_cloud.kit.db import Db
from staffroom_shared.memory.batches import BATCH_MESSAGES
from staffroom_shared.memory.cutting import cut_message
from staffroom_shared.wire.transcript import BODY, Said

_BATCH_CONVERSATIONS = 50

_TAKE_TURNS = text("SELECT pg_advisory_xact_lock(hashtextextended(:person, 0))")
# The row locks keep what is being indexed from being deleted under it.
_BEHIND = """
    SELECT id, coalesce(seq, 0), last_seq FROM conversations LEFT JOIN indexed_conversations ON conversation_id = id
    WHERE peer_id = :person AND agent_id = ANY(:agents) AND last_seq > coalesce(seq, 0)
    ORDER BY updated_at {order} LIMIT :most FOR KEY SHARE OF conversations
"""
_OLDEST, _NEWEST = text(_BEHIND.format(order="ASC")), text(_BEHIND.format(order="DESC"))
_MESSAGES = text("""
    SELECT behind.id, (SELECT agent_id FROM conversations WHERE id = behind.id), seq, at, body
    FROM unnest(CAST(:ids AS uuid[]), CAST(:after AS int[]), CAST(:until AS int[]))
        WITH ORDINALITY AS behind (id, after, until, place),
    LATERAL (
        SELECT seq, at, body FROM entries
        WHERE conversation_id = behind.id AND seq > after AND seq <= until AND kind IN ('said', 'replied')
        ORDER BY seq LIMIT :most FOR KEY SHARE
    ) AS messages
    ORDER BY place, seq LIMIT :most
""")
_MARK = text("""
    INSERT INTO indexed_conversations (conversation_id, seq)
    SELECT * FROM unnest(CAST(:ids AS uuid[]), CAST(:seqs AS int[]))
    ON CONFLICT (conversation_id) DO UPDATE SET seq = excluded.seq
""")


@dataclass(frozen=True)
class Chats:
    person_id: UUID
    agent_ids: Sequence[UUID]

    async def step(self, db: Db, *, newest: bool) -> set[UUID]:
        """Index one batch. Gives the person if there may be more to do."""
        await db.execute(_TAKE_TURNS, {"person": str(self.person_id)})
        wanted = {"person": self.person_id, "agents": self.agent_ids, "most": _BATCH_CONVERSATIONS}
        behind = (await db.execute(_NEWEST if newest else _OLDEST, wanted)).all()
        if not behind:
            return set()
        ids, after, until = map(list, zip(*behind, strict=True))
        ranges = {"ids": ids, "after": after, "until": until, "most": BATCH_MESSAGES}
        messages = (await db.execute(_MESSAGES, ranges)).all()
        if full := len(messages) == BATCH_MESSAGES:
            conversation_id, _, seq, *_ = messages[-1]
            ids = ids[: ids.index(conversation_id) + 1]
            until = [*until[: len(ids) - 1], seq]
        await shelve(db, await asyncio.to_thread(self._cut, messages))
        await db.execute(_MARK, {"ids": ids, "seqs": until})
        return {self.person_id} if full or len(behind) == _BATCH_CONVERSATIONS else set()

    def _cut(self, messages: Sequence[Any]) -> list[Draft]:
        new = []
        for conversation_id, agent_id, seq, at, stored in sorted(messages, key=lambda message: message.at):
            body = BODY.validate_json(stored)
            speaker = body.sender_name if isinstance(body, Said) else None
            new += drafts(Origin(agent_id, self.person_id, at, None, conversation_id, seq, speaker), cut_message(body))
        return new
