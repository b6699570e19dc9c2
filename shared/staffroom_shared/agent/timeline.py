"""Folds transcript entries into the lines that people read."""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from uuid import UUID

from pydantic import TypeAdapter, ValidationError

from staffroom_shared.agent.calls import unwrap
from staffroom_shared.tools.builtin import BUILT_IN
from staffroom_shared.wire.timeline import Line, StepStatus, ToolStep
from staffroom_shared.wire.transcript import Asked, Decided, Entry, Notice, Replied, Said, ToolCall, ToolResult

TITLE_CHARS = 80

_ANY_ARGUMENTS = TypeAdapter(dict[str, object])


def title_from(first_words: str) -> str:
    return " ".join(first_words[:1000].replace("\0", "").split())[:TITLE_CHARS]


def timeline(entries: Sequence[Entry], unfinished_runs: Container[UUID]) -> list[Line]:
    steps = _Steps(entries, unfinished_runs)
    return [line for entry in entries for line in _lines(entry, steps)]


class _Steps:
    def __init__(self, entries: Sequence[Entry], unfinished_runs: Container[UUID]) -> None:
        bodies = [entry.body for entry in entries]
        self._results = {body.call_id: body for body in bodies if isinstance(body, ToolResult)}
        self._approvals = {body.call_id: body.approval_id for body in bodies if isinstance(body, Asked)}
        self._decisions = {body.approval_id: body for body in bodies if isinstance(body, Decided)}
        self._unfinished_runs = unfinished_runs

    def line(self, entry: Entry, call: ToolCall) -> Line:
        result = self._results.get(call.id)
        approval_id = self._approvals.get(call.id)
        decision = self._decisions.get(approval_id) if approval_id else None
        status: StepStatus = "waiting" if approval_id and not decision else "running"
        if result:
            status = result.status
        elif entry.run_id not in self._unfinished_runs:
            status = "interrupted"
        summary, arguments = _describe(call)
        step = ToolStep(
            tool=unwrap(call)[0],
            arguments=arguments,
            status=status,
            result=result.text if result else None,
            approval_id=approval_id,
            decided_by=decision.by if decision else None,
        )
        return Line(id=str(call.id), run_id=entry.run_id, role="tool", text=summary, created_at=entry.at, step=step)


def _lines(entry: Entry, steps: _Steps) -> Iterator[Line]:
    line_id, run_id, at = str(entry.seq), entry.run_id, entry.at
    match entry.body:
        case Said(text=text, sender_name=name):
            yield Line(id=line_id, run_id=run_id, role="user", text=text, created_at=at, sender_name=name)
        case Notice(text=text, code=code):
            yield Line(id=line_id, run_id=run_id, role="notice", text=text, created_at=at, code=code)
        case Replied(text=text, calls=calls):
            if text.strip():
                yield Line(id=line_id, run_id=run_id, role="assistant", text=text, created_at=at)
            yield from (steps.line(entry, call) for call in calls)


def _describe(call: ToolCall) -> tuple[str, dict[str, object]]:
    name, written = unwrap(call)
    with suppress(ValidationError):
        if tool := BUILT_IN.get(name):
            arguments = tool.arguments.model_validate_json(written)
            return tool.summarise(arguments), arguments.model_dump(mode="json")
        return name, _ANY_ARGUMENTS.validate_json(written)
    return name, {}
