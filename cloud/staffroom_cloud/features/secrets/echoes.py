"""Finds a value in what a server sent back, however a web stack is likely to have spelled it."""

import base64
import re
from collections.abc import Iterator
from functools import lru_cache
from html.entities import codepoint2name

_URL_SAFE = str.maketrans("+/", "-_")


def replace(text: str, value: str, by: str) -> str:
    for anchor, pattern in _patterns(value):
        if anchor in text:
            text = re.sub(pattern, lambda _: by, text)
    return text


@lru_cache(1024)
def _patterns(value: str) -> list[tuple[str, str]]:
    """Each with a piece that every match holds, which is far quicker to look for."""
    every_byte = "%" + value.encode().hex("%")
    return [(spelling, spelling) for spelling in (every_byte, every_byte.upper())] + [
        (max(re.findall("[A-Za-z0-9]*", spelling), key=len), "".join(map(_escapes, spelling)))
        for spelling in dict.fromkeys(_spellings(value))
    ]


def _spellings(value: str) -> Iterator[str]:
    data = value.encode()
    for text in (value, data.hex()):
        yield from (text, text.lower(), text.upper())
    yield data.decode("latin-1")
    for encoded in _base64(data):
        yield from (encoded, encoded.translate(_URL_SAFE))


def _base64(data: bytes) -> Iterator[str]:
    """Alone, and at each offset within something longer, without the characters that its neighbours share."""
    yield base64.b64encode(data).decode().rstrip("=")
    for offset in range(3):
        encoded = base64.b64encode(bytes(offset) + data).decode()
        yield encoded[(offset * 4 + 2) // 3 : (offset + len(data)) * 4 // 3]


def _escapes(character: str) -> str:
    """As it is, or escaped for a URL, JSON or HTML, some of them twice over."""
    if character.isascii() and character.isalnum():
        return character
    code, units = ord(character), character.encode("utf-16-be").hex(" ", 2).split()
    ways = [
        "".join(f"%(?:25)?{byte:02x}" for byte in character.encode()),
        "".join(rf"\\{{1,2}}u{unit}" for unit in units),
        f"&(?:amp;)?(?:#0*{code}|#x0*{code:x}|{codepoint2name.get(code, 'apos')});",
        # A query's plus sign is a space.
        r"[+ ]" if character in "+ " else rf"\\{{0,3}}{re.escape(character)}",
    ]
    return f"(?i:{'|'.join(ways)})"
