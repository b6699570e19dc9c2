"""Folds transcript entries into the lines that people read."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from uuid import UUID

from pydantic import TypeAdapter, ValidationError

from staffroom_shared.agent.calls import unwrap
from staffroom_shared.agent.ending import NOTHING_TO_REPORT
from staffroom_shared.agent.waking import WAKE_UPS, reason_of
from staffroom_shared.tools.builtin import BUILT_IN
from staffroom_shared.wire.timeline import Line, StepStatus, ToolStep
from staffroom_shared.wire.transcript import Cause, Entry, Notice, Replied, Said, ToolCall

TITLE_CHARS = 80

_ANY_ARGUMENTS = TypeAdapter(dict[str, object])
_MARKERS = {
    "pruned": Notice(code="pruned", routine=True, text="Old tool output was shortened to make room."),
    "summarised": Notice(
        code="summarised", routine=True, text="Earlier messages were summarised to make room. They stay searchable."
    ),
    "abridged": Notice(
        code="abridged",
        routine=True,
        text="No summary could be written, so earlier messages were cut short to make room. They stay searchable.",
    ),
    "afresh": Notice(
        code="afresh",
        routine=True,
        text="Started afresh. Earlier messages are out of its context, and stay searchable.",
    ),
}


def title_of(said: Said) -> str:
    """Empty for a command, so that the first real message names the conversation."""
    if said.occasion.cause in WAKE_UPS:
        return title_from(said.sender_name)
    return title_from("" if said.command else said.text.strip() or ", ".join(file.name for file in said.attachments))


def title_from(first_words: str) -> str:
    return " ".join(first_words[:1000].replace("\0", "").split())[:TITLE_CHARS]


def timeline(entries: Sequence[Entry], unfinished_runs: Container[UUID]) -> list[Line]:
    steps = _Steps(entries, unfinished_runs)
    unheard = set(_unheard(entries, unfinished_runs))
    lines = (line for entry in entries for line in _lines(entry, steps))
    return [line for line in lines if line.role != "assistant" or line.run_id not in unheard]


def _unheard(entries: Sequence[Entry], unfinished_runs: Container[UUID]) -> Iterator[UUID]:
    """The wake-ups that ended quietly, or still may."""
    for entry in entries:
        match entry.body:
            case Said(occasion=occasion) if occasion.cause in WAKE_UPS and entry.run_id in unfinished_runs:
                yield entry.run_id
            case Notice(code=NOTHING_TO_REPORT.code):
                yield entry.run_id


class _Steps:
    def __init__(self, entries: Sequence[Entry], unfinished_runs: Container[UUID]) -> None:
        bodies = [entry.body.step if entry.body.kind == "delegated" else entry.body for entry in entries]
        self._results = {body.call_id: body for body in bodies if body.kind == "result"}
        self._approvals = {body.call_id: body.approval_id for body in bodies if body.kind == "asked"}
        self._decisions = {body.approval_id: body for body in bodies if body.kind == "decided"}
        self._workers: defaultdict[UUID, list[ToolCall]] = defaultdict(list)
        for entry in entries:
            if entry.body.kind == "delegated" and entry.body.step.kind == "replied":
                self._workers[entry.body.call_id] += entry.body.step.calls
        self._unfinished_runs = unfinished_runs

    def lines(self, entry: Entry, call: ToolCall) -> list[Line]:
        """The call, and then those of the worker that it started."""
        return [self._line(entry, made, by_worker=made is not call) for made in (call, *self._workers.get(call.id, ()))]

    def _line(self, entry: Entry, call: ToolCall, *, by_worker: bool) -> Line:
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
            by_worker=by_worker,
        )
        sent = result.attachments if result else ()
        return _line(entry, id=str(call.id), role="tool", text=summary, step=step, attachments=sent)


def _lines(entry: Entry, steps: _Steps) -> Iterator[Line]:
    match _MARKERS[entry.body.how] if entry.body.kind == "compacted" else entry.body:
        case Said(text=text, sender_name=name, attachments=attachments, occasion=occasion) if occasion.task_id:
            yield _line(entry, role="colleague", text=text, sender_name=name, attachments=attachments)
        case Said() as said if said.occasion.cause in WAKE_UPS:
            notice = _wake_up(said)
            yield _line(entry, role="notice", text=notice.text, code=notice.code, values=notice.values, routine=True)
        case Said(text=text, sender_name=name, attachments=attachments):
            yield _line(entry, role="user", text=text, sender_name=name, attachments=attachments)
        case Notice(text=text, code=code, values=values, routine=routine):
            yield _line(entry, role="notice", text=text, code=code, values=values, routine=routine)
        case Replied(text=text, calls=calls):
            if text.strip():
                yield _line(entry, role="assistant", text=text)
            yield from (line for call in calls for line in steps.lines(entry, call))


def _wake_up(said: Said) -> Notice:
    if said.occasion.cause == Cause.HEARTBEAT:
        return Notice(code="woken_by_heartbeat", text="Woken by its heartbeat.")
    values = {"name": said.sender_name, "reason": reason_of(said)}
    if said.occasion.remind:
        return Notice(code="reminder", text=said.text, values=values)
    return Notice(code="woken", text="Woken by “{name}”: {reason}".format_map(values), values=values)


def _line(entry: Entry, **fields: object) -> Line:
    return Line.model_validate({"id": str(entry.seq), "run_id": entry.run_id, "created_at": entry.at} | fields)


def _describe(call: ToolCall) -> tuple[str, dict[str, object]]:
    name, written = unwrap(call)
    with suppress(ValidationError):
        if tool := BUILT_IN.get(name):
            arguments = tool.arguments.model_validate_json(written)
            return tool.summarise(arguments), arguments.model_dump(mode="json")
        return name, _ANY_ARGUMENTS.validate_json(written)
    return name, {}
