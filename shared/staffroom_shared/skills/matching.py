"""Which skills a few words are about."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

_Item = TypeVar("_Item")

_HAN = "\u3400-\u9fff"
# Five letters stand in for a stem, so that "invoicing" finds "invoices". Chinese has no spaces, and goes by pairs.
_WORDS = re.compile(rf"([^\W_{_HAN}]{{2,5}})[^\W_{_HAN}]*")
_PAIRS = re.compile(rf"(?=([{_HAN}]{{2}}))")


def best_matches(query: str, items: Sequence[_Item], text_of: Callable[[_Item], str]) -> list[_Item]:
    """Best first, where a rare word counts for more. A query without words matches everything."""
    query = query.casefold()
    terms = sorted({*_WORDS.findall(query), *_PAIRS.findall(query)}) or [query.strip()]
    texts = [text_of(item).casefold() for item in items]
    scores: dict[int, float] = {}
    for term in terms:
        holders = [at for at, text in enumerate(texts) if term in text]
        for at in holders:
            scores[at] = scores.get(at, 0) + 1 / len(holders)
    return [items[at] for at in sorted(scores, key=lambda at: (-scores[at], at))]
