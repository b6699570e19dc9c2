"""Makes a conversation fit its model: old tool output is pruned, then older turns become notes and a summary."""

from bisect import bisect_left
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from staffroom_shared.agent import calls, gate
from staffroom_shared.agent.context import build_messages
from staffroom_shared.agent.host import Host, of_run, today_of, window_of
from staffroom_shared.agent.summary import Summariser, rules_in
from staffroom_shared.agent.window import Window
from staffroom_shared.files.workspace import FileProblem
from staffroom_shared.llm.model import ContextFull, Model, ModelError, size_of
from staffroom_shared.memory.notes import append_note, note_path
from staffroom_shared.wire.model import ModelRequest
from staffroom_shared.wire.policy import Level, Risk
from staffroom_shared.wire.transcript import Compacted, Replied

MAX_TRIES = 3
PRUNED_CHARS = 200
MAX_SUMMARY_TOKENS = 2000
LEAST_ROOM = 200

_NO_ROOM = "Its instructions and memory leave no room in this model's context. Shorten them, or choose a larger model."


def request_from(window: Window, *, watched: bool = True) -> ModelRequest:
    messages = build_messages(window)
    model_id = window.model_to_ask
    return ModelRequest.model_construct(messages=messages, tools=calls.SPECS, model_id=model_id, watched=watched)


async def reply_that_fits(host: Host, model: Model) -> Replied:
    """Only the meter knows which model will answer, so it is the one to say that a request is too large."""
    tries = 0
    while True:
        window = window_of(host)
        request = request_from(window, watched=host.parent is None)
        try:
            reply = await model.reply(request, host.on_text)
        except ContextFull as full:
            if (tries := tries + 1) > MAX_TRIES:
                raise
            await compact(host, model, full.room)
            continue
        saw = window.newest_message
        return Replied(text=reply.text, calls=reply.calls, saw=saw, cut_off=reply.cut_off, reasoning=reply.reasoning)


async def start_afresh(host: Host) -> None:
    window = window_of(host)
    await host.append(Compacted(how="afresh", start=host.run_id, sections=window.sections, model_id=window.model_id))


