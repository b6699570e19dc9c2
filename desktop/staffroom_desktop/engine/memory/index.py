"""The index as one run sees it."""

import heapq
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from staffroom_desktop.engine.database import transaction
from staffroom_desktop.engine.memory.indexing import OWNER, holder_of_chats
from staffroom_desktop.engine.store import Run, Store
from staffroom_shared.memory import vectors
from staffroom_shared.memory.meaning import NoEmbeddings
from staffroom_shared.memory.passages import Kind, Passage, shelf_of
from staffroom_shared.tools.context import Company, ToolError
from staffroom_shared.wire.memory import Embed, Embeddings

_HOLDING = "SELECT rowid FROM passage_keys WHERE passage_keys MATCH ? ORDER BY rowid DESC LIMIT ?"
# The run's own words are left out, or the question would be its best answer.
_PASSAGES = """
    SELECT passages.id, kind, line, passages.title, passages.body, passages.at, coalesce(path, conversations.title),
        conversation_id, seq, speaker
    FROM passages LEFT JOIN entries USING (conversation_id, seq)
    LEFT JOIN conversations ON conversations.id = conversation_id
    WHERE passages.id IN (SELECT value FROM json_each(:ids)) AND (
        (path IS NOT NULL AND NOT :guest) OR (run_id <> :run AND (conversation_id = :own OR NOT (guest OR :guest)))
    )
"""


@dataclass(frozen=True)
class LaptopIndex:
    store: Store
    run: Run
    kinds: Sequence[Kind]

    @property
    def shelves(self) -> list[str]:
        return [shelf_of(holder_of_chats(self.run) if kind is Kind.CHAT else OWNER, kind) for kind in self.kinds]

    async def holding(self, key_sets: Sequence[Sequence[int]], limit: int, *, newest: bool) -> list[list[int]]:
        """The newest always: here that costs nothing."""
        return await _holding(self.store, key_sets, limit)

    async def passages(self, ids: Sequence[int]) -> list[Passage]:
        return await _passages(self.store, self.run, ids)


@dataclass(frozen=True)
class LaptopNotes:
    store: Store
    run: Run
    server: Company

    @property
    def company(self) -> UUID:
        return self.store.installation

    @property
    def view(self) -> UUID:
        return self.store.installation

    async def embed(self, texts: list[str]) -> Embeddings:
        try:
            return await self.server.ask(Embed(texts=texts))
        except ToolError as cause:
            raise NoEmbeddings from cause

    async def unembedded(self, model: str, limit: int) -> dict[int, str]:
        return await _unembedded(self.store, model, limit)

    async def keep(self, model: str, packed: Mapping[int, bytes]) -> None:
        await _keep(self.store, model, packed)

    async def nearest(self, model: str, signs: str, limit: int) -> list[tuple[Passage, bytes]]:
        packed = await _nearest(self.store, model, int(signs, 2), limit)
        return [(passage, packed[passage.id]) for passage in await _passages(self.store, self.run, list(packed))]


@transaction
def has_notes(store: Store) -> bool:
    """Beyond what the system prompt holds."""
    return bool(store.sql.execute("SELECT 1 FROM passages WHERE model IS NOT NULL AND kind = 'note'").fetchmany(1))


@transaction
def _holding(store: Store, key_sets: Sequence[Sequence[int]], limit: int) -> list[list[int]]:
    return [[key for (key,) in store.sql.execute(_HOLDING, (" ".join(map(str, keys)), limit))] for keys in key_sets]


@transaction
def _passages(store: Store, run: Run, ids: Sequence[int]) -> list[Passage]:
    wanted = {"ids": json.dumps(ids), "guest": run.guest, "run": str(run.id), "own": str(run.conversation_id)}
    return [
        Passage(key, Kind(kind), line, title, body, _local(at), source, None, chat and UUID(chat), *message)
        for key, kind, line, title, body, at, source, chat, *message in store.sql.execute(_PASSAGES, wanted)
    ]


@transaction
def _unembedded(store: Store, model: str, limit: int) -> dict[int, str]:
    others = "SELECT id, title, body FROM passages WHERE model {} :model"
    query = f"{others.format('<')} UNION ALL {others.format('>')} LIMIT :most"
    rows = store.sql.execute(query, {"model": model, "most": limit})
    return {key: f"{title}\n{body}".strip() for key, title, body in rows}


@transaction
def _keep(store: Store, model: str, packed: Mapping[int, bytes]) -> None:
    size = vectors.SIGN_BITS // 8
    rows = [(model, int(vectors.signs(vector), 2).to_bytes(size), vector, key) for key, vector in packed.items()]
    store.sql.executemany("UPDATE passages SET model = ?, signs = ?, vector = ? WHERE id = ?", rows)


@transaction
def _nearest(store: Store, model: str, signs: int, limit: int) -> dict[int, bytes]:
    rows = store.sql.execute("SELECT id, signs FROM passages WHERE model = ?", (model,))
    near = heapq.nsmallest(limit, (((int.from_bytes(other) ^ signs).bit_count(), key) for key, other in rows))
    query = "SELECT id, vector FROM passages WHERE id IN (SELECT value FROM json_each(?))"
    return dict(store.sql.execute(query, (json.dumps([key for _, key in near]),)))


def _local(at: str) -> datetime:
    return datetime.fromisoformat(at).astimezone()
