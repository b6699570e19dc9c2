"""Files and messages, cut into passages."""

import re
from collections.abc import Iterator
from itertools import islice

from staffroom_shared.memory.notes import LONG_TERM, is_note
from staffroom_shared.memory.passages import Kind, Piece
from staffroom_shared.wire.transcript import Body, Replied, Said

PASSAGE_CHARS = 700
MAX_BLOCKS = 10_000
"""Past this many items, the rest of a note is cut like any other file."""
BRIEFED_CHARS = 20_000
"""How much of memory.md the system prompt holds."""

_HEADING = re.compile(r"#{1,6} +(.{0,200})$")
_ITEM = re.compile(r"(?:[-*+]|\d+[.)]) ")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_LEAST, _MOST = PASSAGE_CHARS // 3, PASSAGE_CHARS - 3
_PASSAGE = re.compile(
    rf"""\S(?: .{{0,{_MOST}}}\Z                             # All the rest, or as much as fits up to the end of
    | .{{{_LEAST},{_MOST}}}\n                               # a line,
    | .{{{_LEAST},{_MOST}}}(?:[。！？；]|[.!?]\s)           # a sentence,
    | .{{0,{_MOST}}}[\s，、,]                               # a word
    | .{{{_MOST}}} )                                        # or a character.""",
    re.DOTALL | re.VERBOSE,
)


def cut_file(path: str, content: bytes | None) -> list[Piece]:
    """A file that is not text, or is too large to have been read, can be found by its name."""
    text = (content or b"").decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")
    if is_note(path):
        return list(_cut_note(text.replace("\0", " "), BRIEFED_CHARS if path.lower() == LONG_TERM else 0))
    if "\0" in text or text.startswith("%PDF-") or text.count("\ufffd") > len(text) / 20:
        text = ""
    name = path.rpartition("/")[2]
    parts = list(_parts(text)) or [(1, "")]
    return [Piece(Kind.FILE, line, "" if number else name, part) for number, (line, part) in enumerate(parts)]


def cut_message(body: Body) -> list[Piece]:
    if not isinstance(body, Said | Replied) or (isinstance(body, Said) and body.command):
        return []
    return [Piece(Kind.CHAT, line, "", part) for line, part in _parts(body.text.replace("\0", " "))]


def _cut_note(text: str, briefed_chars: int) -> Iterator[Piece]:
    """Each list item and paragraph is a passage, since in a note each tends to be a fact of its own."""
    title, end = "", 0
    blocks = list(islice(_blocks(text), MAX_BLOCKS))
    if rest := text[sum(len(block) for _, block in blocks) :]:
        blocks.append((text.count("\n", 0, -len(rest)) + 1, rest))
    for (line, block), (_, following) in zip(blocks, [*blocks[1:], (0, "# ")], strict=False):
        end += len(block)
        if heading := _HEADING.fullmatch(block.rstrip()):
            title = "" if _DATE.fullmatch(heading[1].strip()) else heading[1].strip()
            if not title or not following.startswith("#"):
                continue
        # A block that the prompt cuts short is not all there.
        kind = Kind.BRIEFED if end <= briefed_chars else Kind.NOTE
        yield from (Piece(kind, line + at - 1, "" if heading else title, part) for at, part in _parts(block))


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    """With their first lines' numbers. Together they are the whole text."""
    start, lines = 1, list[str]()
    for number, line in enumerate(re.findall(r".*\n|.+", text), 1):
        after_break = lines and (not lines[-1].strip() or _HEADING.match(lines[-1]))
        if lines and line.strip() and (after_break or _HEADING.match(line) or _ITEM.match(line)):
            yield start, "".join(lines)
            start, lines = number, []
        lines.append(line)
    if lines:
        yield start, "".join(lines)


def _parts(text: str) -> Iterator[tuple[int, str]]:
    line, counted = 1, 0
    for part in _PASSAGE.finditer(text):
        line += text.count("\n", counted, part.start())
        counted = part.start()
        yield line, part[0].rstrip()
