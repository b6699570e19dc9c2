"""One list from the keywords' and the meaning's."""

from collections import defaultdict
from collections.abc import Sequence

from staffroom_shared.memory import keywords, wording
from staffroom_shared.memory.keywords import Match
from staffroom_shared.memory.passages import Kind, Passage
from staffroom_shared.memory.terms import Query


def blend(matches: Sequence[Match], alike: Sequence[Passage] = ()) -> list[Passage]:
    """By reciprocal rank, since the two scores have no common scale."""
    scores: defaultdict[Passage, float] = defaultdict(float)
    for ranking in ([match.passage for match in matches], alike):
        for rank, passage in enumerate(ranking):
            scores[passage] += 1 / (10 + rank)
    return sorted(scores, key=scores.__getitem__, reverse=True)


def recollection(query: Query, matches: Sequence[Match], alike: Sequence[Passage]) -> str:
    passages = blend(keywords.bearing_on(query, matches), alike)
    return wording.recalled([passage for passage in passages if passage.kind is Kind.NOTE])
