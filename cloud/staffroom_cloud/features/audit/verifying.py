"""Checks a company's events against its chain, and the chain against heads that were kept elsewhere."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import Literal
from uuid import UUID

from sqlalchemy import text

from staffroom_cloud.features.audit.chain import EVENT_TEXT, Head, linked
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.schemas import Out

BATCH = 2000
MAX_NAMED = 100

Harm = Literal["edited", "removed", "inserted", "misplaced", "gap", "cut", "rebuilt"]

_WORDS: dict[Harm, str] = {
    "edited": "Row {event_id} was edited.",
    "removed": "Row {event_id} was removed.",
    "inserted": "Row {event_id} was inserted: Staffroom did not record it, or its link was removed.",
    "misplaced": "Row {event_id} does not follow from the row before position {position}: it was moved or put there.",
    "gap": "Rows were removed with their links, from position {position} up to row {event_id}.",
    "cut": "The end was cut off: the chain no longer reaches position {position} of the earlier head.",
    "rebuilt": "The chain was rebuilt: position {position} does not have the earlier head's hash.",
}

_TEXT_OF = f"(SELECT convert_to({EVENT_TEXT}, 'UTF8') FROM audit_events WHERE id = event_id)"
_LINKS = text(f"SELECT position, event_id, digest, hash, {_TEXT_OF} FROM audit_links ORDER BY position")
_UNSEALED = text(f"SELECT event_id, digest, {_TEXT_OF} FROM audit_unsealed ORDER BY event_id")
_STRAYS = text("""
    SELECT id FROM audit_events
    WHERE NOT EXISTS (SELECT FROM audit_links WHERE event_id = id)
        AND NOT EXISTS (SELECT FROM audit_unsealed WHERE event_id = id)
    ORDER BY id
""")


class Damage(Out):
    harm: Harm
    event_id: int | None
    position: int | None
    text: str


class ChainVerdict(Out):
    head: str
    sealed: int
    unsealed: int
    """Events that wait for their links. Their content is checked too."""
    damaged: int
    damage: list[Damage]
    """The first hundred."""


class Check:
    """Takes a chain's links in order. Each is judged by the stored one before it, so one fault names one place."""

    def __init__(self, tenant_id: UUID, earlier: Iterable[Head] = ()) -> None:
        self._head = Head.first(tenant_id)
        self._earlier = sorted(earlier, key=lambda head: head.position, reverse=True)
        self._unsealed = self._damaged = 0
        self._damage: list[Damage] = []
        self._meet(0, self._head.hash)

    def links(self, rows: Iterable[tuple[int, int, bytes, bytes, bytes | None]]) -> None:
        reached, previous = self._head.position, self._head.hash
        for position, event_id, digest, stored, content in rows:
            if position > reached + 1:
                self.found("gap", event_id, reached + 1)
            elif position <= reached or linked(previous, digest) != stored:
                self.found("misplaced", event_id, position)
            self._compare(event_id, position, digest, content)
            if self._earlier:
                self._meet(position, stored)
            reached, previous = position, stored
        self._head = Head(self._head.tenant_id, reached, previous)

    def unsealed(self, rows: Iterable[tuple[int, bytes, bytes | None]]) -> None:
        for event_id, digest, content in rows:
            self._unsealed += 1
            self._compare(event_id, None, digest, content)

    def found(self, harm: Harm, event_id: int | None, position: int | None) -> None:
        self._damaged += 1
        if len(self._damage) < MAX_NAMED:
            words = _WORDS[harm].format(event_id=event_id, position=position)
            self._damage.append(Damage(harm=harm, event_id=event_id, position=position, text=words))

    def verdict(self) -> ChainVerdict:
        while self._earlier:
            self.found("cut", None, self._earlier.pop().position)
        counts = {"sealed": self._head.position, "unsealed": self._unsealed, "damaged": self._damaged}
        return ChainVerdict(head=str(self._head), damage=self._damage, **counts)

    def _compare(self, event_id: int, position: int | None, digest: bytes, content: bytes | None) -> None:
        if content is None:
            self.found("removed", event_id, position)
        elif sha256(content).digest() != digest:
            self.found("edited", event_id, position)

    def _meet(self, position: int, stored: bytes) -> None:
        while self._earlier and self._earlier[-1].position <= position:
            kept = self._earlier.pop()
            if (kept.position, kept.hash) != (position, stored):
                self.found("rebuilt", None, kept.position)


async def verify(kit: Kit, tenant_id: UUID, earlier: Sequence[Head] = ()) -> ChainVerdict:
    """Changes nothing."""
    check = Check(tenant_id, earlier)
    async with kit.begin() as db:
        # One snapshot, or an event that is sealed meanwhile would be seen twice or never.
        await db.execute(text("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"))
        await db.enter(tenant_id)
        async for links in (await db.stream(_LINKS)).partitions(BATCH):
            check.links(links)
        async for waiting in (await db.stream(_UNSEALED)).partitions(BATCH):
            check.unsealed(waiting)
        async for event_id in await db.stream_scalars(_STRAYS):
            check.found("inserted", event_id, None)
    return check.verdict()
