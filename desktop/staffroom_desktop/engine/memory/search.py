"""A laptop run's memory. A guest has only their own conversation: the notes and files are the owner's."""

from dataclasses import dataclass

from staffroom_desktop.engine.memory.index import LaptopIndex, LaptopNotes, has_notes
from staffroom_desktop.engine.memory.indexing import catch_up_on_chats, catch_up_on_files
from staffroom_desktop.engine.store import Run, Store
from staffroom_desktop.engine.workspace import FolderWorkspace
from staffroom_shared.memory import batches, keywords
from staffroom_shared.memory.blending import blend, recollection
from staffroom_shared.memory.meaning import RECALL, SEARCH, Manner, Meaning
from staffroom_shared.memory.passages import Found, Kind, Passage
from staffroom_shared.memory.terms import Query
from staffroom_shared.tools.context import Company
from staffroom_shared.wire.policy import Profile

SEARCH_SECONDS = 10
"""For catching up. It is longer than the cloud's, because no job does the rest."""

_MEANING = Meaning()


@dataclass(frozen=True)
class LaptopMemory:
    store: Store
    files: FolderWorkspace
    company: Company
    run: Run
    profile: Profile

    async def recall(self, message: str) -> str:
        query = Query.of_message(message)
        if self.run.guest or not query.terms:
            return ""
        await catch_up_on_files(self.store, self.files, batches.RECALL_SECONDS, only_notes=True)
        if not await has_notes(self.store):
            return ""
        matches = await keywords.find(LaptopIndex(self.store, self.run, [Kind.NOTE]), query)
        return recollection(query, matches, await self._by_meaning(query, RECALL))

    async def search(self, text: str) -> Found:
        query = Query.of_search(text)
        if not query.terms:
            return Found([])
        complete = await catch_up_on_chats(self.store, self.run, SEARCH_SECONDS)
        if self.run.guest:
            return Found(blend(await keywords.find(LaptopIndex(self.store, self.run, [Kind.CHAT]), query)), complete)
        complete &= await catch_up_on_files(self.store, self.files, SEARCH_SECONDS, only_notes=False)
        matches = await keywords.find(LaptopIndex(self.store, self.run, list(Kind)), query)
        return Found(blend(matches, await self._by_meaning(query, SEARCH)), complete)

    async def _by_meaning(self, query: Query, manner: Manner) -> list[Passage]:
        return await _MEANING.like(LaptopNotes(self.store, self.run, self.company), query.text, manner)
