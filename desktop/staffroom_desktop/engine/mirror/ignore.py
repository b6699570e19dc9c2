"""What is left out by name: the defaults, and what ignore files say."""

import json
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

IGNORE_FILES = (".gitignore", ".staffroomignore")

_DEFAULTS = {
    "Version control.": ".git .hg/ .svn/ .bzr/ .jj/ _darcs/",
    "Dependencies or a cache.": """
        node_modules/ bower_components/ .venv/ venv/ site-packages/ __pycache__/ .tox/ .nox/ .gradle/ .terraform/
        .mypy_cache/ .pytest_cache/ .ruff_cache/ .ipynb_checkpoints/ .cache/
    """,
    "A lock or temporary file.": r"""
        ~$* .~lock.*# .~* *~ .#* \#*# .*.sw[a-p] .*.swx *.tmp *.temp *.crdownload *.crswap *.part *.partial
        *.laccdb *.ldb *.kate-swp .goutputstream-* *___jb_tmp___ *___jb_old___ *.sb-????????-?????? .nfs0* .fuse_hidden*
    """,
    "A file of the system's own.": """
        .DS_Store ._* .Spotlight-V100/ .fseventsd/ .TemporaryItems/ .Trash/ .Trashes/ .Trash-*/ lost+found/
        Thumbs.db desktop.ini $RECYCLE.BIN/ System?Volume?Information/
    """,
}


@dataclass(frozen=True, slots=True)
class _Rule:
    regex: re.Pattern[str]
    by_name: bool
    why: str
    """Empty for a rule that brings a file back."""


class Patterns:
    """Lines in the format of `.gitignore`. Each is matched against an entry itself, as git does while it walks."""

    def __init__(self, lines: Iterable[tuple[str, str]], flags: int) -> None:
        self._rules = [rule for line, why in lines for rule in _compile(line, why, flags)][::-1]
        self._any_name, self._any_path = (
            re.compile("|".join(rule.regex.pattern for rule in self._rules if rule.by_name == by_name), flags)
            for by_name in (True, False)
        )

    def verdict(self, path: str, name: str) -> str | None:
        """Why it is left out; empty if it is brought back; None if no line names it. A folder ends in a slash."""
        if self._any_name.fullmatch(name) or self._any_path.fullmatch(path):
            return next(rule.why for rule in self._rules if rule.regex.fullmatch(name if rule.by_name else path))
        return None


def _compile(line: str, why: str, flags: int) -> Iterator[_Rule]:
    pattern = re.sub(r"(?<!\\)[ \t]+$", "", line.removeprefix("!"))
    if not pattern.strip("/") or line.startswith("#"):
        return
    pattern = re.sub(r"(^|/)\*\*(/?)$", r"\1**/*\2", pattern)
    pattern = re.sub(r"^/?(?:\*\*/)+([^/]+/?)$", r"\1", pattern)
    try:
        source, _ = GitIgnoreSpecPattern.pattern_to_regex(f"/{pattern.removeprefix('/')}")
        # The group's name could not be repeated once the lines are joined.
        regex = re.compile(re.sub(r"\(\?P<\w+>", "(?:", source or "(?!)"), flags)
    except (ValueError, re.error):
        return  # To git, too, a malformed line names nothing.
    yield _Rule(regex, "/" not in pattern.rstrip("/"), "" if line.startswith("!") else why)


@lru_cache(maxsize=256)
def parse(file_name: str, data: bytes) -> Patterns:
    """Raises `ValueError` rather than misread a line, which would upload what it names."""
    text = unicodedata.normalize("NFC", data.decode(json.detect_encoding(data), "replace"))
    lines = [line for line in text.splitlines() if not line.startswith("#")]
    if any("\ufffd" in line or "\0" in line for line in lines):
        raise ValueError("Save it as UTF-8")
    flags = re.NOFLAG if sys.platform == "linux" else re.IGNORECASE
    return Patterns(((line, f"Named in {file_name}: {line.strip()}") for line in lines), flags)


_BUILT_IN = Patterns(((line, why) for why, lines in _DEFAULTS.items() for line in lines.split()), re.IGNORECASE)


@dataclass(frozen=True)
class Rules:
    """What holds in one folder. `.staffroomignore` outranks the defaults, and they outrank `.gitignore`."""

    ours: tuple[tuple[int, Patterns], ...] = ()
    gits: tuple[tuple[int, Patterns], ...] = ((0, _BUILT_IN),)

    def extended(self, prefix: str, file_name: str, data: bytes) -> "Rules":
        layer = (len(prefix), parse(file_name, data))
        if file_name == ".gitignore":
            return Rules(self.ours, (self.gits[0], layer, *self.gits[1:]))
        return Rules((layer, *self.ours), self.gits)

    def why_ignored(self, path: str, name: str, is_folder: bool) -> str:
        if is_folder:
            path, name = f"{path}/", f"{name}/"
        for start, patterns in self.ours + self.gits:
            if (why := patterns.verdict(path[start:], name)) is not None:
                return why
        return ""
