"""A workbook's cells as they are shown, for a program to read."""

import json

from staffroom_shared.documents.output import DocumentProblem, Output
from staffroom_shared.documents.readers import choose, sheets
from staffroom_shared.documents.readers.formulas import calculated


def read(data: bytes) -> Output:
    """JSON: a list of `[title, rows]`, where a row is `[number, cells]`."""
    choose.refuse_unreadable(data, "")
    if choose.kind_of(data, "") != "sheets":
        raise DocumentProblem("It is not an Excel workbook. Save it as .xlsx or CSV.")
    book = sheets.Workbook(data)
    if book.was_never_calculated and (fresh := calculated(data)):
        book = sheets.Workbook(fresh)
    return Output(json.dumps([[sheet.title, _rows(sheet)] for sheet in book.sheets]))


def _rows(sheet: sheets.Sheet) -> list[tuple[int, list[str]]]:
    sheets.repeat_merged_labels(sheet)
    columns = sorted({column for cells in sheet.rows.values() for column in cells})
    if len(columns) * len(sheet.rows) > sheets.MAX_CELLS:
        raise DocumentProblem(f"Its sheet {sheet.title} spreads over more than {sheets.MAX_CELLS:,} cells. Split it.")
    return [(number, [cells.get(column, "") for column in columns]) for number, cells in sheet.rows.items()]
