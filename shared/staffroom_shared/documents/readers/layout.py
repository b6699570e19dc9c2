"""From words and their places to lines, paragraphs and tables. A PDF stores none of those."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from staffroom_shared.documents.readers.tables import markdown_table, paragraphs

# Distances are in heights of a line.
_GAP_AFTER_A_SPACE = 1.2
"""Justified text stretches its spaces."""
_GAP_WITHOUT_A_SPACE = 0.6
_PARAGRAPH_GAP = 0.6
_WRAP_GAP = 0.45
_TABLE_END_GAP = 2.5
_PROSE_WIDTH = 9
_PROSE_COLUMN_HEIGHT = 6

_LIST_MARK = re.compile(r"[•◦▪●○■·\ue000-\uf8ff]|\(?(\d{1,2}|[a-z]|[ivx]+)[.)]")


class Word(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float
    spaced: bool
    """Whether a space was typed before it, rather than room left."""


@dataclass(slots=True)
class _Phrase:
    """Words that follow each other closely on one line."""

    order: int
    words: list[Word]
    left: float
    top: float
    right: float
    bottom: float

    @property
    def height(self) -> float:
        return max(self.bottom - self.top, 1)

    @property
    def text(self) -> str:
        return " ".join([word.text for word in self.words])


_Line = list[_Phrase]
_Column = tuple[float, float]


def arrange(words: list[Word]) -> str:
    """`words` are in the order in which they are drawn."""
    return paragraphs(*(block for flow in _flows(_phrases(words)) for block in _blocks(_lines(flow))))


def _phrases(words: list[Word]) -> list[_Phrase]:
    phrases: list[_Phrase] = []
    for word in words:
        if phrases and _continues(last := phrases[-1], word):
            last.words.append(word)
            last.left, last.right = min(last.left, word.left), max(last.right, word.right)
        else:
            phrases.append(_Phrase(len(phrases), [word], word.left, word.top, word.right, word.bottom))
    return phrases


def _continues(phrase: _Phrase, word: Word) -> bool:
    if not _level(phrase, word):
        return False
    gap = max(word.left - phrase.right, phrase.left - word.right) / phrase.height
    if gap < (_GAP_AFTER_A_SPACE if word.spaced else _GAP_WITHOUT_A_SPACE):
        return True
    return gap < 3 and len(phrase.words) == 1 and _LIST_MARK.fullmatch(phrase.text) is not None


def _level(one: _Phrase, other: _Phrase | Word) -> bool:
    shared = min(one.bottom, other.bottom) - max(one.top, other.top)
    return shared >= 0.6 * min(one.bottom - one.top, other.bottom - other.top)


def _flows(phrases: list[_Phrase]) -> Iterator[list[_Phrase]]:
    """Cuts where the writing climbs back to the top of the next column of prose."""
    flow: list[_Phrase] = []
    for phrase in phrases:
        if flow and flow[-1].top - phrase.top > _PROSE_COLUMN_HEIGHT * phrase.height:
            passed = [other for other in flow if other.bottom > phrase.top]
            if sum((other.right - other.left) / other.height > _PROSE_WIDTH for other in passed) > len(passed) / 2:
                yield flow
                flow = []
        flow.append(phrase)
    yield flow


def _lines(flow: list[_Phrase]) -> list[_Line]:
    lines: list[_Line] = []
    for phrase in sorted(flow, key=lambda phrase: phrase.top + phrase.bottom):
        if lines and _level(lines[-1][-1], phrase) and _level(lines[-1][0], phrase):
            lines[-1].append(phrase)
        else:
            lines.append([phrase])
    return [sorted(line, key=lambda phrase: phrase.left) for line in lines]


def _gap(above: _Line, below: _Line) -> float:
    return (below[0].top - above[0].bottom) / min(above[0].height, below[0].height)


def _blocks(lines: list[_Line]) -> Iterator[str]:
    at, prose = 0, list[str]()
    while at < len(lines):
        rows = _table_from(lines, at)
        if prose and (rows or _gap(lines[at - 1], lines[at]) > _PARAGRAPH_GAP):
            yield "\n".join(prose)
            prose = []
        if rows:
            yield _table(rows)
        else:
            prose.append("  ".join(phrase.text for phrase in lines[at]))
        at += len(rows) or 1
    yield "\n".join(prose)


def _table_from(lines: list[_Line], start: int) -> list[_Line]:
    """The lines of the table that begins there, if one does."""
    if len(lines[start]) < 2:
        return []
    rows, fullest = [lines[start]], lines[start]
    for line in lines[start + 1 :]:
        crosses = len(line) == 1 and sum(_overlaps((cell.left, cell.right), line[0]) for cell in fullest) > 1
        if crosses or _gap(rows[-1], line) > _TABLE_END_GAP:
            break
        rows.append(line)
        fullest = max(fullest, line, key=len)
    while len(rows[-1]) == 1 and rows[-1][0].left < fullest[0].right and _gap(rows[-2], rows[-1]) > _WRAP_GAP:
        rows.pop()
    return rows if sum(len(row) > 1 for row in rows) > 1 else []


def _overlaps(column: _Column, box: _Phrase | Word) -> bool:
    return box.left < column[1] - 0.5 and box.right > column[0] + 0.5


def _columns(lines: list[_Line]) -> list[_Column]:
    """The fullest lines say where they are. A cell that spans several changes none."""
    columns: list[_Column] = []
    for phrase in (phrase for line in sorted(lines, key=len, reverse=True) for phrase in line):
        match [at for at, column in enumerate(columns) if _overlaps(column, phrase)]:
            case []:
                columns.append((phrase.left, phrase.right))
            case [at]:
                columns[at] = (min(columns[at][0], phrase.left), max(columns[at][1], phrase.right))
    return sorted(columns)


def _table(lines: list[_Line]) -> str:
    columns = _columns(lines)
    rows: list[list[str]] = []
    for number, line in enumerate(lines):
        if not rows or not _is_wrapped(lines[max(0, number - 2) : number], line):
            rows.append([""] * len(columns))
        for phrase in line:
            _place(phrase, columns, rows[-1])
    return markdown_table(_under_their_headings(rows))


def _place(phrase: _Phrase, columns: list[_Column], row: list[str]) -> None:
    """A right-aligned figure can all but touch the next column's text, with no space typed between them."""
    at = 0
    for number, word in enumerate(phrase.words):
        if number == 0 or not word.spaced:
            at = next((index for index, column in enumerate(columns) if _overlaps(column, word)), at)
        row[at] = f"{row[at]} {word.text}".lstrip()


def _is_wrapped(above: list[_Line], line: _Line) -> bool:
    """Whether it goes on with the row above. A cell's second line is drawn right after its first, just below it."""
    if _gap(above[-1], line) < -0.3:
        return True
    earlier = {phrase.order + 1: phrase for other in above for phrase in other}
    return all(
        (first := earlier.get(phrase.order))
        and _overlaps((first.left, first.right), phrase)
        and phrase.top - first.bottom < _WRAP_GAP * phrase.height
        for phrase in line
    ) and any(letter.isalpha() for phrase in line for letter in phrase.text + earlier[phrase.order].text)


def _under_their_headings(rows: list[list[str]]) -> list[list[str]]:
    """A heading on the left of its column and figures on the right do not overlap, so they came out as two."""
    columns: list[tuple[str, ...]] = []
    for column in zip(*rows, strict=True):
        if columns and not column[0] and columns[-1][0] and not any(columns[-1][1:]):
            columns[-1] = (columns[-1][0], *column[1:])
        else:
            columns.append(column)
    return [list(row) for row in zip(*columns, strict=True)]
