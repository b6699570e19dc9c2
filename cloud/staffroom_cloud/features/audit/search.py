"""Finds the newest events that match, at a cost that does not grow with the log.

A lane is one action, in the background or not, for one subject. It is one stretch of an index, in order of time. A page
is the newest of each wanted lane's newest, so a rare or absent combination costs no more than a common one.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Self
from uuid import UUID

from sqlalchemy import (
    ARRAY,
    ColumnElement,
    Select,
    Text,
    Uuid,
    and_,
    any_,
    false,
    func,
    literal,
    or_,
    select,
    text,
    tuple_,
)

from staffroom_cloud.features.audit.actions import ACTIONS
from staffroom_cloud.features.audit.tables import AuditEvent
from staffroom_cloud.features.identity.names import NOT_A_GROUP
from staffroom_cloud.features.identity.tables import Participant
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.paging import BadCursor, Paging

EARLIEST, LATEST = datetime(1970, 1, 1, tzinfo=UTC), datetime(9000, 1, 1, tzinfo=UTC)
MANY_NAMES = 20
GLANCE = 5000

Key = tuple[datetime, int]
"""An event's place in time."""

_NEWEST_FIRST = (AuditEvent.at.desc(), AuditEvent.id.desc())
_IN_LANE = """
    SELECT at, id FROM audit_events
    WHERE action = kind.action AND background = kind.background AND at >= :since AND (at, id) < (:at, :id) {subject}
    ORDER BY at DESC, id DESC
"""
_BY_LANES = f"""
    WITH kind AS MATERIALIZED (
        SELECT kind.* FROM (
            SELECT * FROM unnest(CAST(:actions AS text[])) AS action, unnest(CAST(:modes AS boolean[])) AS background
        ) AS kind, LATERAL ({_IN_LANE.format(subject="")} LIMIT 1) AS in_use
    )
    SELECT at, id FROM kind, {{subjects}} LATERAL ({_IN_LANE} LIMIT :count) AS lane
    ORDER BY at DESC, id DESC LIMIT :count
"""


@dataclass(frozen=True)
class Filter:
    actions: Collection[str] = ACTIONS
    modes: Collection[bool] = (False, True)
    """The values of `background` that pass."""
    subjects: dict[str, Collection[UUID]] = field(default_factory=dict)
    """The ids that pass, for some of `actor_id`, `object_id` and `agent_id`."""
    run_id: UUID | None = None
    since: datetime = EARLIEST
    until: datetime = LATEST

    def conditions(self) -> Iterator[ColumnElement[bool]]:
        yield and_(AuditEvent.at >= self.since, AuditEvent.at < self.until, AuditEvent.background.in_(self.modes))
        for column, ids in self.subjects.items():
            yield getattr(AuditEvent, column) == any_(literal(list(ids), ARRAY(Uuid)))
        if self.actions != ACTIONS:
            yield AuditEvent.action == any_(literal(list(self.actions), ARRAY(Text)))
        if self.run_id:
            yield AuditEvent.run_id == self.run_id

    def mentioning(self, words: str, named: set[UUID]) -> list[Self]:
        """Together, these pass what this does if its action has the words, or its actor or object is named."""
        ways = [replace(self, actions=[action for action in self.actions if words.lower() in action])]
        for column in ("actor_id", "object_id"):
            ids = named.intersection(self.subjects.get(column, named))
            ways.append(replace(self, subjects=self.subjects | {column: ids}))
        return [way for way in ways if way.actions and all(way.subjects.values())]


async def ways_to_match(db: Db, wanted: Filter, words: str) -> list[Filter]:
    if not words:
        return [wanted]
    named = await db.scalars(select(Participant.id).where(NOT_A_GROUP, Paging(search=words).matches(Participant.name)))
    return wanted.mentioning(words, set(named))


def any_of(ways: list[Filter]) -> ColumnElement[bool]:
    return or_(false(), *(and_(*way.conditions()) for way in ways))


async def newest(db: Db, wanted: Filter, paging: Paging) -> tuple[list[int], str | None]:
    """The ids of one page, and the cursor for the next."""
    before = min((wanted.until, 0), await _key_of(db, paging.cursor)) if paging.cursor else (wanted.until, 0)
    ways = await ways_to_match(db, wanted, paging.search)
    keys = sorted(await _enough(db, wanted, ways, before, paging.limit + 1), reverse=True)
    ids = [event_id for _, event_id in keys[: paging.limit]]
    return ids, str(ids[-1]) if len(keys) > paging.limit else None


async def _key_of(db: Db, cursor: str) -> Key:
    is_id = cursor.isascii() and cursor.isdigit() and len(cursor) < 19
    if is_id and (at := await db.scalar(select(AuditEvent.at).where(AuditEvent.id == int(cursor)))):
        return at, int(cursor)
    raise BadCursor


async def _enough(db: Db, wanted: Filter, ways: list[Filter], before: Key, count: int) -> set[Key]:
    earlier = tuple_(AuditEvent.at, AuditEvent.id) < before
    if wanted.run_id:
        return await _among(db, select(AuditEvent.id).where(AuditEvent.run_id == wanted.run_id), ways, before)
    # Many names make many lanes, but then the latest few events are likely to fill the page.
    if any(len(ids) > MANY_NAMES for way in ways for ids in way.subjects.values()):
        latest = select(AuditEvent.id).where(earlier).order_by(*_NEWEST_FIRST).limit(GLANCE)
        if len(keys := await _among(db, latest, ways, before)) >= count:
            return keys
    return {key for way in ways for key in await _by_lanes(db, way, before, count)}


async def _among(db: Db, few: Select[int], ways: list[Filter], before: Key) -> set[Key]:
    these = AuditEvent.id == any_(func.array(few.correlate(None).scalar_subquery()))
    # Inside coalesce, the filter cannot tempt the planner to another index.
    passes = and_(any_of(ways), tuple_(AuditEvent.at, AuditEvent.id) < before)
    query = select(AuditEvent.at, AuditEvent.id).where(these, func.coalesce(passes, false()))
    return {(at, event_id) for at, event_id in await db.execute(query)}


async def _by_lanes(db: Db, way: Filter, before: Key, count: int) -> list[Key]:
    query = _BY_LANES.format(
        subjects="".join(f"unnest(CAST(:{column} AS uuid[])) AS each_{column}, " for column in way.subjects),
        subject="".join(f" AND {column} = each_{column}" for column in way.subjects),
    )
    values = {"actions": list(set(way.actions)), "modes": list(way.modes), "since": way.since, "count": count}
    values |= {"at": before[0], "id": before[1]} | {column: list(ids) for column, ids in way.subjects.items()}
    return [(at, event_id) for at, event_id in await db.execute(text(query), values)]
