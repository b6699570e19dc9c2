"""`focus.md`, an agent's working list. An item is a line such as `- [ ] snake_id: text`; the rest is left alone."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from staffroom_shared.files.text import decoded, line_end
from staffroom_shared.wire.focus import MAX_ITEM_CHARS, OpenItem, OpenWork

FOCUS = "focus.md"
FOCUS_NAMES = (FOCUS, "FOCUS.md", "Focus.md")
GUIDE_NAMES = ("HEARTBEAT.md", "heartbeat.md", "Heartbeat.md")
"""Of several spellings in one workspace, the first counts."""
MAX_ID_CHARS = 64
MAX_LIST_BYTES = 1024 * 1024

State = Literal["open", "doing", "done"]

_MARKS: dict[State, str] = {"open": " ", "doing": "/", "done": "x"}
_STATES: dict[str, State] = {**dict.fromkeys("/~>", "doing"), **dict.fromkeys("xX-✓✔√✅×", "done")}
_BULLET = r"(?:[-*+•\u2013\u2014\uff0d]|\d{1,4}[.)、])"
_ITEM = re.compile(
    rf"[\ufeff\s]*+{_BULLET}?\s*+[\[【\uff3b](?P<box>\s*+(?P<mark>[{re.escape(''.join(_STATES))}]?)\ufe0f?\s*+)"
    r"[\]】\uff3d](?!\()(?P<words>.*)"
)
_POINT = re.compile(rf"[\ufeff\s]*+{_BULLET}(?:\s|(?![\x00-\x7f]))(?P<words>.*)")
_NAMED = re.compile(rf"[*`]*+(?P<id>[\w.-]{{1,{MAX_ID_CHARS}}})[*`]*+\s*+[:\uff1a](?!//)(?:\*\*(?=\s))?(?P<text>.*)")
_LINE = re.compile(r"[^\r\n]+")
_FENCE = re.compile(r"[\ufeff\s]*+(?:```[^`]*|~~~.*)")


@dataclass(frozen=True, slots=True)
class Item:
    id: str
    """As `id_of` spells it. An item that has none goes by its words."""
    text: str
    state: State
    box: tuple[int, int]
    """Where in the file the inside of its brackets is."""


def id_of(name: str) -> str:
    """The one spelling of an id, such as of a trigger's `focus_ref`."""
    return "_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold()))[:MAX_ID_CHARS].rstrip("_")


def items(text: str) -> list[Item]:
    return [item for line in _lines(text) if (item := _item(line))]


def open_ids(text: str) -> set[str]:
    """Those of the items that are not done."""
    return {item.id for item in items(text) if item.state != "done"}


def duties(text: str) -> list[str]:
    """What a list asks for, with boxes or with plain bullets."""
    found = []
    for line in _lines(text):
        box = _ITEM.fullmatch(line[0])
        if (point := box or _POINT.fullmatch(line[0])) and not (box and _STATES.get(box["mark"]) == "done"):
            found.append(point["words"].strip())
    return [words for words in found if id_of(words)]


def text_among(files: Mapping[str, bytes | None], names: Sequence[str]) -> str | None:
    """Empty if there is no such file, and None if it is too large or not UTF-8 text."""
    data = next((files[name] for name in names if name in files), b"")
    return None if data is None or len(data) > MAX_LIST_BYTES else decoded(data)


def open_work(files: Mapping[str, bytes | None]) -> OpenWork:
    text, guide = text_among(files, FOCUS_NAMES), text_among(files, GUIDE_NAMES)
    listed = items(text or "")
    left = [
        OpenItem(id=one.id, text=one.text[:MAX_ITEM_CHARS], state=one.state) for one in listed if one.state != "done"
    ]
    return OpenWork(
        items=None if text is None else left,
        finished=[one.id for one in listed if one.state == "done"],
        checklist=None if guide is None else bool(duties(guide)),
    )


def ended(before: OpenWork, after: OpenWork) -> set[str]:
    """The ids of the items that are ticked, or gone."""
    if after.items is None:
        return set()
    return {*(item.id for item in before.items or ()), *after.finished} - {item.id for item in after.items}


def with_state(text: str, item: Item, state: State) -> str:
    return text[: item.box[0]] + _MARKS[state] + text[item.box[1] :]


def with_item(text: str, words: str) -> str:
    """Adds one below the last, under an id that no other has."""
    present = items(text)
    named, words = _named(" ".join(words.split()))
    stem = named or "_".join(id_of(words).split("_")[:4])[:24].rstrip("_")
    stem = stem if any(map(str.isalpha, stem)) else "item"
    taken = {item.id for item in present}
    names = (stem, *(f"{stem[: MAX_ID_CHARS - 8].rstrip('_')}_{number}" for number in range(2, len(taken) + 2)))
    line, end = f"- [ ] {next(name for name in names if name not in taken)}: {words}", line_end(text)
    if not present:
        return text + (end if text.strip("\ufeff") and not text.endswith(end) else "") + line + end
    # What is indented below an item belongs to it.
    last = re.compile(r"[^\r\n]*(?:(?:\r\n|\r|\n)[ \t]+\S[^\r\n]*)*").match(text, present[-1].box[1])
    at = last.end() if last else len(text)
    return text[:at] + end + line + text[at:]


def _lines(text: str) -> Iterator[re.Match[str]]:
    """Without code blocks and comments, which hold examples. One that is never closed hides nothing."""
    hidden: list[re.Match[str]] = []
    closer = ""
    for line in _LINE.finditer(text):
        if closer:
            hidden.append(line)
            if closer in line[0]:
                hidden, closer = [], ""
        elif _FENCE.fullmatch(line[0]):
            closer = "```" if "```" in line[0] else "~~~"
        else:
            closer = "-->" if line[0].rfind("<!--") > line[0].rfind("-->") else ""
            yield line
    yield from hidden


def _item(line: re.Match[str]) -> Item | None:
    found = _ITEM.fullmatch(line.string, *line.span())
    if not found or not found["words"].strip():
        return None
    named, text = _named(found["words"].strip())
    return Item(named or id_of(text) or "item", text, _STATES.get(found["mark"], "open"), found.span("box"))


def _named(words: str) -> tuple[str, str]:
    """The id, if there is one, and the text. `10:30 call` has none."""
    found = _NAMED.fullmatch(words.replace("~~", "") if words.startswith("~~") else words)
    if not found or not any(map(str.isalpha, found["id"])):
        return "", words
    return id_of(found["id"]), found["text"].strip() or found["id"]
