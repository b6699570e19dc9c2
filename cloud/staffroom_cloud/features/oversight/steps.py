"""From a run's transcript to its steps, in the order in which they were completed."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from uuid import UUID

from staffroom_cloud.features.oversight.schemas import ReplayStep, StepWords
from staffroom_shared.agent.timeline import timeline
from staffroom_shared.wire.timeline import Line
from staffroom_shared.wire.transcript import Asked, Decided, Entry, Replied, Said, ToolResult


def steps_of(entries: Sequence[Entry], *, unfinished: bool) -> list[ReplayStep]:
    reader = _Reader(timeline(entries, {entry.run_id for entry in entries if unfinished}))
    steps = [step for entry in entries if (step := reader.step(entry))]
    return steps + [_call(line, entries[-1].at) for line in reader.lines.values() if line.step]


class _Reader:
    def __init__(self, lines: list[Line]) -> None:
        self.lines = {line.id: line for line in lines}
        """A call's line leaves with its result."""
        self._ready: dict[UUID, datetime] = {}
        """When each call was free to start."""
        self._asked: dict[UUID, Entry] = {}

    def step(self, entry: Entry) -> ReplayStep | None:
        step = partial(ReplayStep, at=entry.at, by_worker=entry.body.kind == "delegated")
        match entry.body.step if entry.body.kind == "delegated" else entry.body:
            case Said() as said:
                return step(kind="message", who=said.sender_name, words=StepWords.of(said))
            case Replied() as reply:
                self._ready |= {call.id: entry.at for call in reply.calls}
                return step(kind="reply", words=StepWords(text=reply.text))
            case Asked() as asked:
                self._asked[asked.approval_id] = entry
                return step(
                    kind="asked",
                    tool=asked.tool,
                    rule=asked.rule,
                    words=StepWords(text=asked.summary, arguments=asked.arguments),
                )
            case Decided() as decided:
                said_so = {"who": decided.by, "status": decided.verdict, "words": StepWords(text=decided.reason)}
                return step(kind="decided", seconds=self._waited(decided, entry.at), **said_so)
            case ToolResult() as result:
                return self._result(result, entry.at)
        notice = self.lines.get(str(entry.seq))
        return step(kind="notice", words=StepWords.of(notice)) if notice else None

    def _waited(self, decided: Decided, at: datetime) -> float | None:
        entry = self._asked.get(decided.approval_id)
        if entry is None or entry.body.kind != "asked":
            return None
        self._ready[entry.body.call_id] = at
        return (at - entry.at).total_seconds()

    def _result(self, result: ToolResult, at: datetime) -> ReplayStep | None:
        line = self.lines.pop(str(result.call_id), None)
        seconds = (at - self._ready.get(result.call_id, at)).total_seconds()
        return _call(line, at, seconds=seconds, level=result.level, rule=result.rule) if line else None


def _call(line: Line, at: datetime, **facts: object) -> ReplayStep:
    assert line.step
    words = StepWords.of(line, arguments=line.step.arguments, result=line.step.result)
    return ReplayStep.of(line.step, kind="tool", at=at, words=words, **facts)


def with_model_calls(steps: list[ReplayStep], calls: Sequence[ReplayStep]) -> list[ReplayStep]:
    """A reply is paid for by the last call that began before it. A retry or a summary is a step of its own."""
    done = [call for call in calls if call.status == "done"]
    alone = [call for call in calls if call.status != "done"]
    for reply in reversed([step for step in steps if step.kind == "reply"]):
        while done and done[-1].at > reply.at:
            alone.append(done.pop())
        if done:
            call = done.pop()
            reply.spent, reply.seconds = call.spent, (reply.at - call.at).total_seconds()
    return sorted([*steps, *done, *alone], key=lambda step: step.at)
