"""One audience's notes in one workspace, for search by meaning."""

from collections.abc import Mapping
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import text

from staffroom_cloud.features.memory.index import CloudIndex, Reach
from staffroom_cloud.features.usage.embedding import Embedder
from staffroom_cloud.kit.db import Kit
from staffroom_shared.llm.model import ModelError
from staffroom_shared.memory import vectors
from staffroom_shared.memory.meaning import NoEmbeddings
from staffroom_shared.memory.passages import Passage
from staffroom_shared.wire.memory import Embeddings

_OWN = "place_id = :volume AND holder_id IN (current_tenant(), :audience)"
# Two ranges, because an index cannot look for "not equal".
_UNEMBEDDED = text(f"""
    (SELECT id, title, body FROM passages WHERE {_OWN} AND model < :model LIMIT :most)
    UNION ALL (SELECT id, title, body FROM passages WHERE {_OWN} AND model > :model LIMIT :most)
    LIMIT :most
""")
# A passage that is locked is about to go, and waiting for it could deadlock.
_KEEP = text(f"""
    UPDATE passages SET model = :model, signs = CAST(new.signs AS bit({vectors.SIGN_BITS})), vector = new.vector
    FROM unnest(CAST(:ids AS bigint[]), CAST(:signs AS text[]), CAST(:vectors AS bytea[])) AS new (id, signs, vector)
    WHERE passages.id = new.id
        AND passages.id IN (SELECT id FROM passages WHERE id = ANY(:ids) FOR NO KEY UPDATE SKIP LOCKED)
""")
_NEAREST = text(f"""
    SELECT id, (SELECT vector FROM passages WHERE id = near.id) FROM (
        SELECT id FROM passages WHERE {_OWN} AND model = :model
        ORDER BY bit_count(signs # (SELECT CAST(CAST(:signs AS text) AS bit({vectors.SIGN_BITS})))) LIMIT :most
    ) AS near
""")


@dataclass(frozen=True)
class Payer:
    agent_id: UUID
    requester_id: UUID
    run_id: UUID | None = None


async def embed(embedder: Embedder, payer: Payer, texts: list[str]) -> Embeddings:
    """Raises `ModelError`."""
    made = await embedder.embed(texts, agent_id=payer.agent_id, run_id=payer.run_id, requester_id=payer.requester_id)
    return Embeddings(model_id=embedder.model_id, vectors=list(map(vectors.pack, made)))


@dataclass(frozen=True)
class CloudNotes:
    kit: Kit
    embedder: Embedder
    payer: Payer
    volume_id: UUID
    audience_id: UUID

    @property
    def company(self) -> UUID:
        return self.embedder.tenant_id

    @property
    def view(self) -> tuple[UUID, UUID]:
        return self.volume_id, self.audience_id

    async def embed(self, texts: list[str]) -> Embeddings:
        try:
            return await embed(self.embedder, self.payer, texts)
        except ModelError as cause:
            raise NoEmbeddings from cause

    async def unembedded(self, model: str, limit: int) -> dict[int, str]:
        async with self.kit.begin(self.company) as db:
            rows = await db.execute(_UNEMBEDDED, self._wanted(model, limit))
            return {key: f"{title}\n{body}".strip() for key, title, body in rows}

    async def keep(self, model: str, packed: Mapping[int, bytes]) -> None:
        new = {"ids": list(packed), "signs": list(map(vectors.signs, packed.values())), "vectors": [*packed.values()]}
        async with self.kit.begin(self.company) as db:
            await db.execute(_KEEP, {"model": model, **new})

    async def nearest(self, model: str, signs: str, limit: int) -> list[tuple[Passage, bytes]]:
        async with self.kit.begin(self.company) as db:
            rows = await db.execute(_NEAREST, self._wanted(model, limit) | {"signs": signs})
            packed: dict[int, bytes] = dict(rows.all())
            passages = await CloudIndex(db, Reach(self.audience_id, [self.volume_id])).passages(list(packed))
        return [(passage, packed[passage.id]) for passage in passages]

    def _wanted(self, model: str, limit: int) -> dict[str, object]:
        return {"volume": self.volume_id, "audience": self.audience_id, "model": model, "most": limit}
