"""The company's embedding model, metered like any other."""

from dataclasses import dataclass
from functools import partial
from uuid import UUID

from sqlalchemy import select

from staffroom_cloud.features.models import clients
from staffroom_cloud.features.models.tables import Endpoint, ModelKind
from staffroom_cloud.features.usage import retries
from staffroom_cloud.features.usage.ledger import EMBEDDING, Account
from staffroom_cloud.kit.db import Db, Kit
from staffroom_shared.llm.model import CHARS_PER_TOKEN, estimate_tokens

BATCH = 64
_SMALL_BATCHES = {"qwen": 10, "baidu": 16}
_USUAL_CONTEXT = 8000
_EMBEDDING_MODEL = select(Endpoint).where(Endpoint.kind == ModelKind.EMBEDDING)


@dataclass(frozen=True)
class Embedder:
    kit: Kit
    tenant_id: UUID
    endpoint: Endpoint

    @property
    def model_id(self) -> UUID:
        """Vectors can be compared if they were made under the same id."""
        return self.endpoint.id

    async def embed(
        self, texts: list[str], *, agent_id: UUID, run_id: UUID | None, requester_id: UUID | None
    ) -> list[list[float]]:
        """A vector for each text, or for its start if the model takes no more. Raises `ModelError`."""
        account = Account(self.kit, self.tenant_id, agent_id, run_id, requester_id)
        longest = (self.endpoint.context_tokens or _USUAL_CONTEXT) * CHARS_PER_TOKEN
        inputs = [text.encode(errors="replace")[:longest].decode(errors="ignore") or " " for text in texts]
        size, vectors = _SMALL_BATCHES.get(self.endpoint.provider, BATCH), []
        for start in range(0, len(inputs), size):
            attempt = partial(self._attempt, account, inputs[start : start + size])
            vectors += await retries.persist(self.kit, self.endpoint, retries.HURRIED, attempt)
        return vectors

    async def _attempt(self, account: Account, texts: list[str], key: str) -> list[list[float]]:
        async with account.attempt(self.endpoint, sum(map(estimate_tokens, texts)), EMBEDDING) as attempt:
            vectors, attempt.usage = await clients.compatible(self.kit, self.endpoint, key).embed(texts)
        return vectors


async def embedder_of(db: Db) -> Embedder | None:
    endpoint = await db.scalar(_EMBEDDING_MODEL)
    return Embedder(db.kit, db.tenant_id, endpoint) if endpoint else None
