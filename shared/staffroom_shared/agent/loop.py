"""The agent loop. It starts from the calls that are still open, so resuming is starting."""

from collections.abc import Sequence
from dataclasses import dataclass

from staffroom_shared.agent import calls, toolbox
from staffroom_shared.agent.context import build_messages, newest_message
from staffroom_shared.agent.host import Host
from staffroom_shared.llm.model import Model, ModelError
from staffroom_shared.wire.model import ModelRequest
from staffroom_shared.wire.transcript import Entry, Notice, Outcome, Replied


@dataclass(frozen=True)
class Ending:
    outcome: Outcome
    notice: Notice | None = None
    """What to tell the person. The host stores it together with the outcome."""


STOPPED = Ending(Outcome.STOPPED, Notice(code="stopped", text="Stopped."))
CRASHED = Ending(
    Outcome.FAILED, Notice(code="crashed", text="Staffroom hit a fault of its own. The log has the details.")
)


async def run(host: Host, model: Model, max_rounds: int) -> Ending:
    while (answer := _answer(host)) is None:
        if not await toolbox.settle(host, _no_workers):
            return Ending(Outcome.WAITING)
        if len(_replies(host)) >= max_rounds:
            text = f"Stopped after {max_rounds} rounds of tools. Send a message to go on."
            return Ending(Outcome.OUT_OF_BUDGET, Notice(code="out_of_rounds", text=text))
        saw = newest_message(host.entries)
        request = ModelRequest.model_construct(messages=build_messages(host.entries), tools=calls.SPECS)
        try:
            reply = await model.reply(request, host.on_text)
        except ModelError as error:
            return Ending(error.outcome, Notice(code=error.code, text=str(error)))
        await host.append(
            Replied(text=reply.text, calls=reply.calls, saw=saw, cut_off=reply.cut_off, reasoning=reply.reasoning)
        )
    return _ending(answer)


async def _no_workers(call_id: object, task: str) -> str:
    return "There are no workers."


def _replies(host: Host) -> list[Replied]:
    return [entry.body for entry in host.entries if entry.run_id == host.run_id and isinstance(entry.body, Replied)]


def _answer(host: Host) -> Replied | None:
    """This run's final reply. If its message steered an earlier run, that run's answer serves for both."""
    candidates = _replies(host) or _replies_that_saw_everything(host.entries)
    return candidates[-1] if candidates and not candidates[-1].calls else None


def _replies_that_saw_everything(entries: Sequence[Entry]) -> list[Replied]:
    newest = newest_message(entries)
    return [entry.body for entry in entries if isinstance(entry.body, Replied) and entry.body.saw == newest]


def _ending(answer: Replied) -> Ending:
    if answer.cut_off:
        text = "The reply was cut off at the model's output limit."
        return Ending(Outcome.ANSWERED if answer.text else Outcome.FAILED, Notice(code="cut_off", text=text))
    if not answer.text.strip():
        return Ending(Outcome.QUIET, Notice(code="quiet", text="Finished without a reply."))
    return Ending(Outcome.ANSWERED)
