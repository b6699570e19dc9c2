"""Whom a message calls on."""

import re
import unicodedata
from collections.abc import Mapping
from uuid import UUID

_QUOTED = re.compile(r"```.*?(?:```|\Z)|`[^`\n]+`|^ *>[^\n]*", re.DOTALL | re.MULTILINE)


def plain(text: str) -> str:
    """As names are compared: a Chinese keyboard gives a wide at sign, and a paste a space that does not break."""
    return unicodedata.normalize("NFKC", text).casefold()


def mentioned(text: str, names: Mapping[UUID, str]) -> list[UUID]:
    """The longest name that fits wins. An e-mail address, code and a quotation call on nobody."""
    holders: dict[str, list[UUID]] = {}
    for member_id, name in names.items():
        holders.setdefault(plain(name), []).append(member_id)
    choices = "|".join(map(re.escape, sorted(holders, key=len, reverse=True)))
    # Chinese has no spaces, so only Latin letters and digits can make a name part of a longer word.
    called = re.findall(rf"(?<![a-z0-9.])@({choices})(?:(?<![a-z0-9])|(?![a-z0-9]))", _QUOTED.sub(" ", plain(text)))
    return [member_id for name in dict.fromkeys(called) for member_id in holders.get(name, ())]
