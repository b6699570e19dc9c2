"""Searches in the cloud: a person's, and a run's."""

from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import text

from staffroom_cloud.features.errands.serving import Asker
from staffroom_cloud.features.files.workspace import VolumeWorkspace
from staffroom_cloud.features.memory.chats import Chats
from staffroom_cloud.features.memory.files import Files
from staffroom_cloud.features.memory.index import CloudIndex, Reach
from staffroom_cloud.features.memory.indexing import catch_up
from staffroom_cloud.features.memory.notes import CloudNotes, Payer
from staffroom_cloud.features.usage.embedding import Embedder, embedder_of
from staffroom_cloud.features.volumes.tables import BASE
from staffroom_cloud.features.volumes.tree import Author
from staffroom_cloud.kit.db import Db, Kit
from staffroom_shared.memory import batches, keywords
from staffroom_shared.memory.blending import blend, recollection
from staffroom_shared.memory.keywords import Match
from staffroom_shared.memory.meaning import RECALL, SEARCH, Manner, Meaning
from staffroom_shared.memory.passages import Found, Kind, Passage
from staffroom_shared.memory.terms import Query

_STATE_OF_NOTES = text("""
    SELECT EXISTS (
        SELECT FROM file_versions
        WHERE current <> indexed AND volume_id = :volume AND note AND layer IN (:audience, :base)
    ), EXISTS (
        SELECT FROM passages
        WHERE place_id = :volume AND holder_id IN (current_tenant(), :audience) AND model IS NOT NULL AND kind = 'note'
    )
""")


@dataclass(frozen=True)
class Search:
    kit: Kit
    tenant_id: UUID
    reach: Reach
    payer: Payer | None = None
    """Given one, the notes of the only workspace are searched by meaning too."""

    async def find(self, query: Query) -> Found:
        if not (query.terms and (self.reach.volume_ids or self.reach.agent_ids)):
            return Found([])
        complete = await self._catch_up(batches.SEARCH_SECONDS)
        async with self.kit.begin(self.tenant_id) as db:
            matches, embedder = await self._by_keyword(db, query)
        return Found(blend(matches, await self._by_meaning(embedder, query, SEARCH)), complete)

    async def recall(self, query: Query) -> str:
        """One transaction, unless a note has changed or there is an embedding model."""
        view = {"volume": self.reach.workspace_ids[0], "audience": self.reach.audience_id, "base": BASE}
        async with self.kit.begin(self.tenant_id) as db:
            behind, any_notes = (await db.execute(_STATE_OF_NOTES, view)).one()
            matches, embedder = await self._by_keyword(db, query) if any_notes and not behind else ([], None)
        if behind:
            await self._catch_up(batches.RECALL_SECONDS)
            async with self.kit.begin(self.tenant_id) as db:
                matches, embedder = await self._by_keyword(db, query)
        return recollection(query, matches, await self._by_meaning(embedder, query, RECALL))

    async def _catch_up(self, seconds: float) -> bool:
        reach = self.reach
        files = Files(reach.volume_ids, reach.audience_id, only_notes=Kind.FILE not in reach.kinds)
        complete = not reach.volume_ids or await catch_up(self.kit, self.tenant_id, files, seconds)
        if reach.agent_ids:
            complete &= await catch_up(self.kit, self.tenant_id, Chats(reach.audience_id, reach.agent_ids), seconds)
        return complete

    async def _by_keyword(self, db: Db, query: Query) -> tuple[list[Match], Embedder | None]:
        return await keywords.find(CloudIndex(db, self.reach), query), await embedder_of(db) if self.payer else None

    async def _by_meaning(self, embedder: Embedder | None, query: Query, manner: Manner) -> list[Passage]:
        if embedder is None or self.payer is None:
            return []
        notes = CloudNotes(self.kit, embedder, self.payer, self.reach.workspace_ids[0], self.reach.audience_id)
        return await self.kit.residents.the(Meaning).like(notes, query.text, manner)


@dataclass(frozen=True)
class CloudMemory:
    asker: Asker
    volume_id: UUID

    async def recall(self, message: str) -> str:
        query = Query.of_message(message)
        if not query.terms:
            return ""
        return await self._within(Reach(self.asker.run.audience_id, [self.volume_id], [Kind.NOTE])).recall(query)

    async def search(self, text: str) -> Found:
        run = self.asker.run
        async with self.asker.begin() as db:
            mounts = await VolumeWorkspace(db, self.volume_id, run.audience_id, Author(run.agent_id)).mounts()
        mirrors = {tree.volume_id: f"{mount}/" for mount, tree in mounts.items()}
        reach = Reach(run.audience_id, [self.volume_id], mirrors=mirrors, agent_ids=[run.agent_id], run_id=run.id)
        return await self._within(reach).find(Query.of_search(text))

    def _within(self, reach: Reach) -> Search:
        run = self.asker.run
        return Search(self.asker.kit, run.tenant_id, reach, Payer(run.agent_id, run.requester_id, run.id))
