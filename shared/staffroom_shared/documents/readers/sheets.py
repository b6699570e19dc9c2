"""Excel workbooks: each sheet as a table, with the letters and numbers that a person would name its cells by."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from xml.etree.ElementTree import Element, iterparse

from staffroom_shared.documents.output import DocumentProblem
from staffroom_shared.documents.readers import numbers
from staffroom_shared.documents.readers.drawings import chart, words
from staffroom_shared.documents.readers.formulas import calculated
from staffroom_shared.documents.readers.package import Package, local
from staffroom_shared.documents.readers.tables import markdown_table, paragraphs

MAX_CELLS = 3_000_000

_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")
_MAX_LISTED = 30


@dataclass
class Sheet:
    title: str
    part: str
    rows: dict[int, dict[int, str]] = field(default_factory=dict)
    merged: list[str] = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)
    results: set[str | None] = field(default_factory=set)
    """Whether its formulas were saved with no result (None), with "0", or with another."""


def read(data: bytes) -> str:
    book, note = Workbook(data), ""
    if book.was_never_calculated:
        fresh = calculated(data)
        book = Workbook(fresh) if fresh else Workbook(data, as_formulas=True)
        note = "[It was saved without its formulas' results, " + (
            "so they were calculated here.]" if fresh else "and they could not be calculated here.]"
        )
    names = f"Sheets: {', '.join(sheet.title for sheet in book.sheets)}" if len(book.sheets) > 1 else ""
    return paragraphs(note, names, *(_describe(book.package, sheet) for sheet in book.sheets))


class Workbook:
    def __init__(self, data: bytes, *, as_formulas: bool = False) -> None:
        self.package = package = Package(data)
        root, links = package.xml(package.main), package.links(package.main)
        self._as_formulas = as_formulas
        self._cells = 0
        self._from_1904 = any(item.get("date1904") in ("1", "true") for item in root.iter("workbookPr"))
        self._is_stale = any(item.get("fullCalcOnLoad") in ("1", "true") for item in root.iter("calcPr"))
        self._strings = [_text(item) for table in package.linked(package.main, "sharedStrings") for item in table]
        self._formats = {
            str(at): code for styles in package.linked(package.main, "styles") for at, code in enumerate(_codes(styles))
        }
        self.sheets = [
            Sheet(item.attrib["name"] + " (hidden)" * (item.get("state", "visible") != "visible"), link.target)
            for item in root.iterfind("sheets/sheet")
            if (link := links.get(item.get("r:id", "")))
        ]
        for sheet in self.sheets:
            self._fill(sheet)

    @property
    def was_never_calculated(self) -> bool:
        """Programs that write workbooks leave each result out, or put 0 and ask Excel to calculate on opening."""
        results = set().union(*(sheet.results for sheet in self.sheets))
        return None in results or (self._is_stale and results == {"0"})

    def _fill(self, sheet: Sheet) -> None:
        number = 0
        for _, element in iterparse(self.package.open(sheet.part)):
            match local(element.tag):
                case "row":
                    number = int(element.get("r", number + 1))
                    self._add_row(sheet, number, element)
                    element.clear()
                case "mergeCell":
                    sheet.merged.append(element.attrib["ref"])
                case "col" if element.get("hidden") in ("1", "true"):
                    ends = dict.fromkeys(_letters(int(element.attrib[end])) for end in ("min", "max"))
                    sheet.hidden.append(f"column {':'.join(ends)}")

    def _add_row(self, sheet: Sheet, number: int, row: Element) -> None:
        space, column, cells = row.tag.removesuffix("row"), 0, {}
        for cell in row:
            name = cell.get("r")
            column = _column(name.rstrip("0123456789")) if name else column + 1
            if len(cell) and (text := self._shown(sheet, cell, space)).strip():
                cells[column] = text
        if cells:
            sheet.rows[number] = cells
            sheet.hidden += [f"row {number}"] * (row.get("hidden") in ("1", "true"))
        self._cells += len(cells)
        if self._cells > MAX_CELLS:
            raise DocumentProblem(f"It has more than {MAX_CELLS:,} cells. Split it.")

    def _shown(self, sheet: Sheet, cell: Element, space: str) -> str:
        kind, stored, formula = cell.get("t", "n"), cell.findtext(space + "v"), cell.findtext(space + "f")
        if formula is not None:
            sheet.results.add(None if not stored and kind != "str" else "0" if stored == "0" else "other")
            if self._as_formulas or (stored == "#NAME?" and formula):
                return f"={formula or '(filled from a neighbour)'}"
        if kind == "inlineStr":
            return "".join(_text(item, space) for item in cell.findall(space + "is"))
        if not stored:
            return ""
        if kind == "n":
            return numbers.shown(stored, self._formats.get(cell.get("s", "0"), ""), from_1904=self._from_1904)
        if kind == "b":
            return "TRUE" if stored in ("1", "true") else "FALSE"
        return self._strings[int(stored)] if kind == "s" else stored


def _text(item: Element, space: str = "") -> str:
    """Leaves out the phonetic guides that Japanese workbooks store beside the text."""
    text = "".join([holder.findtext(space + "t", "") for holder in (item, *item.findall(space + "r"))])
    return _ESCAPED.sub(lambda match: chr(int(match[1], 16)), text) if "_x" in text else text


def _codes(styles: Element) -> list[str]:
    own = {int(item.attrib["numFmtId"]): item.attrib["formatCode"] for item in styles.iterfind("numFmts/numFmt")}
    known = numbers.BUILT_IN | own
    return [known.get(int(style.get("numFmtId", 0)), "") for style in styles.iterfind("cellXfs/xf")]


def _describe(package: Package, sheet: Sheet) -> str:
    repeat_merged_labels(sheet)
    facts = [_listed("Merged", sheet.merged), _listed("Hidden or filtered out", sheet.hidden)]
    return paragraphs(f"## {sheet.title}", *facts, _table(sheet) or "[No cells.]", *_attachments(package, sheet))


def _table(sheet: Sheet) -> str:
    columns = sorted({column for cells in sheet.rows.values() for column in cells})
    if len(columns) * len(sheet.rows) > 4 * MAX_CELLS:
        raise DocumentProblem(f"Its sheet {sheet.title} spreads over more than {4 * MAX_CELLS:,} cells. Split it.")
    rows = [[str(number), *[cells.get(column, "") for column in columns]] for number, cells in sheet.rows.items()]
    return markdown_table([["Row", *map(_letters, columns)], *rows]) if rows else ""


def repeat_merged_labels(sheet: Sheet) -> None:
    """A label that spans rows belongs to each. A figure is not repeated, or it would be added up twice."""
    last_row = max(sheet.rows, default=0)
    for area in sheet.merged:
        if corners := re.fullmatch(r"([A-Z]+)(\d+):[A-Z]+(\d+)", area):
            column, top = _column(corners[1]), int(corners[2])
            label = sheet.rows.get(top, {}).get(column, "")
            if any(map(str.isalpha, label)):
                for number in range(top + 1, min(int(corners[3]), last_row) + 1):
                    sheet.rows.get(number, {})[column] = label


def _listed(what: str, items: list[str]) -> str:
    more = f" and {len(items) - _MAX_LISTED} more" if items[_MAX_LISTED:] else ""
    return f"[{what}: {', '.join(items[:_MAX_LISTED])}{more}]" if items else ""


def _attachments(package: Package, sheet: Sheet) -> Iterator[str]:
    for comments in package.linked(sheet.part, "comments"):
        yield from (f"[Comment on {note.get('ref')}: {words(note).strip()}]" for note in comments.iter("comment"))
    for link in package.links(sheet.part).values():
        if link.kind == "drawing":
            yield from map(chart, package.linked(link.target, "chart"))
            yield from (
                f"[Text box: {text}]" for box in package.xml(link.target).iter("txBody") if (text := words(box))
            )


@cache
def _column(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def _letters(column: int) -> str:
    return _letters((column - 1) // 26) + chr(65 + (column - 1) % 26) if column > 0 else ""
