"""Deleting a message or a conversation from the store. Each function is part of its caller's transaction."""

from sqlite3 import Connection
from uuid import UUID

from staffroom_desktop.engine.memory import schema as memory
from staffroom_shared.agent.timeline import title_of
from staffroom_shared.agent.window import erased_with
from staffroom_shared.wire.transcript import BODY, Compacted, Entry


def erase(sql: Connection, erased_id: UUID) -> None:
    """The id is a message's or a conversation's. Runs stay without their words, as the outbox may name them."""
    key = str(erased_id)
    if sql.execute("SELECT 1 FROM conversations WHERE id = ?", (key,)).fetchone():
        _erase_runs(sql, "conversation_id", key)
        sql.execute("DELETE FROM entries WHERE conversation_id = ?", (key,))
        sql.execute("UPDATE conversations SET title = '', updated_at = NULL WHERE id = ?", (key,))
        memory.forget(sql, erased_id)
    elif found := sql.execute("SELECT conversation_id FROM entries WHERE run_id = ?", (key,)).fetchone():
        _erase_runs(sql, "id", key)
        _erase_exchange(sql, found[0], erased_id)
        memory.forget(sql, UUID(found[0]))


def doomed(sql: Connection, erased_id: UUID) -> list[Entry]:
    """The entries that `erase` would delete."""
    found = sql.execute("SELECT conversation_id FROM entries WHERE run_id = ?", (str(erased_id),)).fetchone()
    entries = _entries(sql, found[0] if found else str(erased_id))
    gone = set(erased_with(erased_id, entries))
    return [entry for entry in entries if entry.seq in gone] if found else entries


def move_window(sql: Connection, conversation: str, latest: Compacted | None) -> None:
    first = "SELECT coalesce(min(seq), 0) FROM entries WHERE run_id = ?"
    start = str(latest.start) if latest else None
    sql.execute(f"UPDATE conversations SET window_start = ({first}) WHERE id = ?", (start, conversation))


def _erase_runs(sql: Connection, column: str, key: str) -> None:
    for table in ("approvals", "attachments"):
        sql.execute(f"DELETE FROM {table} WHERE run_id IN (SELECT id FROM runs WHERE {column} = ?)", (key,))
    sql.execute(f"UPDATE runs SET said = '', outcome = coalesce(outcome, 'stopped') WHERE {column} = ?", (key,))


def _erase_exchange(sql: Connection, conversation: str, run_id: UUID) -> None:
    entries = _entries(sql, conversation)
    gone = set(erased_with(run_id, entries))
    sql.executemany("DELETE FROM entries WHERE conversation_id = ? AND seq = ?", [(conversation, seq) for seq in gone])
    left = [entry.body for entry in entries if entry.seq not in gone]
    move_window(sql, conversation, next((body for body in reversed(left) if body.kind == "compacted"), None))
    title = next(filter(None, (title_of(body) for body in left if body.kind == "said")), "")
    sql.execute("UPDATE conversations SET title = ? WHERE id = ?", (title, conversation))


def _entries(sql: Connection, conversation: str) -> list[Entry]:
    query = "SELECT seq, run_id, at, body FROM entries WHERE conversation_id = ? ORDER BY seq"
    rows = sql.execute(query, (conversation,))
    return [Entry(seq=seq, run_id=run, at=at, body=BODY.validate_json(body)) for seq, run, at, body in rows]
