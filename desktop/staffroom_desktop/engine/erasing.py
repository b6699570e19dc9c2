"""Deleting a message or a conversation from the store. Each function is part of its caller's transaction."""

from sqlite3 import Connection
from uuid import UUID

from staffroom_desktop.engine.memory import schema as memory
from staffroom_shared.agent.erasure import Erasure
from staffroom_shared.wire.transcript import Compacted


def conversation_of(sql: Connection, erased_id: UUID) -> UUID:
    """The id is a message's or a conversation's."""
    found = sql.execute("SELECT conversation_id FROM entries WHERE run_id = ?", (str(erased_id),)).fetchone()
    return UUID(found[0]) if found else erased_id


def carry_out(sql: Connection, erasure: Erasure, erased_id: UUID, conversation_id: UUID) -> None:
    """Runs stay without their words, as the outbox may name them."""
    key, conversation = str(erased_id), str(conversation_id)
    gone = [(conversation, entry.seq) for entry in erasure.gone]
    sql.executemany("DELETE FROM entries WHERE conversation_id = ? AND seq = ?", gone)
    sql.executemany("DELETE FROM approvals WHERE id = ?", [(str(each),) for each in erasure.approval_ids])
    sql.executemany("DELETE FROM attachments WHERE id = ?", [(str(each),) for each in erasure.attachment_ids])
    sql.execute(
        "UPDATE runs SET said = '', outcome = coalesce(outcome, 'stopped') WHERE ? IN (id, conversation_id)", (key,)
    )
    sql.execute("UPDATE conversations SET title = ? WHERE id = ?", (erasure.title, conversation))
    sql.execute("UPDATE conversations SET updated_at = NULL WHERE id = ?", (key,))
    move_window(sql, conversation, next((e.body for e in reversed(erasure.left) if e.body.kind == "compacted"), None))
    memory.forget(sql, conversation_id)


def move_window(sql: Connection, conversation: str, latest: Compacted | None) -> None:
    first = "SELECT coalesce(min(seq), 0) FROM entries WHERE run_id = ?"
    start = str(latest.start) if latest else None
    sql.execute(f"UPDATE conversations SET window_start = ({first}) WHERE id = ?", (start, conversation))
