"""The index as one searcher sees it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from uuid import UUID

from sqlalchemy import ARRAY, BigInteger, Uuid, and_, any_, bindparam, func, or_, select, text

from staffroom_cloud.features.conversations.tables import Conversation, EntryRow
from staffroom_cloud.features.memory.shelving import array_literal
from staffroom_cloud.features.memory.tables import PassageRow
from staffroom_cloud.features.volumes.tables import FileVersion
from staffroom_cloud.features.volumes.tree import visible
from staffroom_cloud.kit.db import Db
from staffroom_shared.memory.passages import Kind, Passage, shelf_of

_HOLDING = text("SELECT passages_holding(:key_sets, :places, :most, :newest)")
_AUDIENCE = bindparam("audience", type_=Uuid())
# Subqueries and not joins: these are found by their keys, however old the planner's statistics are.
_PATH = select(FileVersion.path).where(FileVersion.revision == PassageRow.revision, visible(_AUDIENCE))
_TITLE = select(Conversation.title).where(
    and_(Conversation.id == PassageRow.conversation_id, Conversation.peer_id == _AUDIENCE)
)
_RUN = select(EntryRow.run_id).where(
    EntryRow.conversation_id == PassageRow.conversation_id, EntryRow.seq == PassageRow.seq
)
_PASSAGES = select(
    PassageRow.id,
    PassageRow.kind,
    PassageRow.line,
    PassageRow.title,
    PassageRow.body,
    PassageRow.at,
    func.coalesce(_PATH.scalar_subquery(), _TITLE.scalar_subquery()),
    PassageRow.place_id,
    PassageRow.conversation_id,
    PassageRow.seq,
    PassageRow.speaker,
).where(
    PassageRow.id == any_(bindparam("ids", type_=ARRAY(BigInteger))),
    or_(PassageRow.seq.is_(None), _RUN.scalar_subquery().is_distinct_from(bindparam("run", type_=Uuid()))),
)


@dataclass(frozen=True)
class Reach:
    """What may be searched. Whoever makes one has checked the rights to each place in it."""

    audience_id: UUID
    workspace_ids: Sequence[UUID] = ()
    kinds: Sequence[Kind] = (Kind.NOTE, Kind.BRIEFED, Kind.FILE)
    """Of what is in the workspaces."""
    mirrors: Mapping[UUID, str] = field(default_factory=dict)
    """And parts of the knowledge base, with what goes before their paths."""
    agent_ids: Sequence[UUID] = ()
    """The audience's conversations with these."""
    run_id: UUID | None = None
    """Its own words are left out, or the question would be its best answer."""

    @property
    def volume_ids(self) -> list[UUID]:
        return [*self.workspace_ids, *self.mirrors]


@dataclass(frozen=True)
class CloudIndex:
    db: Db
    reach: Reach

    @cached_property
    def shelves(self) -> list[str]:
        reach = self.reach
        holders = (self.db.tenant_id, reach.audience_id) if reach.workspace_ids else ()
        return [
            *(shelf_of(holder, kind) for holder in holders for kind in reach.kinds),
            *(shelf_of(mirror_id, Kind.FILE) for mirror_id in reach.mirrors),
            *([shelf_of(reach.audience_id, Kind.CHAT)] if reach.agent_ids else []),
        ]

    @cached_property
    def _places(self) -> set[UUID]:
        return {*self.reach.volume_ids, *self.reach.agent_ids}

    async def holding(self, key_sets: Sequence[Sequence[int]], limit: int, *, newest: bool) -> list[list[int]]:
        wanted = {"key_sets": list(map(array_literal, key_sets)), "most": limit, "newest": newest}
        return list(await self.db.scalars(_HOLDING, wanted | {"places": list(self._places)}))

    async def passages(self, ids: Sequence[int]) -> list[Passage]:
        reach = self.reach
        wanted = {"ids": ids, "audience": reach.audience_id, "run": reach.run_id}
        rows: Iterable[Any] = await self.db.execute(_PASSAGES, wanted)
        return [
            Passage(key, Kind(kind), line, title, body, at, reach.mirrors.get(place, "") + source, place, *message)
            for key, kind, line, title, body, at, source, place, *message in rows
            if source is not None and place in self._places
        ]
