"""Gives each open tool call its result: side by side where that changes nothing, otherwise in order."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import groupby
from uuid import UUID

from staffroom_shared.agent import calls
from staffroom_shared.agent.admission import Admission
from staffroom_shared.agent.attempt import Attempt, result_of
from staffroom_shared.agent.host import Host, of_run
from staffroom_shared.tools.context import ToolError
from staffroom_shared.wire.transcript import Replied, Started, ToolCall, ToolResult

MAX_AT_ONCE = 8

Delegate = Callable[[UUID, str], Awaitable[str]]
"""Takes a call's id and a task."""

_UNKNOWN_OUTCOME = (
    "Interrupted: this call was started, but whether it took effect is unknown. Check before repeating it."
)
_CUT_OFF = "Nothing was run: your reply hit the output limit before this call was complete. Work in smaller parts."


async def settle(host: Host, delegate: Delegate) -> bool:
    """False if a call has to wait for a person."""
    attempts = [attempt for call in _open_calls(host) if (attempt := await _prepare(host, call, delegate))]
    for in_order, group in groupby(attempts, lambda attempt: attempt.admission.has_effects):
        left = list(group)
        if not in_order and len(left) > 1:
            # Asking parks the run, so it comes after the others.
            left = await _side_by_side(left)
        for attempt in left:
            if not await attempt.make(may_ask=True):
                return False
    return True


def _open_calls(host: Host) -> list[ToolCall]:
    finished = {result.call_id for result in of_run(host, ToolResult)}
    return [call for reply in of_run(host, Replied)[-1:] for call in reply.calls if call.id not in finished]


async def _prepare(host: Host, call: ToolCall, delegate: Delegate) -> Attempt | None:
    """None if the call needs no gate to get its result."""
    reply, tool = of_run(host, Replied)[-1], None
    started = any(mark.call_id == call.id for mark in of_run(host, Started))
    try:
        tool = await calls.resolve(call, host.company)
        if reply.cut_off and call.id == reply.calls[-1].id:
            raise ToolError(_CUT_OFF)
        if not started:
            admission = Admission(host, call.id, tool, calls.arguments_of(call, tool))
            return Attempt(host, call, admission, partial(delegate, call.id))
    except ToolError as error:
        if not started:
            await host.append(result_of(call, tool, "failed", str(error)).model_copy(update={"outside": False}))
            return None
    await host.append(result_of(call, tool, "interrupted", _UNKNOWN_OUTCOME))
    return None


async def _side_by_side(attempts: list[Attempt]) -> list[Attempt]:
    """Those that need a person."""
    places = asyncio.Semaphore(MAX_AT_ONCE)

    async def make(attempt: Attempt) -> bool:
        async with places:
            return await attempt.make(may_ask=False)

    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(make(attempt)) for attempt in attempts]
    except ExceptionGroup as failures:
        # The host's own exceptions, such as the one for Stop, must reach it as they are.
        raise failures.exceptions[0] from None
    return [attempt for attempt, task in zip(attempts, tasks, strict=True) if not task.result()]
