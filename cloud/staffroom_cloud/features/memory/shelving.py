"""Puts passages into the index."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from sqlalchemy import text

from staffroom_cloud.kit.db import Db
from staffroom_shared.memory.passages import NOTES, Piece

_COLUMNS = {
    "kind": "text",
    "place_id": "uuid",
    "holder_id": "uuid",
    "revision": "bigint",
    "conversation_id": "uuid",
    "seq": "int",
    "speaker": "text",
    "line": "int",
    "title": "text",
    "body": "text",
    "at": "timestamptz",
    "model": "text",
}
_INSERT = text(f"""
    INSERT INTO passages ({", ".join(_COLUMNS)})
    SELECT * FROM unnest({", ".join(f"CAST(:{name} AS {kind}[])" for name, kind in _COLUMNS.items())})
    RETURNING id
""")
_INSERT_KEYS = text("""
    INSERT INTO passage_keys (passage_id, place_id, keys)
    SELECT id, place, CAST(keys AS int[])
    FROM unnest(CAST(:ids AS bigint[]), CAST(:places AS uuid[]), CAST(:keys AS text[])) AS new (id, place, keys)
""")
_MERGE = text("SELECT merge_passage_keys()")


@dataclass(frozen=True, slots=True)
class Origin:
    place_id: UUID
    holder_id: UUID
    at: datetime
    revision: int | None = None
    conversation_id: UUID | None = None
    seq: int | None = None
    speaker: str | None = None


@dataclass(frozen=True, slots=True)
class Draft:
    origin: Origin
    piece: Piece
    keys: str


def array_literal(keys: Sequence[int]) -> str:
    return f"{{{','.join(map(str, keys))}}}"


def drafts(origin: Origin, pieces: Sequence[Piece]) -> list[Draft]:
    return [Draft(origin, piece, array_literal(piece.keys(origin.holder_id))) for piece in pieces]


async def shelve(db: Db, new: Sequence[Draft]) -> None:
    if not new:
        return
    columns = {name: [getattr(draft.origin, name) for draft in new] for name in Origin.__slots__}
    columns |= {name: [getattr(draft.piece, name) for draft in new] for name in ("kind", "line", "title")}
    columns["body"] = [draft.piece.text for draft in new]
    columns["model"] = ["" if draft.piece.kind in NOTES else None for draft in new]
    ids = sorted(await db.scalars(_INSERT, columns))
    await db.execute(_INSERT_KEYS, {"ids": ids, "places": columns["place_id"], "keys": [draft.keys for draft in new]})
    await db.execute(_MERGE)
