"""The part of a transcript that requests are made from, and what a conversation knows by it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from uuid import UUID

from staffroom_shared.agent.waking import stands_alone
from staffroom_shared.wire.transcript import Compacted, Entry, ToolResult

_CHANGES_THE_CONTEXT = ("new", "compact", "model")


@dataclass(frozen=True)
class Window:
    base: Compacted | None
    entries: Sequence[Entry]

    @classmethod
    def of(cls, entries: Sequence[Entry], run_id: UUID | None = None) -> "Window":
        """As this run sees it: a waiting command or wake-up, and all after it, is kept from the runs before."""
        entries = _before_commands(entries, run_id) if run_id else entries
        for at in range(len(entries) - 1, -1, -1):
            if (base := entries[at].body).kind == "compacted":
                return cls(base, [*_kept(entries[:at], base), *entries[at + 1 :]])
        return cls(None, entries)

    @property
    def newest_message(self) -> UUID | None:
        return next((e.run_id for e in reversed(self.entries) if e.body.kind == "said" and not e.body.command), None)

    @property
    def sections(self) -> dict[str, str]:
        """The system prompt, with every change since its snapshot."""
        known = self.base.sections if self.base else {}
        for entry in self.entries:
            if entry.body.kind == "briefed" and (known or entry.body.snapshot):
                known = entry.body.sections if entry.body.snapshot else known | entry.body.sections
        return known

    @property
    def model_id(self) -> UUID | None:
        choices = (entry.body.model_id for entry in reversed(self.entries) if entry.body.kind == "chose")
        return next(choices, self.base.model_id if self.base else None)

    @property
    def model_to_ask(self) -> UUID | None:
        newest = next((e.body for e in reversed(self.entries) if e.body.kind == "said" and not e.body.command), None)
        return (newest.occasion.model_id if newest else None) or self.model_id

    @property
    def is_exposed(self) -> bool:
        """Whether it has held outside content since it last started afresh."""
        told = (entry.body.occasion.outside for entry in self.entries if entry.body.kind == "said")
        return bool(self.base and self.base.exposed) or any(told) or any(result.outside for result in self._results())

    @property
    def versions_seen(self) -> dict[str, str]:
        own = (entry.body for entry in self.entries if entry.body.kind == "result")
        return (self.base.seen if self.base else {}) | {path: v for result in own for path, v in result.seen.items()}

    def _results(self) -> Iterator[ToolResult]:
        for entry in self.entries:
            body = entry.body.step if entry.body.kind == "delegated" else entry.body
            if body.kind == "result":
                yield body


def _before_commands(entries: Sequence[Entry], run_id: UUID) -> Sequence[Entry]:
    held: list[Entry] = []
    later: list[Entry] = []
    for entry in reversed(entries):
        if entry.body.kind == "said":
            if entry.run_id == run_id:
                held = later if stands_alone(entry.body) else held
                break
            later.append(entry)
            if stands_alone(entry.body) or entry.body.command in _CHANGES_THE_CONTEXT:
                held = later.copy()
    hidden = {entry.seq for entry in held}
    return [entry for entry in entries if entry.seq not in hidden] if hidden else entries


def _kept(earlier: Sequence[Entry], base: Compacted) -> Iterator[Entry]:
    since = earlier[next((at for at, entry in enumerate(earlier) if entry.run_id == base.start), len(earlier)) :]
    replies = [at for at, entry in enumerate(since) if entry.body.kind == "replied" and entry.body.id == base.dropped]
    dropped = len(since) if base.how == "afresh" else max(replies, default=-1)
    for at, entry in enumerate(since):
        if entry.body.kind == "said" or (at > dropped and entry.body.kind not in ("briefed", "chose", "compacted")):
            yield entry
