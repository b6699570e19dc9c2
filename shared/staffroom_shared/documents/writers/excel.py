"""An Excel workbook from rows. Text stays text, whatever it begins with."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from typing import Any, TypedDict

import xlsxwriter  # type: ignore[import-untyped]
from xlsxwriter.utility import xl_col_to_name, xl_rowcol_to_cell  # type: ignore[import-untyped]

from staffroom_shared.documents.output import DocumentProblem, Output
from staffroom_shared.documents.readers import numbers
from staffroom_shared.documents.readers.formulas import calculated
from staffroom_shared.documents.readers.sheets import Workbook
from staffroom_shared.documents.writers.look import COLOURS, breadth

MAX_CELL_CHARS = 32_767

_SIGNIFICANT_DIGITS = 15
_MAX_RESULTS = 20
_DATE = re.compile(r"(19|[2-9]\d)\d\d-\d\d-\d\d([T ]\d\d:\d\d(:\d\d)?)?")
_QUOTED = re.compile(r""""[^"]*"|'[^']*'""")
_REACHES_OUT = re.compile(
    r"\||\][\w. ]*!|\.xl\w*!|\b(WEBSERVICE|IMAGE|HYPERLINK|RTD|DDE|CALL|REGISTER(\.ID)?|IMPORT\w+)\s*\(",
    re.IGNORECASE,
)
_HEADER = {"bold": True, "bg_color": COLOURS["accent-soft"], "bottom": 1, "bottom_color": COLOURS["accent"]}

Cell = str | float | bool | dict[str, str] | None


class Sheet(TypedDict):
    name: str
    rows: list[list[Cell]]
    formats: dict[str, str]


def write(sheets: list[Sheet]) -> Output:
    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"in_memory": True, "use_future_functions": True}) as book:
        for sheet in sheets:
            _Writer(book, sheet).write()
    if not any(any(_formulas(sheet)) for sheet in sheets):
        return Output("", (buffer.getvalue(),))
    # Previews, and Excel's protected view, show stored results and calculate nothing.
    if fresh := calculated(buffer.getvalue()):
        return Output(_results(sheets, Workbook(fresh)), (fresh,))
    return Output("Its formulas could not be calculated here. Check them; Excel will try.", (buffer.getvalue(),))


def _formulas(sheet: Sheet) -> Iterator[tuple[int, int]]:
    rows = enumerate(sheet["rows"])
    return ((row, column) for row, cells in rows for column, cell in enumerate(cells) if isinstance(cell, dict))


def _results(sheets: list[Sheet], book: Workbook) -> str:
    results = [
        (f"{sheet['name']}!{xl_rowcol_to_cell(row, column)}", saved.rows.get(row + 1, {}).get(column + 1, ""))
        for sheet, saved in zip(sheets, book.sheets, strict=True)
        for row, column in _formulas(sheet)
    ]
    results.sort(key=lambda result: not result[1].startswith(("#", "=")))
    listed = "; ".join(f"{cell}: {'#NAME?' if text[:1] == '=' else text[:60]}" for cell, text in results[:_MAX_RESULTS])
    return f"Its formulas give {listed}{'; …' if results[_MAX_RESULTS:] else '.'}"


