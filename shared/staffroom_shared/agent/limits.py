"""What ends a run that would not end by itself, and the warnings that come first."""

import re
from collections.abc import Sequence
from functools import lru_cache

from staffroom_shared.agent.calls import unwrap
from staffroom_shared.agent.ending import Ending
from staffroom_shared.agent.host import Host, employee_of, of_run
from staffroom_shared.tools.builtin import BUILT_IN
from staffroom_shared.wire.transcript import Aside, Delegated, Notice, Outcome, Replied, ToolCall, ToolResult

WARN_AT = 0.8
ORDER_AT = 0.96
WARN_AT_REPEATS = 3
STOP_AT_REPEATS = 6
LONGEST_CYCLE = 4

_DIGIT = re.compile(r"\d")
_REPEATING = Notice(
    code="repeating", text="Stopped, because it kept making the same calls. Tell it what to try instead."
)
_CHANGE_COURSE = "[You keep making the same calls. Do something else, or answer with what you have.]"
_SAVE_PROGRESS = (
    "[You are about to run out of tool rounds. Save your progress and next steps in focus.md now, set a trigger to "
    "continue if you have a tool for that, and then tell the person where you are.]"
)


async def enforce(host: Host, max_rounds: int) -> Ending | None:
    """Workers draw on their employee's rounds, and leave it the last fifth."""
    employee = employee_of(host)
    used = len(of_run(employee, Replied)) + sum(entry.step.kind == "replied" for entry in of_run(employee, Delegated))
    allowed = int(max_rounds * WARN_AT) if host.parent else max_rounds
    replies = of_run(host, Replied)
    repeats = repetitions(replies, of_run(host, ToolResult)) if len(replies) >= WARN_AT_REPEATS else 1
    if used >= allowed:
        text = f"Stopped after {used} rounds of tools. Send a message to go on."
        return Ending(Outcome.OUT_OF_BUDGET, Notice(code="out_of_rounds", text=text))
    if repeats >= STOP_AT_REPEATS:
        return Ending(Outcome.FAILED, _REPEATING)
    if repeats >= WARN_AT_REPEATS:
        await _tell_once(host, "repeating", _CHANGE_COURSE)
    if used and not host.parent and used >= min(allowed * ORDER_AT, allowed - 2) and used >= allowed * WARN_AT:
        await _tell_once(host, "last_rounds", _SAVE_PROGRESS)
    elif used >= allowed * WARN_AT:
        await _tell_once(host, "rounds", f"[You have used {used} of {allowed} tool rounds. Start to finish up.]")
    return None


def repetitions(replies: Sequence[Replied], results: Sequence[ToolResult]) -> int:
    """How often the newest calls have come round with the same results."""
    texts = {result.call_id: result.text for result in results}
    rounds = [
        sorted(_gist(call, texts.get(call.id, "")) for call in reply.calls)
        for reply in replies[-LONGEST_CYCLE * STOP_AT_REPEATS :]
    ]
    return max(_times(rounds, length) for length in range(1, LONGEST_CYCLE + 1))


@lru_cache(256)
def _gist(call: ToolCall, result: str) -> tuple[str, str, str]:
    """A time or an id would hide a repeat. A tool with state, like the browser, has moved if anything differs."""
    name, arguments = unwrap(call)
    moves = name in BUILT_IN and BUILT_IN[name].alone
    words = result if moves else " ".join(word for word in result.split() if not _DIGIT.search(word))
    return name, "".join(arguments.split()), words


def _times(rounds: Sequence[object], length: int) -> int:
    times = 1
    while len(rounds) >= (times + 1) * length and rounds[-(times + 1) * length : -times * length] == rounds[-length:]:
        times += 1
    return times


async def _tell_once(host: Host, about: str, text: str) -> None:
    if not any(aside.about == about for aside in of_run(host, Aside)):
        await host.append(Aside(about=about, text=text))
