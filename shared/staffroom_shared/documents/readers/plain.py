"""Text files, and CSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from staffroom_shared.documents.output import DocumentProblem
from staffroom_shared.documents.readers.tables import markdown_table

_USUAL_ENCODINGS = ("gb18030", "big5", "cp932", "cp949", "cp1252", "cp1251", "utf-16")
_DECLARED_DELIMITER = re.compile(r'"?sep=(.)"?\n')


def read(data: bytes, encoding: str, *, is_table: bool) -> str:
    text = decode(data, encoding).replace("\r\n", "\n").replace("\r", "\n")
    return _table(text) if is_table else text


def decode(data: bytes, encoding: str) -> str:
    try:
        text = data.decode(encoding or "utf-8").removeprefix("\ufeff")
    except LookupError as cause:
        raise DocumentProblem(f"There is no encoding called {encoding}. {_choices(data)}") from cause
    except UnicodeError as cause:
        raise DocumentProblem(f"It is not {encoding or 'UTF-8'} text. {_choices(data)}") from cause
    if "\0" in text:
        raise DocumentProblem(f"It holds NUL characters, so it is damaged or in another encoding. {_choices(data)}")
    return text


def _choices(data: bytes) -> str:
    """A wrong guess gives garbled names without an error, and a model tells sense from nonsense better than we do."""
    if b"\0\0\0" in data[:4096]:
        return "It is binary data of a kind that cannot be read."
    start = 0 if b"\0" in data[:200] else max(0, len(data) - len(data.lstrip(bytes(range(128)))) - 10)
    samples = [f"{name}: {data[start : start + 48].decode(name, 'replace')!r}" for name in _USUAL_ENCODINGS]
    return "\n".join(["Pass `encoding`: the one under which this piece of it makes sense.", *samples])


def rows(text: str) -> Iterator[list[str]]:
    """Of CSV with any delimiter, blank ones too. Raises `csv.Error`."""
    csv.field_size_limit(max(csv.field_size_limit(), len(text) + 1))
    declared = _DECLARED_DELIMITER.match(text)
    body = text[declared.end() :] if declared else text
    delimiter = declared[1] if declared else max("\t;,|", key=lambda candidate: _regularity(body, candidate))
    return csv.reader(io.StringIO(body), delimiter=delimiter, strict=True)


def _table(text: str) -> str:
    try:
        filled = [row for row in rows(text) if "".join(row).strip()]
    except csv.Error:
        return f"[Its quotation marks do not pair up, so it is shown as written.]\n\n{text}"
    for row in filled:
        while not row[-1].strip():
            row.pop()
    return markdown_table(filled)


def _regularity(text: str, delimiter: str) -> int:
    """How many of the first rows this delimiter cuts into the same number of cells."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        for row in islice(csv.reader(io.StringIO(text[:200_000]), delimiter=delimiter, strict=True), 200):
            widths[len(row)] += len(row) > 1
    return max(widths.values(), default=0)
