"""From a file's bytes to rows of tidy cells."""

import asyncio
import csv
import json
import re
import string
from collections.abc import Iterable
from typing import NamedTuple

from staffroom_cloud.features.directory.importing.schemas import MAX_COLUMNS, Encoding
from staffroom_cloud.kit.errors import Invalid
from staffroom_cloud.kit.schemas import composed
from staffroom_shared.documents.output import DocumentProblem
from staffroom_shared.documents.process import Crashed, in_child
from staffroom_shared.documents.readers import choose, plain

MAX_ROWS = 50_000
MAX_CELLS = 3_000_000

_GUESSED_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "gb18030", "cp1252"]
_FULL_WIDTH = {ord(sign) + 0xFEE0: sign for sign in string.ascii_letters + string.digits + "@.-_"}
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")


class Row(NamedTuple):
    line: int
    cells: list[str]


class Sheet(NamedTuple):
    title: str
    rows: list[Row]
    """None is blank, and all are as wide."""


class Book(NamedTuple):
    sheets: list[Sheet]
    encoding: str | None = None


async def read(data: bytes, encoding: Encoding | None) -> Book:
    try:
        if data.startswith(b"PK\x03\x04"):
            return await asyncio.to_thread(_workbook, (await in_child("readers.cells", "read", data)).text)
        return await asyncio.to_thread(_delimited, data, encoding)
    except Crashed as cause:
        raise _unreadable("It is damaged. Save it again.") from cause
    except DocumentProblem as cause:
        raise _unreadable(str(cause)) from cause


def _workbook(cells: str) -> Book:
    return Book([_sheet(title, rows) for title, rows in json.loads(cells)])


def _delimited(data: bytes, encoding: str | None) -> Book:
    import charset_normalizer

    choose.refuse_unreadable(data, "")
    if choose.kind_of(data, "") != "plain":
        raise _unreadable("It is neither CSV nor a real Excel workbook. Open it in Excel and save it as .xlsx.")
    allowed = [encoding] if encoding else _GUESSED_ENCODINGS
    # An admin who names the encoding has seen the text, so it need not look plausible.
    text = charset_normalizer.from_bytes(data, cp_isolation=allowed, threshold=10 if encoding else 0.5).best()
    if text is None:
        raise _unreadable(f"It is not {encoding or 'UTF-8, UTF-16, GBK or Western'} text. Save it as .xlsx.")
    lines = str(text).replace("\r\n", "\n").replace("\r", "\n").removeprefix("\ufeff")
    try:
        return Book([_sheet("", enumerate(plain.rows(lines), 1))], text.encoding.replace("_", "-"))
    except csv.Error as cause:
        raise _unreadable("Its quotation marks do not pair up. Open it in Excel and save it as .xlsx.") from cause


def _sheet(title: str, raw: Iterable[tuple[int, list[str]]]) -> Sheet:
    rows: list[Row] = []
    for line, cells in raw:
        tidy = [_tidy(cell) for cell in cells]
        while tidy and not tidy[-1]:
            tidy.pop()
        if tidy:
            rows.append(Row(line, tidy))
        if len(rows) > MAX_ROWS or len(tidy) > MAX_COLUMNS:
            raise _unreadable(f"It has more than {MAX_ROWS:,} rows or {MAX_COLUMNS:,} columns. Split it.")
    width = max((len(row.cells) for row in rows), default=0)
    if width * len(rows) > MAX_CELLS:
        raise _unreadable(f"It has more than {MAX_CELLS:,} cells. Remove the columns that are not needed.")
    for row in rows:
        row.cells.extend([""] * (width - len(row.cells)))
    return Sheet(_tidy(title), rows)


def _tidy(cell: str) -> str:
    if not (cell.isascii() and cell.isprintable()):
        cell = composed(_UNSEEN.sub("", cell).translate(_FULL_WIDTH))
    return " ".join(cell.split())


def _unreadable(why: str) -> Invalid:
    return Invalid("unreadable_list", f"The file could not be read. {why}")
