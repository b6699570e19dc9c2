"""Brings the index level with the workspace and the conversations. Anything may have changed the files meanwhile."""

import asyncio
import os
import time
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from staffroom_desktop.engine.database import transaction
from staffroom_desktop.engine.memory.schema import drop
from staffroom_desktop.engine.store import Run, Store
from staffroom_desktop.engine.workspace import FolderWorkspace
from staffroom_shared.files.workspace import MAX_SEARCHED_FILE_BYTES
from staffroom_shared.memory.batches import BATCH_FILES, BATCH_MESSAGES, first_batch
from staffroom_shared.memory.cutting import cut_file, cut_message
from staffroom_shared.memory.notes import NOTES_FOLDER, is_note
from staffroom_shared.memory.passages import NOTES, Piece
from staffroom_shared.wire.transcript import BODY, Said

OWNER = "owner"
"""Holds every shelf but that of a guest's conversation."""

_CLOCK_TICK_NS = 20_000_000
_COLUMNS = ("at", "path", "conversation_id", "seq", "speaker", "model", "signs", "vector")
_INSERT = f"INSERT INTO passages (kind, line, title, body, {', '.join(_COLUMNS)}) VALUES (?, ?, ?, ?{', ?' * 8})"
_UNSEEN = """
    SELECT conversation_id, entries.seq, at, body
    FROM conversations LEFT JOIN indexed_conversations AS seen USING (id)
    CROSS JOIN entries ON conversation_id = conversations.id AND entries.seq > coalesce(seen.seq, 0)
    WHERE last_seq > coalesce(seen.seq, 0) AND (conversations.id = :own OR NOT (guest OR :guest))
    ORDER BY conversations.rowid, entries.seq LIMIT :most
"""


class _File(NamedTuple):
    modified: float
    path: str
    size: int
    stamp: str


def holder_of_chats(run: Run) -> str:
    return str(run.conversation_id) if run.guest else OWNER


async def catch_up_on_files(store: Store, files: FolderWorkspace, seconds: float, *, only_notes: bool) -> bool:
    """Whether it got to the end."""
    deadline = time.monotonic() + seconds
    known = await _stamps(store, only_notes)
    changed, gone = await asyncio.to_thread(_compare, files.root, known, only_notes)
    if gone:
        await _remove(store, gone)
    newest = True
    while changed and (newest or time.monotonic() < deadline):
        candidates = changed[: -BATCH_FILES - 1 : -1] if newest else changed[:BATCH_FILES]
        batch = first_batch(candidates, lambda file: min(file.size, MAX_SEARCHED_FILE_BYTES), newest=newest)
        contents = await files.read_existing([file.path for file in batch if file.size <= MAX_SEARCHED_FILE_BYTES])
        await _replace(store, sorted(batch), contents)
        changed, newest = changed[: -len(batch)] if newest else changed[len(batch) :], False
    return not changed


async def catch_up_on_chats(store: Store, run: Run, seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while await _index_entries(store, run) == BATCH_MESSAGES:
        if time.monotonic() > deadline:
            return False
    return True


def _compare(root: Path, known: dict[str, str], only_notes: bool) -> tuple[list[_File], list[str]]:
    """What is new or changed, oldest first, and what is gone."""
    changed, settled = [], time.time_ns() - _CLOCK_TICK_NS
    for path, status in _walk(str(root), "", only_notes):
        stamp = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
        if known.pop(path, None) != stamp:
            # A file can change again within one tick of its clock, so one that fresh will be read once more.
            trusted = stamp if status.st_ctime_ns < settled else ""
            changed.append(_File(status.st_mtime, path, status.st_size, trusted))
    return sorted(changed), list(known)


def _walk(folder: str, prefix: str, only_notes: bool) -> Iterator[tuple[str, os.stat_result]]:
    with suppress(OSError), os.scandir(folder) as items:
        for item in items:
            path = prefix + unicodedata.normalize("NFC", item.name.encode(errors="replace").decode())
            if item.is_dir(follow_symlinks=False):
                if not item.name.startswith(".") and (not only_notes or prefix or path.lower() == NOTES_FOLDER):
                    yield from _walk(item.path, f"{path}/", only_notes)
            elif item.is_file(follow_symlinks=False) and (not only_notes or is_note(path)):
                with suppress(OSError):
                    yield path, item.stat()


@transaction
def _stamps(store: Store, only_notes: bool) -> dict[str, str]:
    return dict(store.sql.execute("SELECT path, stamp FROM indexed_files WHERE note >= ?", (only_notes,)))


@transaction
def _remove(store: Store, paths: Sequence[str]) -> None:
    for path in paths:
        drop(store.sql, "path = ?", path)
        store.sql.execute("DELETE FROM indexed_files WHERE note = ? AND path = ?", (is_note(path), path))


@transaction
def _replace(store: Store, batch: Sequence[_File], contents: Mapping[str, bytes]) -> None:
    sql = store.sql
    for file in batch:
        embedded = sql.execute("SELECT title, body, model, signs, vector FROM passages WHERE path = ?", (file.path,))
        meanings = {(title, body): meaning for title, body, *meaning in embedded}
        drop(sql, "path = ?", file.path)
        at = datetime.fromtimestamp(max(0, file.modified), UTC).isoformat()
        for piece in cut_file(file.path, contents.get(file.path)):
            model, signs, vector = meanings.get((piece.title, piece.text), ("", None, None))
            meaning = {"model": model, "signs": signs, "vector": vector} if piece.kind in NOTES else {}
            _insert(sql, piece, OWNER, at=at, path=file.path, **meaning)
        sql.execute("REPLACE INTO indexed_files VALUES (?, ?, ?)", (is_note(file.path), file.path, file.stamp))


@transaction
def _index_entries(store: Store, run: Run) -> int:
    """How many it read."""
    wanted = {"own": str(run.conversation_id), "guest": run.guest, "most": BATCH_MESSAGES}
    entries = store.sql.execute(_UNSEEN, wanted).fetchall()
    for conversation_id, seq, at, stored in entries:
        body = BODY.validate_json(stored)
        origin = {"at": at, "conversation_id": conversation_id, "seq": seq}
        for piece in cut_message(body):
            speaker = body.sender_name if isinstance(body, Said) else None
            _insert(store.sql, piece, holder_of_chats(run), speaker=speaker, **origin)
    last = {conversation_id: seq for conversation_id, seq, *_ in entries}
    store.sql.executemany("REPLACE INTO indexed_conversations VALUES (?, ?)", last.items())
    return len(entries)


def _insert(sql: Connection, piece: Piece, holder: str, **columns: object) -> None:
    row = sql.execute(_INSERT, (piece.kind, piece.line, piece.title, piece.text, *map(columns.get, _COLUMNS)))
    keys = " ".join(map(str, piece.keys(holder)))
    sql.execute("INSERT INTO passage_keys (rowid, keys) VALUES (?, ?)", (row.lastrowid, keys))
