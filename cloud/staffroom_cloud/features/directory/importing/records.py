"""What one row says about one person. An empty string says nothing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from staffroom_cloud.features.directory.importing.columns import Table, bare, look_up
from staffroom_cloud.features.directory.importing.remarks import remark
from staffroom_cloud.features.directory.importing.schemas import Meaning, Remark
from staffroom_cloud.features.directory.importing.sheets import Row

MAX_CELL = 200

_ADDRESS = re.compile(r"(?<![\w.!#$%&'*+/=?^`{|}~-])[\w!#$%&'*+/=?^`{|}~-][\w.!#$%&'*+/=?^`{|}~-]*@[\w-]+(?:\.[\w-]+)+")
_AROUND_A_NAME = " <>()[]\"',;\uff08\uff09"
_NOTHING = re.compile(r"[-\u2013\u2014/?]+|#?n/a|null|none|tb[cd]|#(ref!|value!|name\?)|无|暂无", re.IGNORECASE)
_TOTAL = re.compile(r"(grand |sub-? ?)?totals?\b|sum\b|(head)?count\b|[合总小共] ?计|总人数", re.IGNORECASE)
_GUARDED = re.compile(r"""="(.*)"|'(.*)""")
_WHOLE = re.compile(r"(\d{1,3}(?:[,. ']\d{3})+|\d+)(?:[.,]0{1,2})?", re.ASCII)
_ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)
_CHINESE_NAME = re.compile(r"[\u3400-\u9fff ]+")


@dataclass
class Record:
    line: int = field(compare=False)
    name: str = ""
    email: str = ""
    number: str = ""
    title: str = ""
    department: str = ""
    managers: tuple[str, ...] = ()
    left: bool | None = None
    is_person: bool = True
    fault: Remark | None = None


def number_key(written: str) -> str:
    """Excel drops leading zeros and adds separators, so 001042, 1042.0 and 1,042 are one number."""
    if whole := _WHOLE.fullmatch(written):
        return "".join(filter(str.isdigit, whole[1])).lstrip("0") or "0"
    return written.upper()


def split_address(cell: str) -> tuple[str, str]:
    """The name and the address in `Name <address>`. Either may be missing."""
    found = _ADDRESS.findall(cell) if "@" in cell else []
    if len({address.lower() for address in found}) != 1:
        return cell, ""
    return _ADDRESS.sub("", cell).replace("mailto:", "").strip(_AROUND_A_NAME), found[0].lower().lstrip("'")


def tidy_name(name: str) -> str:
    """A name of two characters is often padded to line up with those of three."""
    return name.replace(" ", "") if _CHINESE_NAME.fullmatch(name) else name


def read(table: Table) -> Iterator[Record]:
    places = {meaning: [at for at, it in enumerate(table.meanings) if it == meaning] for meaning in Meaning}
    del places[Meaning.IGNORED]
    places[Meaning.DEPARTMENT].sort(key=lambda at: (look_up("headers", table.headers[at]) or ("", 1000))[1])
    status_header = next((table.headers[at] for at in places[Meaning.STATUS]), "")
    for row in table.rows:
        cells = {meaning: [cell for at in ats if (cell := _value(row.cells[at]))] for meaning, ats in places.items()}
        if row.cells == table.headers or _is_total(row, cells):
            yield Record(row.line, name=next(filter(None, row.cells))[:MAX_CELL], is_person=False)
        else:
            yield _record(row.line, cells, status_header)


def _value(cell: str) -> str:
    if guarded := _GUARDED.fullmatch(cell):
        cell = guarded[1] or guarded[2] or ""
    return "" if _NOTHING.fullmatch(cell) else cell


def _is_total(row: Row, cells: dict[Meaning, list[str]]) -> bool:
    return "@" not in "".join(cells[Meaning.EMAIL]) and bool(_TOTAL.match(next(filter(None, row.cells))))


def _record(line: int, cells: dict[Meaning, list[str]], status_header: str) -> Record:
    first = {meaning: values[0] if values else "" for meaning, values in cells.items()}
    if long := next((cell for it, cell in first.items() if len(cell) > MAX_CELL and it != Meaning.DEPARTMENT), None):
        return Record(line, name=first[Meaning.NAME][:MAX_CELL], fault=remark("row_too_long", long))
    beside_address, email = split_address(first[Meaning.EMAIL])
    name, beside_name = split_address(first[Meaning.NAME])
    name = name or _joined(first[Meaning.FIRST_NAME], first[Meaning.LAST_NAME]) or (beside_address if email else "")
    record = Record(
        line,
        name=tidy_name(name),
        email=email or beside_name,
        number=number_key(first[Meaning.NUMBER]),
        title=first[Meaning.TITLE],
        department=" / ".join(dict.fromkeys(cells[Meaning.DEPARTMENT])),
        managers=tuple(cell[:MAX_CELL] for cell in cells[Meaning.MANAGER]),
        left=_has_left(first[Meaning.STATUS], status_header),
    )
    record.fault = _fault(record, first)
    return record


def _fault(record: Record, cells: dict[Meaning, str]) -> Remark | None:
    written = cells[Meaning.EMAIL]
    beside, email = split_address(written)
    # Without brackets, "ann lee@acme.com" is a mistyped address, and not Ann's.
    if written and (not email or (beside and not re.search(r"[<(\[\uff08]", written))):
        return remark("row_bad_email", written)
    if _ROUNDED.fullmatch(record.number):
        return remark("row_rounded_number", record.number)
    if cells[Meaning.STATUS] and record.left is None:
        return remark("row_unknown_status", cells[Meaning.STATUS])
    return None


def _joined(first: str, last: str) -> str:
    return last + first if _CHINESE_NAME.fullmatch(first + last) else f"{first} {last}".strip()[:MAX_CELL]


def _has_left(status: str, header: str) -> bool | None:
    said = look_up("cells", status) if bare(status) else None
    if said and said[0] in ("yes", "no"):
        asked = look_up("cells", header)
        return (asked[0] == "left") == (said[0] == "yes") if asked else None
    return said[0] == "left" if said else None
