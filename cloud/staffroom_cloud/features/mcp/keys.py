"""Tells keys from settings among what was entered for a server.

Taking a setting such as `REGION=europe` out of every result would make the results wrong.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from urllib.parse import unquote

MIN_KEY_CHARS = 4

_SECRET_NAME = re.compile(r"(?i)key|token|secret|pass|pwd|auth|credential|cookie|private|sig|session|(?<![a-z])pat\b")
_SETTING = re.compile(r"[A-Za-z_., /]{0,24}|[\d.]{0,7}|[~.]?/[\w. -]{1,20}(/.*)?|https?://[\w.:-]+/?|[\w-]{0,7}")
_SCHEME = re.compile(r"^(bearer|basic|token) +", re.IGNORECASE)
_PASSWORD_IN_URL = re.compile(r"://[^:/@]*:([^/@]+)@")


def keys_among(named: Iterable[tuple[str, str]], command: Sequence[str]) -> list[str]:
    """The longest first, since one may hold another."""
    values = [(name, _SCHEME.sub("", value)) for name, value in named]
    keys = {value for name, value in values if _is_named_a_key(name, value) or not _SETTING.fullmatch(value)}
    options = pairwise(part for word in command for part in (word.split("=", 1) if word.startswith("-") else [word]))
    keys |= {value for name, value in options if name.startswith("-") and _is_named_a_key(name, value)}
    for text in (*command, *(value for _, value in values)):
        keys.update(map(unquote, _PASSWORD_IN_URL.findall(text)))
    return sorted((key for key in keys if len(key) >= MIN_KEY_CHARS), key=len, reverse=True)


def _is_named_a_key(name: str, value: str) -> bool:
    is_a_switch = value.startswith("--") or value.lower() in ("true", "false", "none")
    return bool(_SECRET_NAME.search(name)) and not is_a_switch
