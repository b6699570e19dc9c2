"""Passages as a person reads them."""

from collections.abc import Mapping
from itertools import pairwise
from uuid import UUID

from staffroom_cloud.features.memory.schemas import Fragment, Hit, Hits
from staffroom_shared.memory.passages import Found, Kind, Passage
from staffroom_shared.memory.terms import Query

MAX_HITS = 30
HITS_IN_ONE_SOURCE = 5
EXCERPT_CHARS = 280
LEAD_CHARS = 60
MAX_WEIGHED_MATCHES = 40


def hits(found: Found, query: Query, names: Mapping[UUID, str]) -> Hits:
    """One long file or conversation does not crowd out the others: its further passages go to the end."""
    sources = [(passage.place_id, passage.conversation_id or passage.source) for passage in found.passages]
    order = sorted(range(len(sources)), key=lambda at: sources[:at].count(sources[at]) >= HITS_IN_ONE_SOURCE)
    return Hits(items=[_hit(found.passages[at], query, names) for at in order[:MAX_HITS]], complete=found.complete)


def _hit(passage: Passage, query: Query, names: Mapping[UUID, str]) -> Hit:
    assert passage.place_id is not None
    kind = Kind.NOTE if passage.kind is Kind.BRIEFED else passage.kind
    text = (
        f"{passage.title}: {passage.text.removeprefix('- ')}" if kind is Kind.NOTE and passage.title else passage.text
    )
    fragments = _fragments(" ".join(text.removeprefix("- ").split()), query)
    line = passage.line + passage.text.count("\n", 0, _densest(passage.text, query))
    return Hit.of(passage, kind=kind.value, line=line, place_name=names[passage.place_id], fragments=fragments)


def _fragments(whole: str, query: Query) -> list[Fragment]:
    text = _excerpt(whole, _densest(whole, query))
    edges = [0, *(edge for span in query.spans(text) for edge in span), len(text)]
    parts = (text[start:end] for start, end in pairwise(edges))
    return [Fragment(text=part, matches=number % 2 == 1) for number, part in enumerate(parts) if part]


def _excerpt(text: str, first: int) -> str:
    start = max(0, min(first - LEAD_CHARS, len(text) - EXCERPT_CHARS))
    if start:
        start = text.find(" ", start, first) + 1 or start
    end = start + EXCERPT_CHARS
    return "…" * (start > 0) + text[start:end] + "…" * (end < len(text))


def _densest(text: str, query: Query) -> int:
    """The match that has the most of the query close behind it."""
    spans = query.spans(text)[:MAX_WEIGHED_MATCHES]

    def variety(first: int) -> int:
        return sum(map(len, {text[start:end].lower() for start, end in spans if 0 <= start - first < 2 * LEAD_CHARS}))

    return max((start for start, _ in spans), key=variety, default=0)
