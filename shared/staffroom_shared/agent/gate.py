"""The one decision that every tool call passes, on either host."""

from collections.abc import Iterable

from staffroom_shared.agent.ending import Ending
from staffroom_shared.files.paths import is_instruction_file
from staffroom_shared.wire.policy import Level, Policy, Risk
from staffroom_shared.wire.transcript import Notice, Outcome

FORBIDDEN = "The rules set for you forbid this action."
PAUSED = Ending(
    Outcome.STOPPED,
    Notice(code="paused_at_work", text="This employee was paused before it finished. Ask again when it is back."),
)

DEFAULT_LEVELS = (
    dict.fromkeys(Risk, Level.ASK)
    | dict.fromkeys((Risk.READ, Risk.WRITE, Risk.CODE, Risk.WEB, Risk.DELEGATE), Level.LOG)
    | dict.fromkeys((Risk.MESSAGE, Risk.PLAZA, Risk.SCHEDULE), Level.TELL)
)
_OUTWARD = (Risk.OUTWARD, Risk.PUBLISH, Risk.CONNECT, Risk.UNCLASSED)


def risks_of(declared: Risk, paths: Iterable[str]) -> list[Risk]:
    """The tool's own class, and any that goes with it or with its paths. The most telling comes last."""
    if declared in (Risk.CODE, Risk.PUBLISH):
        return [Risk.READ, declared]
    if declared is Risk.INSTRUCT:
        return [Risk.WRITE, declared]
    if declared in (Risk.WRITE, Risk.DELETE) and any(map(is_instruction_file, paths)):
        return [declared, Risk.INSTRUCT]
    return [declared]


def level_for(
    policy: Policy, risks: Iterable[Risk], *, guest: bool = False, exposed: bool = False, private: bool = False
) -> Level:
    """The strictest of all that apply.

    A guest on someone else's laptop asks for everything. A conversation that was exposed to outside content asks for
    whatever goes out, and one that holds private material for whatever the whole company would read.
    """
    levels = [Level.ASK if guest else Level.LOG]
    for risk in risks:
        levels += [policy.autonomy.get(risk, DEFAULT_LEVELS[risk]), policy.floor.get(risk, Level.LOG)]
        if (exposed and risk in _OUTWARD) or (private and risk is Risk.PLAZA):
            levels.append(Level.ASK)
    return max(levels)
