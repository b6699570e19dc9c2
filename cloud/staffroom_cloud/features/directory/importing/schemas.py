from enum import StrEnum
from typing import Literal

from pydantic import Field

from staffroom_cloud.kit.schemas import In, Label, Out

MAX_COLUMNS = 1000

Encoding = Literal["utf-8", "utf-16", "gb18030", "cp1252", "big5", "cp932", "cp949", "cp1250", "cp1251", "mac-roman"]


class Meaning(StrEnum):
    """What a column holds. There is none for a role, so no file makes an admin."""

    IGNORED = "ignored"
    NAME = "name"
    FIRST_NAME = "first_name"
    LAST_NAME = "last_name"
    EMAIL = "email"
    NUMBER = "number"
    TITLE = "title"
    DEPARTMENT = "department"
    MANAGER = "manager"
    STATUS = "status"


class Reading(In):
    """How to read the file. What is left out is guessed."""

    sheet: int | None = Field(default=None, ge=0)
    encoding: Encoding | None = None
    columns: list[Meaning] = Field(default=[], max_length=MAX_COLUMNS)
    """One for each of the preview's columns. Several department columns make a path."""


class Applying(Reading):
    digest: Label
    """The preview's."""


class RowOutcome(StrEnum):
    ADDED = "added"
    CHANGED = "changed"
    OFFBOARDED = "offboarded"
    UNCHANGED = "unchanged"
    SKIPPED = "skipped"
    REFUSED = "refused"


class Remark(Out):
    code: str
    text: str
    value: str


class CellChange(Out):
    field: Meaning
    before: str
    after: str


class RowOut(Out):
    line: int
    name: str
    email: str
    outcome: RowOutcome
    changes: list[CellChange]
    remarks: list[Remark]
    """Why it is refused or skipped, or which of its cells is not used."""


class ColumnOut(Out):
    header: str
    example: str
    meaning: Meaning


class SheetOut(Out):
    title: str
    rows: int


class ImportCounts(Out):
    counts: dict[RowOutcome, int]


class ImportPreview(ImportCounts):
    digest: str
    """Stands for exactly these changes."""
    sheets: list[SheetOut]
    sheet: int
    encoding: str | None
    columns: list[ColumnOut]
    new_departments: list[str]
    rows: list[RowOut]
