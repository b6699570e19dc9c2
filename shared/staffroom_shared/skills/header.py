"""The front matter of a skill.

It looks like YAML, but people write `description: Use for: refunds in #billing`, which YAML refuses or cuts short. So
each key is read by itself, and only what is quoted or nested goes to the YAML parser.
"""

import re
import textwrap
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

MAX_SKILL_FILE_BYTES = 256 * 1024
MAX_HEADER_CHARS = 16_000
MAX_NAME_CHARS = 64
MAX_DESCRIPTION_CHARS = 1024

Fault = Literal["too_large", "not_utf8", "no_header", "unclosed_header", "no_description"]

REASONS: dict[Fault, str] = {
    "too_large": f"It is over {MAX_SKILL_FILE_BYTES >> 10} KB. Move reference material to other files in its folder.",
    "not_utf8": "It is not UTF-8 text, or holds a NUL character. Save it as plain UTF-8.",
    "no_header": "It has no front matter. Begin it with three lines: ---, description: (when to use it), ---.",
    "unclosed_header": "Its front matter is not closed. Put a line of --- after the last setting.",
    "no_description": "Its front matter has no description, which says when to use it.",
}

_OPENING = re.compile(r"[\s\ufeff]*+(?:<!--.*?-->\s*+)?-{3,}[^\S\n]*\n", re.DOTALL)
_CLOSING = re.compile(r"^(?:-{3,}|\.{3})[^\S\n]*$", re.MULTILINE)
_KEY = re.compile(r"""^["']?([A-Za-z][\w-]*+)["']?[^\S\n]*+[:：](?!//)""", re.MULTILINE)
_COMMENT = re.compile(r"^#.*", re.MULTILINE)
_BLOCK_MARK = re.compile(r"\A[|>][+\-\d]{0,2}(?:\s+|\Z)")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff\U000e0000-\U000e007f]")


@dataclass(frozen=True, slots=True)
class Header:
    name: str
    """Empty if it states none."""
    description: str
    chinese: str
    """`description_zh`, for people who browse in Chinese."""
    on_request: bool
    """`disable-model-invocation`: it is used only when a person names it."""
    metadata: str

    def needs(self) -> list[str]:
        """The programs and environment variables that its author counts on."""
        metadata = _mapping(_yaml(self.metadata))
        places = (metadata, *(_mapping(value) for value in metadata.values()))
        lists = (_mapping(place.get("requires")).get(kind) for place in places for kind in ("bins", "anyBins", "env"))
        named = (name for names in lists if isinstance(names, list) for name in names[:20] if isinstance(name, str))
        return sorted({_line(name, MAX_NAME_CHARS) for name in named})


def read_header(data: bytes) -> Header | Fault:
    return "too_large" if len(data) > MAX_SKILL_FILE_BYTES else _parse(data)


@lru_cache(maxsize=1024)
def _parse(data: bytes) -> Header | Fault:
    try:
        text = data.decode().replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError:
        return "not_utf8"
    if "\0" in text:
        return "not_utf8"
    if not (opening := _OPENING.match(text)):
        return "no_header"
    if not (closing := _CLOSING.search(text, opening.end(), opening.end() + MAX_HEADER_CHARS)):
        return "unclosed_header"
    fields = _fields(text[opening.end() : closing.start()])
    description = " ".join(filter(None, (_scalar(fields.get(key, "")) for key in ("description", "when_to_use"))))
    if not description:
        return "no_description"
    return Header(
        name=_line(_scalar(fields.get("name", "").partition(" #")[0]), MAX_NAME_CHARS),
        description=shorten(description, MAX_DESCRIPTION_CHARS),
        chinese=_scalar(fields.get("description_zh", "")),
        on_request=_scalar(fields.get("disable_model_invocation", "")).lower().startswith(("true", "yes")),
        metadata=fields.get("metadata", ""),
    )


def shorten(text: str, chars: int) -> str:
    return text if len(text) <= chars else f"{text[: chars - 1].rstrip()}…"


def _fields(block: str) -> dict[str, str]:
    _, *parts = _KEY.split(textwrap.dedent(_COMMENT.sub("", block)))
    return {key.lower().replace("-", "_"): value for key, value in zip(parts[::2], parts[1::2], strict=True)}


def _scalar(raw: str) -> str:
    raw = raw.strip()
    quoted = _yaml(raw) if raw.startswith(("'", '"')) else None
    return _line(quoted if isinstance(quoted, str) else _BLOCK_MARK.sub("", raw), MAX_DESCRIPTION_CHARS)


def _line(text: str, chars: int) -> str:
    return shorten(" ".join(_UNPRINTABLE.sub(" ", text).split()), chars)


def _yaml(text: str) -> Any:
    import yaml  # Most skills never need it, and every start would pay for it.

    try:
        return yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError):
        return None


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
