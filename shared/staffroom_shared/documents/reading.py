"""From a document's bytes to what a model can read."""

import asyncio
import hashlib
from contextlib import suppress

from staffroom_shared.documents.output import DocumentProblem, Output
from staffroom_shared.documents.process import Crashed, in_child

PART_CHARS = 19_000
KEPT_SECONDS = 300
KEPT_CHARS = 40_000_000

_MAX_HEADER_CHARS = 1_500
_kept: dict[tuple[bytes, str, str], Output] = {}
"""Long texts, for as long as their next part is likely to be asked for."""


async def read_text(data: bytes, name: str) -> str:
    """All of its text, as Markdown. Raises `DocumentProblem`."""
    return (await read(data, name, pictures=False)).text


async def text_of(data: bytes, name: str) -> str:
    """As `read_text`, but a UTF-8 note needs no child process, and keeps its lines' numbers."""
    if name.lower().endswith((".md", ".txt")) and b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    return await read_text(data, name)


async def read(data: bytes, name: str, *, encoding: str = "", page: int = 0, pictures: bool = True) -> Output:
    """With `page`, a picture of that page instead of the text."""
    key = ((await asyncio.to_thread(hashlib.sha256, data)).digest(), name, encoding)
    if not page and key in _kept:
        return _kept[key]
    try:
        output = await in_child("readers.choose", "read", data, name, encoding, page, pictures)
    except Crashed as crash:
        raise DocumentProblem(f"{name} could not be read. It is damaged ({crash}). Ask for a new copy.") from crash
    except DocumentProblem as problem:
        raise DocumentProblem(f"{name} could not be read. {problem}") from problem
    if len(output.text) > PART_CHARS:
        _keep(key, output)
    return output


def _keep(key: tuple[bytes, str, str], output: Output) -> None:
    _kept[key] = output
    while sum(len(kept.text) for kept in _kept.values()) > KEPT_CHARS:
        del _kept[next(iter(_kept))]
    asyncio.get_running_loop().call_later(KEPT_SECONDS, _kept.pop, key, None)


def part_of(text: str, offset: int) -> str:
    """It ends with a whole line. One that begins inside a table repeats the table's first row."""
    if offset >= len(text):
        return f"[Nothing after that offset: there are {len(text)} characters in all.]"
    end = offset + PART_CHARS
    if end >= len(text):
        return _header_above(text, offset) + text[offset:]
    end = text.rfind("\n", offset + PART_CHARS // 2, end) + 1 or end
    more = f"[{len(text)} characters in all. Continue with offset={end}.]"
    return _header_above(text, offset) + text[offset:end].removesuffix("\n") + f"\n{more}"


def _header_above(text: str, offset: int) -> str:
    rule = text.rfind("\n| --- |", 0, offset)
    if rule < 0 or not text.startswith("| ", offset) or text.find("\n\n", rule, offset) >= 0:
        return ""
    header = text[text.rfind("\n", 0, rule) + 1 : text.find("\n", rule + 1) + 1]
    return header if len(header) <= _MAX_HEADER_CHARS else ""