async def compact(host: Host, model: Model, room: int, *, everything: bool = False, focus: str = "") -> None:
    """Frees about half of what the instructions leave, so that the next turns need no compaction."""
    draft = _Draft.of(host)
    fixed = size_of(request_from(Window(draft.plan.model_copy(update={"summary": "", "rules": ()}), [])))
    free = room - fixed
    if free < LEAST_ROOM:
        raise ModelError("briefing_too_long", _NO_ROOM)
    draft = draft.pruned()
    if everything or draft.lasting_size > fixed + free // 2:
        shorter = draft.keeping(0 if everything else fixed + free // 4)
        if shorter.without_summary().lasting_size > room:
            raise ContextFull(room)
        draft = await _summarised(draft, shorter, Summariser(model, room, min(free // 6, MAX_SUMMARY_TOKENS), focus))
    await _store(host, draft.clipped_to(room - free // 8).plan)


@dataclass(frozen=True)
class _Draft:
    """A compaction that is not stored yet, and the request that it would give."""

    host: Host
    plan: Compacted

    @classmethod
    def of(cls, host: Host) -> "_Draft":
        window = window_of(host)
        first = next(entry.run_id for entry in window.entries if entry.body.kind == "said")
        plan = window.base if window.base and window.base.how != "afresh" else None
        draft = cls(host, plan or Compacted(how="pruned", start=first, sections={}, dropped=_dropped_afresh(host)))
        known = {"sections": window.sections, "exposed": window.is_exposed, "seen": window.versions_seen}
        return draft.but(how="pruned", noted={}, model_id=window.model_id, **known)

    def but(self, **changes: Any) -> "_Draft":
        return _Draft(self.host, self.plan.model_copy(update=changes))

    @property
    def window(self) -> Window:
        entries = self.host.entries
        stored = entries[-1].model_copy(update={"seq": entries[-1].seq + 1, "body": self.plan})
        return Window.of([*entries, stored], self.host.run_id)

    @property
    def size(self) -> int:
        return size_of(request_from(self.window))

    @property
    def lasting_size(self) -> int:
        """Once the newest results have been read and pruned. No summary makes room for one that is too large."""
        return self.but(clipped=self.plan.clipped | dict.fromkeys(self._unread(), PRUNED_CHARS)).size

    def without_summary(self) -> "_Draft":
        return self.but(summary="", rules=())

    def pruned(self) -> "_Draft":
        """All but the results that the model has yet to read."""
        unread = self._unread()
        results = (entry.body for entry in self.window.entries if entry.body.kind == "result")
        bulky = (result.call_id for result in results if len(result.text) > 2 * PRUNED_CHARS or result.images)
        return self.but(clipped={call_id: PRUNED_CHARS for call_id in bulky if call_id not in unread})

    def keeping(self, size: int) -> "_Draft":
        """As many of the newest turns as fit. This run's message stays, and so does its newest round."""
        entries, run_id = self.window.entries, self.host.run_id
        starts = [entry.run_id for entry in entries if entry.body.kind == "said"]
        cuts = [self.but(start=start) for start in starts[: starts.index(run_id) + 1]]
        replies = [entry.body.id for entry in cuts[-1].window.entries if entry.body.kind == "replied"]
        cuts += [cuts[-1].but(dropped=reply_id) for reply_id in replies[: -1 if self._unread() else None]]
        return cuts[
            bisect_left(cuts, True, hi=len(cuts) - 1, key=lambda cut: cut.without_summary().lasting_size <= size)
        ]

    def clipped_to(self, size: int) -> "_Draft":
        """Images go first, from the last. Then the longest results are cut to one length."""
        results = {entry.body.call_id: entry.body for entry in self.window.entries if entry.body.kind == "result"}
        unread = [results[call_id] for call_id in self._unread() if call_id in results]
        draft = self
        for result in reversed(unread):
            if result.images and draft.size > size:
                draft = draft.but(clipped=draft.plan.clipped | {result.call_id: len(result.text)})
        if draft.size <= size:
            return draft

        def clipping(limit: int) -> "_Draft":
            longer = (result.call_id for result in unread if len(result.text) > limit)
            return draft.but(clipped=draft.plan.clipped | dict.fromkeys(longer, limit))

        limits = range(max((len(result.text) for result in unread), default=0), -1, -50)
        return clipping(limits[bisect_left(limits, True, hi=len(limits) - 1, key=lambda at: clipping(at).size <= size)])

    def _unread(self) -> list[UUID]:
        return [call.id for reply in of_run(self.host, Replied)[-1:] for call in reply.calls]


def _dropped_afresh(host: Host) -> UUID | None:
    """The last reply that the latest fresh start left out, which must stay out."""
    kept = {entry.seq for entry in window_of(host).entries}
    gone = (entry.body for entry in reversed(host.entries) if entry.seq not in kept)
    return next((body.id for body in gone if body.kind == "replied"), None)


async def _summarised(draft: _Draft, shorter: _Draft, summariser: Summariser) -> _Draft:
    kept = shorter.window.entries
    staying = {entry.seq for entry in kept}
    # A dropped reply's results lie after it, and leave with it.
    open_calls = {call.id for entry in kept if entry.body.kind == "replied" for call in entry.body.calls}
    leaving = [
        entry
        for entry in draft.window.entries
        if (entry.body.call_id not in open_calls if entry.body.kind == "result" else entry.seq not in staying)
    ]
    if not any(entry.body.kind in ("said", "replied") for entry in leaving):
        return draft
    digest = await summariser.digest(draft.plan.summary, leaving)
    # A note written from outside content would carry it into conversations that count as having read none.
    noting = digest.notes and not draft.plan.exposed and not draft.host.parent
    return shorter.but(
        how="abridged" if digest.abridged else "summarised",
        summary=digest.summary,
        noted={note_path(today_of(draft.host)): digest.notes} if noting else {},
        rules=rules_in(draft.plan.rules, leaving, summariser.tokens),
        clipped={call_id: limit for call_id, limit in draft.plan.clipped.items() if call_id in open_calls},
    )


async def _store(host: Host, plan: Compacted) -> None:
    """Notes are saved only where the agent could write them unasked. The summary holds the same."""
    if not plan.noted:
        return await host.append(plan)
    async with host.bench(writing=True) as bench:
        noted = {}
        if gate.level_for(await bench.policy(), [Risk.WRITE], guest=host.guest) < Level.ASK:
            with suppress(FileProblem):
                await append_note(bench.files, today_of(host), *plan.noted.values())
                noted = plan.noted
        return await bench.append(plan.model_copy(update={"noted": noted}))
