"""The agent loop. It starts from the calls that are still open, so resuming is starting."""

from dataclasses import dataclass, replace
from functools import partial
from uuid import UUID

from staffroom_shared.agent import arrivals, commands, compaction, limits, toolbox
from staffroom_shared.agent.ending import Ending, ending_of
from staffroom_shared.agent.host import Host, of_run, window_of
from staffroom_shared.agent.waking import WAKE_UPS
from staffroom_shared.agent.worker import WorkerHost
from staffroom_shared.llm.model import Model, ModelError, OnText
from staffroom_shared.tools.context import ToolError
from staffroom_shared.wire.model import ModelReply, ModelRequest
from staffroom_shared.wire.policy import Profile
from staffroom_shared.wire.transcript import Cause, Notice, Outcome, Replied, Said


@dataclass(frozen=True)
class _Unheard:
    """A wake-up's words are not streamed, because it may yet end quietly."""

    model: Model

    async def reply(self, request: ModelRequest, on_text: OnText) -> ModelReply:
        return await self.model.reply(request, lambda _: None)


async def run(host: Host, model: Model, profile: Profile) -> Ending:
    try:
        if (said := of_run(host, Said)[0]).command:
            return await commands.obey(host, model, said)
        if said.occasion.remind:
            return _reminder(host, said)
        cause = said.occasion.cause
        return await _work(host, _Unheard(model) if cause in WAKE_UPS else model, profile, cause)
    except ModelError as error:
        return Ending(error.outcome, Notice(code=error.code, text=str(error)))


def _reminder(host: Host, said: Said) -> Ending:
    """A chat shows the reminder itself. A group sees only what is answered."""
    aloud = said.occasion.cause == Cause.GROUP
    return Ending(Outcome.ANSWERED, reply=Replied(text=said.text, saw=host.run_id) if aloud else None)


async def _work(host: Host, model: Model, profile: Profile, cause: Cause) -> Ending:
    if answer := _earlier_answer(host):
        return replace(ending_of(answer, cause), reply=None)
    while await toolbox.settle(host, partial(_delegate, host, model, profile)):
        if ending := await limits.enforce(host, profile.max_tool_rounds):
            return ending
        await arrivals.receive(host, profile)
        reply = await compaction.reply_that_fits(host, model)
        if not reply.calls:
            return ending_of(reply, cause)
        await host.append(reply)
    return Ending(Outcome.WAITING)


async def _delegate(host: Host, model: Model, profile: Profile, call_id: UUID, task: str) -> str:
    if host.parent:
        raise ToolError("A worker cannot start workers. Do this yourself.")
    worker = WorkerHost(host, call_id, task)
    ending = await run(worker, model, profile)
    if ending.reply:
        await worker.append(ending.reply)
    report = "".join(reply.text for reply in of_run(worker, Replied)[-1:])
    if ending.notice:
        raise ToolError(f"The worker did not finish. {ending.notice.text}\n{report}".strip())
    return report


def _earlier_answer(host: Host) -> Replied | None:
    """That of the run which this one's message steered, or a worker's own from before a crash."""
    candidates = of_run(host, Replied) or _replies_that_saw_everything(host)
    return candidates[-1] if candidates and not candidates[-1].calls else None


def _replies_that_saw_everything(host: Host) -> list[Replied]:
    window = window_of(host)
    newest = window.newest_message
    return [entry.body for entry in window.entries if entry.body.kind == "replied" and entry.body.saw == newest]
