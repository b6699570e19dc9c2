"""Lists page by cursor."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from typing import Annotated, Any, Generic, TypeVar, TypeVarTuple

from fastapi import Depends, Query
from pydantic import AwareDatetime, Field, TypeAdapter
from pydantic_core import from_json, to_json
from sqlalchemy import ColumnElement, Select, SQLColumnExpression, Text, cast, or_, true, tuple_

from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Invalid
from staffroom_cloud.kit.schemas import Label, Out

_Item = TypeVar("_Item")
_Columns = TypeVarTuple("_Columns")

_STORABLE: dict[type, Any] = {
    int: Annotated[int, Field(ge=0, lt=2**63)],
    str: Annotated[str, Field(pattern=r"^[^\x00]*$")],
    datetime: Annotated[AwareDatetime, Field(gt=datetime(1970, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))],
}


class BadCursor(Invalid):
    def __init__(self) -> None:
        super().__init__("bad_cursor", "That cursor is not one that this list gave out.")


class Page(Out, Generic[_Item]):
    items: list[_Item]
    next_cursor: str | None = None


@dataclass(frozen=True)
class Paging:
    cursor: str | None = None
    limit: int = 100
    search: str = ""

    def matches(self, *columns: SQLColumnExpression[Any]) -> ColumnElement[bool]:
        if not self.search:
            return true()
        # Paths sort by their bytes, and that collation knows no letter case beyond ASCII.
        texts = (cast(column, Text).collate("default") for column in columns)
        return or_(*(text.icontains(self.search, autoescape=True) for text in texts))

    async def fetch(
        self, db: Db, query: Select[*_Columns], *keys: SQLColumnExpression[Any], descending: bool = False
    ) -> tuple[Sequence[tuple[*_Columns]], str | None]:
        """One page of rows in the order of `keys`, which together are unique, and the cursor for the next."""
        labelled: list[ColumnElement[Any]] = [key.label(f"key_{number}") for number, key in enumerate(keys)]
        keyed = query.add_columns(*labelled).order_by(*(key.desc() if descending else key.asc() for key in keys))
        if self.cursor:
            last = _decode(self.cursor, [key.type.python_type for key in labelled])
            keyed = keyed.where(tuple_(*keys) < last if descending else tuple_(*keys) > last)
        rows: Sequence[Any] = (await db.execute(keyed.limit(self.limit + 1))).all()
        cursor = _encode(rows[self.limit - 1][-len(keys) :]) if len(rows) > self.limit else None
        return [row[: -len(keys)] for row in rows[: self.limit]], cursor


def _encode(values: Sequence[object]) -> str:
    return base64.urlsafe_b64encode(to_json(list(values))).decode()


def _decode(cursor: str, types: Sequence[type]) -> tuple[object, ...]:
    try:
        values = from_json(base64.urlsafe_b64decode(cursor))
        return tuple(_adapter(kind).validate_python(value) for kind, value in zip(types, values, strict=True))
    except (ValueError, TypeError) as cause:
        raise BadCursor from cause


@cache
def _adapter(kind: type) -> TypeAdapter[object]:
    return TypeAdapter(_STORABLE.get(kind, kind))


async def _paging(
    cursor: str | None = None, limit: Annotated[int, Query(ge=1, le=1000)] = 100, q: Label = ""
) -> Paging:
    return Paging(cursor, limit, q)


Paged = Annotated[Paging, Depends(_paging)]
