"""From words and their places to lines, paragraphs and tables. A PDF stores none of those."""

import re
from collections.abc import Iterator
from itertools import pairwise

from staffroom_shared.documents.readers.grid import table
from staffroom_shared.documents.readers.phrases import WRAP_GAP, Line, Phrase, Word, overlaps
from staffroom_shared.documents.readers.tables import paragraphs

# Distances are in heights of a line.
_GAP_AFTER_A_SPACE = 1.2
"""Justified text stretches its spaces."""
_GAP_WITHOUT_A_SPACE = 0.6
_PARAGRAPH_GAP = 0.6
_TABLE_END_GAP = 2.5
_PROSE_WIDTH = 9
_PROSE_COLUMN_HEIGHT = 6

_LIST_MARK = re.compile(r"[•◦▪●○■·\ue000-\uf8ff]|\(?(\d{1,2}|[a-z]|[ivx]+)[.)]")


def arrange(words: list[Word]) -> str:
    """`words` are in the order in which they are drawn."""
    return paragraphs(*(block for flow in _flows(_phrases(words)) for block in _blocks(_lines(flow))))


def _phrases(words: list[Word]) -> list[Phrase]:
    phrases: list[Phrase] = []
    for word in _with_spaces(words):
        if phrases and _continues(last := phrases[-1], word):
            last.words.append(word)
            last.left, last.right = min(last.left, word.left), max(last.right, word.right)
        else:
            phrases.append(Phrase(len(phrases), [word], word.left, word.top, word.right, word.bottom))
    return phrases


def _with_spaces(words: list[Word]) -> list[Word]:
    """TeX types no spaces at all, so there the lack of one between two words means nothing."""
    gaps = [
        word.spaced
        for last, word in pairwise(words)
        if 0 < word.left - last.right < _GAP_WITHOUT_A_SPACE * (word.bottom - word.top) and word.text.isascii()
    ]
    if len(gaps) < 10 or sum(gaps) > len(gaps) / 4:
        return words
    return [
        word._replace(spaced=True) if word.text.isascii() and not word.text[-1].isdigit() else word for word in words
    ]


def _continues(phrase: Phrase, word: Word) -> bool:
    if not _level(phrase, word):
        return False
    gap = max(word.left - phrase.right, phrase.left - word.right) / phrase.height
    if gap < (_GAP_AFTER_A_SPACE if word.spaced else _GAP_WITHOUT_A_SPACE):
        return True
    return gap < 3 and len(phrase.words) == 1 and _LIST_MARK.fullmatch(phrase.text) is not None


def _level(one: Phrase, other: Phrase | Word) -> bool:
    shared = min(one.bottom, other.bottom) - max(one.top, other.top)
    return shared >= 0.6 * min(one.bottom - one.top, other.bottom - other.top)


def _flows(phrases: list[Phrase]) -> Iterator[list[Phrase]]:
    """Cuts where the writing climbs back to the top of the next column of prose."""
    flow: list[Phrase] = []
    for phrase in phrases:
        if flow and flow[-1].top - phrase.top > _PROSE_COLUMN_HEIGHT * phrase.height:
            passed = [other for other in flow if other.bottom > phrase.top]
            if sum((other.right - other.left) / other.height > _PROSE_WIDTH for other in passed) > len(passed) / 2:
                yield flow
                flow = []
        flow.append(phrase)
    yield flow


def _lines(flow: list[Phrase]) -> list[Line]:
    lines: list[Line] = []
    for phrase in sorted(flow, key=lambda phrase: phrase.top + phrase.bottom):
        if lines and _level(lines[-1][-1], phrase) and _level(lines[-1][0], phrase):
            lines[-1].append(phrase)
        else:
            lines.append([phrase])
    return [sorted(line, key=lambda phrase: phrase.left) for line in lines]


def _gap(above: Line, below: Line) -> float:
    return (below[0].top - above[0].bottom) / min(above[0].height, below[0].height)


def _blocks(lines: list[Line]) -> Iterator[str]:
    at, prose = 0, list[str]()
    while at < len(lines):
        rows = _table_from(lines, at)
        if prose and (rows or _gap(lines[at - 1], lines[at]) > _PARAGRAPH_GAP):
            yield "\n".join(prose)
            prose = []
        if rows:
            yield table(rows)
        else:
            prose.append("  ".join(phrase.text for phrase in lines[at]))
        at += len(rows) or 1
    yield "\n".join(prose)


def _table_from(lines: list[Line], start: int) -> list[Line]:
    """The lines of the table that begins there, if one does."""
    if len(lines[start]) < 2:
        return []
    rows, fullest = [lines[start]], lines[start]
    for line in lines[start + 1 :]:
        crosses = len(line) == 1 and sum(overlaps((cell.left, cell.right), line[0]) for cell in fullest) > 1
        if crosses or _gap(rows[-1], line) > _TABLE_END_GAP:
            break
        rows.append(line)
        fullest = max(fullest, line, key=len)
    while len(rows[-1]) == 1 and rows[-1][0].left < fullest[0].right and _gap(rows[-2], rows[-1]) > WRAP_GAP:
        rows.pop()
    return rows if sum(len(row) > 1 for row in rows) > 1 else []
