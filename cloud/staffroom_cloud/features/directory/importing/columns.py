"""Finds the list of people in a sheet, and guesses what each column means."""

import re
import tomllib
from collections import defaultdict
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from staffroom_cloud.features.directory.importing.schemas import Meaning
from staffroom_cloud.features.directory.importing.sheets import Row, Sheet

_HEADER_WITHIN = 50
_ASIDE = re.compile(r"[(\uff08].*")
_CHINESE = re.compile(r"[\u3400-\u9fff]+")
_SOMEONE_ELSES = re.compile(
    r"personal|private|home|emergency|manager|supervisor|个人|私人|紧急|上级|主管", re.IGNORECASE
)


class Table(NamedTuple):
    headers: list[str]
    rows: list[Row]
    meanings: list[Meaning]


def bare(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


@cache
def words(section: str) -> dict[str, tuple[str, int]]:
    """Each word's list, and its place in it."""
    lists = tomllib.loads((files(__package__) / "words.toml").read_text("utf-8"))[section]
    return {bare(word): (name, rank) for name, listed in lists.items() for rank, word in enumerate(listed)}


def look_up(section: str, text: str) -> tuple[str, int] | None:
    """Also with a note in brackets, or in two languages at once."""
    known, short = words(section), _ASIDE.sub("", text)
    spellings = (text, short, "".join(_CHINESE.findall(short)), _CHINESE.sub("", short))
    return next((known[word] for word in map(bare, spellings) if word in known), None)


def table_of(sheet: Sheet) -> Table:
    at = _header_row(sheet.rows[:_HEADER_WITHIN])
    if at is None:
        headers, rows = [""] * len(sheet.rows[0].cells) if sheet.rows else [], sheet.rows
    else:
        headers, rows = sheet.rows[at].cells, sheet.rows[at + 1 :]
    return Table(headers, rows, _guess(headers, rows))


def likeliest(sheets: list[Sheet], tables: list[Table]) -> int:
    """The first with addresses, unless it is hidden or named as the list of leavers."""

    def merit(at: int) -> tuple[bool, bool, bool, bool]:
        title, meanings = sheets[at].title, tables[at].meanings
        aside = title.endswith("(hidden)") or bool(re.search("leaver|former|terminat|离职", title, re.IGNORECASE))
        return bool(tables[at].rows), Meaning.EMAIL in meanings, not aside, len(set(meanings)) > 2

    return max(range(len(sheets)), key=merit)


def _header_row(rows: list[Row]) -> int | None:
    """The row with the most known headers, or else the one above the first address."""
    first = next((at for at, row in enumerate(rows) if any("@" in cell for cell in row.cells)), None)
    known = [len({found[0] for cell in row.cells if (found := look_up("headers", cell))}) for row in rows]
    if max(known, default=0) > 1:
        return known.index(max(known))
    return first - 1 if first else None


def _guess(headers: list[str], rows: list[Row]) -> list[Meaning]:
    candidates = defaultdict(list)
    for at, header in enumerate(headers):
        found = look_up("headers", header)
        if found and not (found[0] == Meaning.EMAIL and _SOMEONE_ELSES.search(header)):
            candidates[Meaning(found[0])].append((not any(row.cells[at] for row in rows), found[1], at))
    meanings = [Meaning.IGNORED] * len(headers)
    for meaning, columns in candidates.items():
        for *_, at in columns if meaning in (Meaning.DEPARTMENT, Meaning.MANAGER) else [min(columns)]:
            meanings[at] = meaning
    if Meaning.EMAIL not in meanings:
        _find_addresses(headers, rows[:100], meanings)
    if Meaning.NAME in meanings and (Meaning.FIRST_NAME in meanings) != (Meaning.LAST_NAME in meanings):
        _pair_names(headers, meanings)
    return meanings


def _find_addresses(headers: list[str], rows: list[Row], meanings: list[Meaning]) -> None:
    for at, header in enumerate(headers):
        is_free = meanings[at] in (Meaning.IGNORED, Meaning.NAME) and not _SOMEONE_ELSES.search(header)
        if is_free and 2 * sum("@" in row.cells[at] for row in rows) >= len(rows) > 0:
            meanings[at] = Meaning.EMAIL
            return


def _pair_names(headers: list[str], meanings: list[Meaning]) -> None:
    """Beside a surname, a plain Name is the given name, and the other way round."""
    at = meanings.index(Meaning.NAME)
    if bare(headers[at]) == "name":
        meanings[at] = Meaning.FIRST_NAME if Meaning.LAST_NAME in meanings else Meaning.LAST_NAME
