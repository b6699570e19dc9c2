"""The log as a file, oldest first. A slow reader holds no database connection."""

import csv
import io
import json
from collections.abc import AsyncIterator, Sequence
from typing import Any, Literal

from sqlalchemy import ColumnElement, Row, Text, cast, exists, func, literal_column, or_, select, tuple_

from staffroom_cloud.features.audit.chain import EVENT_TEXT, Head
from staffroom_cloud.features.audit.search import EARLIEST
from staffroom_cloud.features.audit.tables import AuditEvent, Link, Unsealed
from staffroom_cloud.features.identity.names import NOT_A_GROUP
from staffroom_cloud.features.identity.tables import Participant
from staffroom_cloud.kit.db import Kit

BATCH = 2000

Format = Literal["csv", "jsonl"]
MEDIA_TYPES: dict[Format, str] = {"csv": "text/csv; charset=utf-8", "jsonl": "application/x-ndjson"}

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_HEADINGS = "id,at,actor,action,object,background,detail,actor_id,object_id,run_id,agent_id,position,hash"
_NAMES = select(cast(Participant.id, Text), Participant.name).where(NOT_A_GROUP)
_EVENTS = select(
    AuditEvent.at,
    AuditEvent.id,
    cast(AuditEvent.actor_id, Text),
    cast(AuditEvent.object_id, Text),
    Link.position,
    func.encode(Link.hash, "hex"),
).outerjoin(Link, Link.event_id == AuditEvent.id)
_QUERIES = {
    "jsonl": _EVENTS.add_columns(literal_column(EVENT_TEXT)),
    "csv": _EVENTS.add_columns(
        AuditEvent.action,
        *(cast(c, Text) for c in (AuditEvent.background, AuditEvent.detail, AuditEvent.run_id, AuditEvent.agent_id)),
    ),
}

Rows = Sequence[Row[*tuple[Any, ...]]]
Names = dict[str | None, str]


async def stream(kit: Kit, head: Head, wanted: ColumnElement[bool], form: Format) -> AsyncIterator[str]:
    async with kit.begin(head.tenant_id) as db:
        names: Names = dict((await db.execute(_NAMES)).all())
    if form == "csv":
        names = {key: f"'{name}" if name.startswith(_FORMULA_STARTS) else name for key, name in names.items()}
        yield f"\ufeff{_HEADINGS}\r\n"  # The mark tells Excel that this is UTF-8.
    else:
        names = {key: json.dumps(name, ensure_ascii=False) for key, name in names.items()}
    async for rows in _batches(kit, head, wanted, form):
        yield _as_csv(rows, names) if form == "csv" else _as_lines(rows, names)


async def _batches(kit: Kit, head: Head, wanted: ColumnElement[bool], form: Format) -> AsyncIterator[Rows]:
    # An event that is neither linked nor waiting was not recorded by Staffroom, and an auditor must see it.
    stray = Link.position.is_(None) & ~exists().where(Unsealed.event_id == AuditEvent.id)
    query = _QUERIES[form].where(wanted, or_(Link.position <= head.position, stray))
    query = query.order_by(AuditEvent.at, AuditEvent.id).limit(BATCH)
    last = (EARLIEST, 0)
    while True:
        async with kit.begin(head.tenant_id) as db:
            rows = (await db.execute(query.where(tuple_(AuditEvent.at, AuditEvent.id) > last))).all()
        yield rows
        if len(rows) < BATCH:
            return
        last = rows[-1].at, rows[-1].id


def _as_lines(rows: Rows, names: Names) -> str:
    """The event comes last and exactly as it was hashed."""
    return "".join(
        f'{{"position": {position or "null"}, "hash": "{link or ""}", "actor": {names.get(actor, "null")}, '
        f'"object": {names.get(target, "null")}, "event": {event}}}\n'
        for _, _, actor, target, position, link, event in rows
    )


def _as_csv(rows: Rows, names: Names) -> str:
    file = io.StringIO()
    csv.writer(file).writerows(
        (number, at.isoformat(), names.get(who), action, names.get(what), mode, detail, who, what, run, agent, *link)
        for at, number, who, what, *link, action, mode, detail, run, agent in rows
    )
    return file.getvalue()
