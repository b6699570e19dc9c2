"""The one spelling of a path inside a workspace or volume."""

import re
import unicodedata

MAX_PATH_BYTES = 1024
MAX_NAME_BYTES = 245
_UNUSABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")
_INSTRUCTION_FILES = {"soul.md", "agents.md", "identity.md", "tools.md", "heartbeat.md", "skills"}
_SKILL = re.compile(r"skills/(?:[^/]+\.md|[^/]+/skill\.md)", re.IGNORECASE)

BRIEFING_FILES = ("soul.md", "identity.md", "agents.md", "tools.md", "user.md", "memory.md", "focus.md")
"""In any letter case, and in the order in which the prompt has them."""


class BadPath(ValueError):
    pass


def clean_path(raw: str) -> str:
    """Relative, composed (NFC) and with forward slashes. The root is the empty string."""
    if _UNUSABLE.search(raw):
        raise BadPath("A path cannot hold control characters or bytes that are not text.")
    parts = [part for part in unicodedata.normalize("NFC", raw).replace("\\", "/").split("/") if part not in ("", ".")]
    if ".." in parts:
        raise BadPath("A path cannot hold '..'; give it from the top of the workspace.")
    path = "/".join(parts)
    if len(path.encode()) > MAX_PATH_BYTES:
        raise BadPath(f"A path can be at most {MAX_PATH_BYTES} bytes long.")
    return path


def clean_file_path(raw: str) -> str:
    if path := clean_path(raw):
        return path
    raise BadPath("Name a file.")


def attachment_name(raw: str) -> str:
    """The last part of what a browser or a person gives, short enough to be numbered and saved."""
    name = clean_file_path(raw).rpartition("/")[2]
    if len(name.encode()) > MAX_NAME_BYTES:
        raise BadPath(f"A file's name can be at most {MAX_NAME_BYTES} bytes long.")
    return name


def parents(path: str) -> list[str]:
    parts = path.split("/")
    return ["/".join(parts[:depth]) for depth in range(1, len(parts))]


def is_instruction_file(path: str) -> bool:
    # Windows opens "SOUL.md. " and "soul.md::$DATA" as soul.md.
    return re.split("[/:]", path)[0].rstrip(". ").casefold() in _INSTRUCTION_FILES


def is_skill_file(path: str) -> bool:
    return _SKILL.fullmatch(path) is not None


def is_briefing_file(path: str) -> bool:
    """Whether the system prompt is made from it."""
    return path.lower() in BRIEFING_FILES or is_skill_file(path)
