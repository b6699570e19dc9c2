"""The agent loop. It starts from the calls that are still open, so resuming is starting."""

from dataclasses import replace
from functools import partial
from uuid import UUID

from staffroom_shared.agent import arrivals, commands, compaction, limits, toolbox
from staffroom_shared.agent.ending import Ending
from staffroom_shared.agent.host import Host, of_run, window_of
from staffroom_shared.agent.worker import WorkerHost
from staffroom_shared.llm.model import Model, ModelError
from staffroom_shared.tools.context import ToolError
from staffroom_shared.wire.policy import Profile
from staffroom_shared.wire.transcript import Notice, Outcome, Replied, Said


async def run(host: Host, model: Model, profile: Profile) -> Ending:
    try:
        if (said := of_run(host, Said)[0]).command:
            return await commands.obey(host, model, said)
        return await _work(host, model, profile)
    except ModelError as error:
        return Ending(error.outcome, Notice(code=error.code, text=str(error)))


async def _work(host: Host, model: Model, profile: Profile) -> Ending:
    if answer := _earlier_answer(host):
        return _ending(answer)
    while await toolbox.settle(host, partial(_delegate, host, model, profile)):
        if ending := await limits.enforce(host, profile.max_tool_rounds):
            return ending
        await arrivals.receive(host, profile)
        reply = await compaction.reply_that_fits(host, model)
        if not reply.calls:
            return replace(_ending(reply), reply=reply)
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


def _ending(answer: Replied) -> Ending:
    if answer.cut_off:
        text = "The reply was cut off at the model's output limit."
        return Ending(Outcome.ANSWERED if answer.text else Outcome.FAILED, Notice(code="cut_off", text=text))
    if not answer.text.strip():
        return Ending(Outcome.QUIET, Notice(code="quiet", text="Finished without a reply."))
    return Ending(Outcome.ANSWERED)
