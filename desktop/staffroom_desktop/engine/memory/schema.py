"""The search index. All of it can be made again from the files and the entries."""

from sqlite3 import Connection
from uuid import UUID

TABLES = """
    CREATE TABLE passages (
        id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, line INTEGER NOT NULL, title TEXT NOT NULL,
        body TEXT NOT NULL, at TEXT NOT NULL, path TEXT, conversation_id TEXT, seq INTEGER, speaker TEXT,
        model TEXT, signs BLOB, vector BLOB
    );
    CREATE INDEX passages_by_path ON passages (path) WHERE path IS NOT NULL;
    CREATE INDEX passages_by_entry ON passages (conversation_id, seq) WHERE conversation_id IS NOT NULL;
    CREATE INDEX notes_by_model ON passages (model, signs) WHERE model IS NOT NULL;
    CREATE VIRTUAL TABLE passage_keys USING fts5 (keys, detail = none, columnsize = 0, tokenize = ascii);
    CREATE TABLE indexed_files (note INTEGER, path TEXT, stamp TEXT NOT NULL, PRIMARY KEY (note, path)) WITHOUT ROWID;
    CREATE TABLE indexed_conversations (id TEXT PRIMARY KEY, seq INTEGER NOT NULL)
"""
"""Part of the store's first migration. `model` is empty for a note without a vector, and NULL for all but notes."""

_WITHOUT_AN_ENTRY = """
    conversation_id = ? AND NOT EXISTS (
        SELECT 1 FROM entries WHERE conversation_id = passages.conversation_id AND seq = passages.seq
    )
"""


def forget(sql: Connection, conversation_id: UUID) -> None:
    """Some or all of the conversation's entries were deleted, in this transaction."""
    drop(sql, _WITHOUT_AN_ENTRY, str(conversation_id))
    emptied = "id = :id AND NOT EXISTS (SELECT 1 FROM entries WHERE conversation_id = :id)"
    sql.execute(f"DELETE FROM indexed_conversations WHERE {emptied}", {"id": str(conversation_id)})


def drop(sql: Connection, condition: str, value: str) -> None:
    gone = sql.execute(f"DELETE FROM passages WHERE {condition} RETURNING id", (value,)).fetchall()
    sql.executemany("DELETE FROM passage_keys WHERE rowid = ?", gone)
