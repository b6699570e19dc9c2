"""Search by keyword, over any index that can say which passages hold some keys."""

import heapq
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Protocol

from staffroom_shared.memory.passages import NOTES, Passage, keys_of
from staffroom_shared.memory.terms import Query, fold, terms_of

COMMON = 400
"""A term in this many passages of a shelf is too common to list, and counts only together with others."""
CANDIDATES = 50
MAX_TERMS_TOGETHER = 6


class Index(Protocol):
    @property
    def shelves(self) -> Sequence[str]: ...

    async def holding(self, key_sets: Sequence[Sequence[int]], limit: int, *, newest: bool) -> list[list[int]]:
        """For each set, the ids of passages that hold all of it. Past the limit, any will do unless `newest`."""

    async def passages(self, ids: Sequence[int]) -> list[Passage]:
        """Those of them that the searcher may see."""


@dataclass(frozen=True)
class Match:
    passage: Passage
    terms: frozenset[str]
    score: float


async def find(index: Index, query: Query) -> list[Match]:
    """The best first. A passage need not hold every term, and a rare term counts for more."""
    postings = dict(zip(query.terms, await _holding(index, [[term] for term in query.terms], COMMON), strict=True))
    counts = {term: len(ids) for term, ids in postings.items() if ids}
    if not counts:
        return []
    weights = {term: math.log(1 + max(20, 4 * max(counts.values())) / count) for term, count in counts.items()}
    if max(counts.values()) >= COMMON:
        await _add_together(index, sorted(counts, key=counts.__getitem__)[:MAX_TERMS_TOGETHER], postings)
    scores: defaultdict[int, float] = defaultdict(float)
    for term, weight in weights.items():
        for passage_id in postings[term]:
            scores[passage_id] += weight
    best = heapq.nlargest(CANDIDATES, scores, key=lambda passage_id: (scores[passage_id], passage_id))
    phrase = " ".join(fold(query.text).split())
    matches = [_match(passage, weights, phrase) for passage in await index.passages(best)]
    return sorted((match for match in matches if match.terms), key=_rank, reverse=True)


def bearing_on(query: Query, matches: Sequence[Match]) -> list[Match]:
    """Those that are worth the model's attention unasked: they share a name, two terms or a third of the message."""
    needed = min(2, query.words / 3)
    enough = [match for match in matches if len(match.terms) >= needed or match.terms & query.names]
    return [match for match in enough if match.score >= enough[0].score / 2]


async def _add_together(index: Index, rarest_first: list[str], postings: dict[str, set[int]]) -> None:
    """The lists of common terms are cut short, so look for the passages that hold many terms at once."""
    while rarest_first and len(postings[rarest_first[-1]]) >= COMMON:
        (ids,) = await _holding(index, [rarest_first], CANDIDATES, newest=True)
        for term in rarest_first:
            postings[term] |= ids
        if len(ids) >= CANDIDATES // 5:
            return
        rarest_first.pop()


async def _holding(index: Index, groups: list[list[str]], limit: int, *, newest: bool = False) -> list[set[int]]:
    shelves = index.shelves
    lists = await index.holding([keys_of(shelf, terms) for terms in groups for shelf in shelves], limit, newest=newest)
    return [set(chain(*lists[start : start + len(shelves)])) for start in range(0, len(lists), len(shelves))]


def _match(passage: Passage, weights: dict[str, float], phrase: str) -> Match:
    text = f"{passage.title}\n{passage.text}"
    terms = frozenset(terms_of(text).intersection(weights))
    score = sum(weights[term] for term in sorted(terms))
    score *= 1.3 if phrase in " ".join(fold(text).split()) else 1
    # A note was written to be found again.
    return Match(passage, terms, score * (1.1 if passage.kind in NOTES else 1))


def _rank(match: Match) -> tuple[float, float, int]:
    return match.score, match.passage.at.timestamp(), match.passage.id
