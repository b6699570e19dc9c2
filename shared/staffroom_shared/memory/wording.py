"""Passages as the model reads them."""

from collections.abc import Sequence
from importlib.resources import files

from staffroom_shared.files.workspace import MAX_SEARCHED_FILE_BYTES
from staffroom_shared.memory.passages import Found, Kind, Passage

RECALLED_PASSAGES = 4
RECALLED_CHARS = 1_500
LISTED_PASSAGES = 10

_NOTHING = (
    "Nothing matches. Try other words. "
    f"Files that are not UTF-8 text, or are over {MAX_SEARCHED_FILE_BYTES >> 20} MB, were searched by name only."
)
_RECALLED = (files(__package__) / "recalled.md").read_text("utf-8").strip()


def recalled(passages: Sequence[Passage]) -> str:
    kept: list[str] = []
    for passage in passages[:RECALLED_PASSAGES]:
        if sum(map(len, kept)) + len(quoted := _quoted(passage)) <= RECALLED_CHARS:
            kept.append(quoted)
    return _RECALLED.format(passages="\n".join(kept)) if kept else ""


def listed(found: Found, nothing: str = _NOTHING) -> str:
    parts = [_quoted(passage) for passage in found.passages[:LISTED_PASSAGES]] or [nothing]
    if not found.complete:
        parts.append("[Some files or conversations are still being indexed, and were not searched.]")
    return "\n\n".join(parts)


def _quoted(passage: Passage) -> str:
    day = f"{passage.at:%Y-%m-%d}"
    if passage.kind is Kind.CHAT:
        return f'[{passage.speaker or "You"}, in the conversation "{passage.source}", {day}]\n{passage.text}'
    heading = f', under "{passage.title}"' if passage.title and passage.kind is not Kind.FILE else ""
    return f"[{passage.source}:{passage.line}{heading}, saved {day}]\n{passage.text or '(Only its name matches.)'}"
