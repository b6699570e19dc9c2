"""Puts the lines of a PDF's table into rows and columns by where they stand, so it needs no borders."""

import math
import re

from staffroom_shared.documents.readers.phrases import WRAP_GAP, Line, Phrase, overlaps
from staffroom_shared.documents.readers.tables import markdown_table

_ROW_OVERLAP = 0.35
_FIGURE_END = re.compile(r"[\d%)€]$")

_Cell = list[Phrase]
_Column = tuple[float, float]


def _columns(lines: list[Line]) -> list[_Column]:
    """The fullest lines say where they are. A cell that spans several changes none."""
    columns: list[_Column] = []
    for phrase in (phrase for line in sorted(lines, key=len, reverse=True) for phrase in line):
        match [at for at, column in enumerate(columns) if overlaps(column, phrase)]:
            case []:
                columns.append((phrase.left, phrase.right))
            case [at]:
                columns[at] = (min(columns[at][0], phrase.left), max(columns[at][1], phrase.right))
    return sorted(columns)


def table(lines: list[Line]) -> str:
    starts = {round(phrase.left) for line in lines for phrase in line}
    lines = [[cell for phrase in line for cell in _cut(phrase, starts)] for line in lines]
    columns = _columns(lines)
    rows: list[list[str]] = []
    bottom = -math.inf
    for cells in filter(None, _cells(lines, columns)):
        places = [_column_of(cell[0], columns) for cell in cells]
        # Beside a cell of several lines, the others may sit lower.
        if cells[0][0].top > bottom - _ROW_OVERLAP * cells[0][0].height or any(rows[-1][at] for at in places):
            rows.append([""] * len(columns))
            bottom = -math.inf
        for at, cell in zip(places, cells, strict=True):
            rows[-1][at] = " ".join([rows[-1][at], *(phrase.text for phrase in cell)]).lstrip()
            bottom = max(bottom, cell[-1].bottom)
    return markdown_table(_under_their_headings(rows))


def _cells(lines: list[Line], columns: list[_Column]) -> list[list[_Cell]]:
    """The cells that begin on each line. A cell's second line is drawn right after its first, just below it."""
    if _is_drawn_by_column(lines):
        return [[[phrase] for phrase in line] for line in lines]
    begun: list[list[_Cell]] = [[] for _ in lines]
    unfinished: dict[int, _Cell] = {}
    for cells, line in zip(begun, lines, strict=True):
        for phrase in line:
            cell = unfinished.pop(phrase.order, [])
            if not cell or not _wraps(cell[-1], phrase, columns):
                cells.append(cell := [])
            cell.append(phrase)
            unfinished[phrase.order + 1] = cell
    return begun


def _is_drawn_by_column(lines: list[Line]) -> bool:
    firsts = [line[0].order for line in lines[1:] if len(line) > 1]
    return len(firsts) > 1 and firsts == list(range(firsts[0], firsts[0] + len(firsts)))


def _wraps(above: Phrase, below: Phrase, columns: list[_Column]) -> bool:
    left, right = columns[_column_of(above, columns)]
    was_full = above.right - above.left + below.words[0].right - below.left + above.height / 3 > right - left
    is_wordy = any(map(str.isalpha, above.text)) and (len(above.words) > 1 or not above.text.isascii())
    is_close = -_ROW_OVERLAP < (below.top - above.bottom) / below.height < WRAP_GAP
    return was_full and is_wordy and is_close and overlaps((above.left, above.right), below)


def _cut(phrase: Phrase, starts: set[int]) -> list[Phrase]:
    """A right-aligned figure can all but touch the next column's text, with no space typed between them."""
    cells: list[Phrase] = []
    for word in phrase.words:
        if not cells or (not word.spaced and round(word.left) in starts and _FIGURE_END.search(cells[-1].text)):
            cells.append(Phrase(phrase.order, [], word.left, phrase.top, word.right, phrase.bottom))
        cells[-1].words.append(word)
        cells[-1].right = max(cells[-1].right, word.right)
    return cells


def _column_of(phrase: Phrase, columns: list[_Column]) -> int:
    distances = [max(0, left - phrase.right, phrase.left + 0.5 - right) for left, right in columns]
    return distances.index(min(distances))


def _under_their_headings(rows: list[list[str]]) -> list[list[str]]:
    """A heading on the left of its column and figures on the right do not overlap, so they came out as two."""
    columns: list[tuple[str, ...]] = []
    for column in zip(*rows, strict=True):
        if columns and not column[0] and any(map(str.isalpha, columns[-1][0])) and not any(columns[-1][1:]):
            columns[-1] = (columns[-1][0], *column[1:])
        else:
            columns.append(column)
    return [list(row) for row in zip(*columns, strict=True)]