class _Writer:
    def __init__(self, book: Any, sheet: Sheet) -> None:
        self._book, self._rows, self._page = book, sheet["rows"], book.add_worksheet(sheet["name"])
        self._width = max(map(len, self._rows))
        self._looks: dict[tuple[str, bool], Any] = {}
        headings = {str(heading): column for column, heading in enumerate(self._rows[0])}
        columns = {xl_col_to_name(column): column for column in range(self._width)} | headings
        if unknown := sheet["formats"].keys() - columns.keys():
            raise DocumentProblem(f"`formats` names {min(unknown)}, which is no column of {sheet['name']}.")
        self._codes = {columns[name]: code for name, code in sheet["formats"].items()}

    def write(self) -> None:
        page = self._page
        for column in range(self._width):
            cells = [row[column] if column < len(row) else None for row in self._rows]
            self._column(column, cells)
        page.freeze_panes(1, 0)
        page.repeat_rows(0)
        page.fit_to_pages(1, 0)
        page.autofilter(0, 0, len(self._rows) - 1, self._width - 1)

    def _column(self, column: int, cells: list[Cell]) -> None:
        code = self._codes.get(column, "")
        is_text = any(isinstance(cell, str) and not _DATE.fullmatch(cell) for cell in cells[1:])
        heading = self._book.add_format(
            _HEADER | {"align": "left" if is_text else "right", "indent": 2 * (not is_text)}
        )
        for row, cell in enumerate(cells):
            self._cell(row, column, cell, code, heading if row == 0 else None)
        widest = max(breadth(str(cells[0] or "")) + 3, *(_breadth(cell, code) for cell in cells[:500]))
        self._page.set_column(column, column, min(60, widest + 3))

    def _cell(self, row: int, column: int, cell: Cell, code: str, look: Any) -> None:
        page = self._page
        if isinstance(cell, int) and abs(cell) >= 10**_SIGNIFICANT_DIGITS:
            cell = str(cell)  # Excel would turn its last digits to zeros.
        match cell:
            case None | "":
                page.write_blank(row, column, None, look)
            case bool():
                page.write_boolean(row, column, cell, look)
            case int() | float():
                page.write_number(row, column, cell, look or self._look(code or "0" * (abs(cell) >= 1e11)))
            case dict():
                page.write_formula(row, column, _checked(cell["formula"]), look or self._look(code))
            case str() if not look and code != "@" and (moment := _moment(cell)):
                usual = "yyyy-mm-dd hh:mm:ss"[: len(cell)]
                page.write_datetime(row, column, moment, self._look(code if "y" in code.lower() else usual))
            case str() if len(cell) > MAX_CELL_CHARS:
                raise DocumentProblem(
                    f"{xl_rowcol_to_cell(row, column)} is over Excel's {MAX_CELL_CHARS:,} characters."
                )
            case str():
                self._text(row, column, cell, look or self._look("", is_text=True))

    def _text(self, row: int, column: int, text: str, look: Any) -> None:
        if text.startswith("<r>") and text.endswith("</r>"):  # xlsxwriter would store it as its own markup.
            self._page.write_rich_string(row, column, text[:1], text[1:2], text[2:], look)
        else:
            self._page.write_string(row, column, text, look)

    def _look(self, code: str, *, is_text: bool = False) -> Any:
        """The quote prefix keeps text from becoming a formula when someone edits the cell."""
        if (code, is_text) not in self._looks:
            look = {"num_format": code or "General", "valign": "top", "text_wrap": is_text, "quote_prefix": is_text}
            self._looks[code, is_text] = self._book.add_format(look)
        return self._looks[code, is_text]


def _checked(formula: str) -> str:
    import formualizer

    formula = f"={formula.strip().removeprefix('=')}"
    names = [quoted for quoted in _QUOTED.findall(formula) if quoted.startswith("'")]
    if _REACHES_OUT.search(_QUOTED.sub('""', formula)) or any(set(name) & set("[]\\/:") for name in names):
        raise DocumentProblem(f"A formula may use only this workbook, and {formula[:200]} reaches outside it.")
    try:
        formualizer.parse(formula)
    except formualizer.ParserError as cause:
        raise DocumentProblem(f"{formula[:200]} is not a formula that Excel could open: {cause}") from cause
    return formula


def _moment(text: str) -> date | None:
    if _DATE.fullmatch(text):
        with suppress(ValueError):
            return datetime.fromisoformat(text)
    return None


def _breadth(cell: Cell, code: str) -> int:
    if isinstance(cell, dict):
        return 12
    text = numbers.shown(str(cell), code) if isinstance(cell, int | float) else cell or ""
    return max(map(breadth, text.split("\n")))
