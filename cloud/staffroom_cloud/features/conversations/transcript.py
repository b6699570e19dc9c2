"""A conversation's entries in Postgres."""

from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from sqlalchemy import ColumnElement, bindparam, func, select, text, update

from staffroom_cloud.features.conversations.tables import Conversation, EntryRow, Run
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.tables import now
from staffroom_shared.wire.transcript import BODY, Body, Entry, Replied

_APPEND = text("""
    WITH next AS (
        UPDATE conversations SET last_seq = last_seq + 1, updated_at = :at
        WHERE id = :conversation AND epoch = coalesce(:epoch, epoch)
        RETURNING id, last_seq
    )
    INSERT INTO entries (conversation_id, seq, run_id, kind, body, at)
    SELECT id, last_seq, :run, :kind, :body, :at FROM next
    RETURNING seq
""")
_ENTRIES = select(EntryRow.seq, EntryRow.run_id, EntryRow.at, EntryRow.body)
_AFTER = _ENTRIES.where(EntryRow.conversation_id == bindparam("id"), EntryRow.seq > bindparam("seq")).order_by(
    EntryRow.seq
)
_LOCK = select(Conversation.epoch).where(Conversation.id == bindparam("id")).with_for_update(key_share=True)


class Superseded(Exception):
    """The run was stopped, or another worker has taken it over."""


async def append(db: Db, conversation_id: UUID, run_id: UUID, body: Body, epoch: int | None = None) -> Entry:
    """Also locks the conversation."""
    at = now()
    row = {"conversation": conversation_id, "run": run_id, "kind": body.kind, "body": body.model_dump_json(), "at": at}
    seq = await db.scalar(_APPEND, row | {"epoch": epoch})
    if seq is None:
        raise Superseded
    return Entry(seq=seq, run_id=run_id, at=at, body=body)


async def lock(db: Db, run: Run, epoch: int | None = None) -> None:
    """The run's conversation. One that has set a task is locked before the one in which the task is done."""
    if run.conversation_id and epoch not in (None, await db.scalar(_LOCK, {"id": run.conversation_id})):
        raise Superseded


async def after(db: Db, conversation_id: UUID, seq: int = 0) -> list[Entry]:
    return _parse(await db.execute(_AFTER, {"id": conversation_id, "seq": seq}))


async def move_window(db: Db, conversation_id: UUID) -> None:
    """To where the latest compaction starts."""
    here, start = EntryRow.conversation_id == conversation_id, None
    for entry in await where(db, here, EntryRow.kind == "compacted", last=1):
        start = entry.body.start if entry.body.kind == "compacted" else None
    first = select(func.coalesce(func.min(EntryRow.seq), 0)).where(here, EntryRow.run_id == start).scalar_subquery()
    await db.execute(update(Conversation).where(Conversation.id == conversation_id).values(window_start=first))


async def where(db: Db, *conditions: ColumnElement[bool], last: int | None = None) -> list[Entry]:
    """Oldest first."""
    return _parse(await db.execute(_ENTRIES.where(*conditions).order_by(EntryRow.seq.desc()).limit(last)))[::-1]


async def answer_of(db: Db, run_id: UUID) -> str | None:
    for entry in await where(db, EntryRow.run_id == run_id, EntryRow.kind == "replied", last=1):
        if isinstance(entry.body, Replied):
            return entry.body.text
    return None


def _parse(rows: Iterable[tuple[int, UUID, datetime, str]]) -> list[Entry]:
    return [Entry(seq=seq, run_id=run_id, at=at, body=BODY.validate_json(body)) for seq, run_id, at, body in rows]
