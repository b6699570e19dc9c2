"""Patterns such as `sales/**/*.{csv,xlsx}`."""

import re
from fnmatch import translate
from itertools import islice, product, takewhile

_MAX_ALTERNATIVES = 32
_WILD = re.compile(r"[*?\[{]")
_BRACES = re.compile(r"\{([^{}]*,[^{}]*)\}")


def is_glob(text: str) -> bool:
    return _WILD.search(text) is not None


class Glob:
    """A pattern without a slash matches a name in any folder. Letter case counts only in `folder`."""

    def __init__(self, pattern: str) -> None:
        self.folder = "/".join(takewhile(lambda part: not is_glob(part), pattern.split("/")[:-1]))
        """Every match is below it."""
        anchored = pattern if "/" in pattern else f"**/{pattern}"
        self._alternatives = [[_compile(part) for part in one.split("/")] for one in _expand(anchored)]

    def matches(self, path: str) -> bool:
        return any(_matches(parts, path) for parts in self._alternatives)


def _expand(pattern: str) -> list[str]:
    pieces = [piece.split(",") if at % 2 else [piece] for at, piece in enumerate(_BRACES.split(pattern))]
    return ["".join(choice) for choice in islice(product(*pieces), _MAX_ALTERNATIVES)]


def _compile(part: str) -> re.Pattern[str] | None:
    """None for `**`. People put brackets in names, so a part also matches its own spelling."""
    return None if part == "**" else re.compile(rf"{translate(part)}|{re.escape(part)}\Z", re.IGNORECASE)


def _matches(parts: list[re.Pattern[str] | None], path: str) -> bool:
    # One regular expression for the whole path would backtrack without bound on a pattern with many stars.
    if parts[-1] and not parts[-1].match(path.rpartition("/")[2]):
        return False
    names = path.split("/")
    reached = [0]
    for part in parts:
        if part is None:
            reached = list(range(reached[0], len(names) + 1))
        elif not (reached := [at + 1 for at in reached if at < len(names) and part.match(names[at])]):
            return False
    return reached[-1] == len(names)
