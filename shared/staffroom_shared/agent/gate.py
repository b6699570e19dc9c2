"""The one decision that every tool call passes, on either host."""

from collections.abc import Iterable

from staffroom_shared.files.paths import is_instruction_file
from staffroom_shared.wire.policy import Level, Policy, Risk

DEFAULT_LEVELS = {Risk.READ: Level.LOG, Risk.WRITE: Level.LOG, Risk.DELETE: Level.ASK, Risk.INSTRUCT: Level.ASK}


def risks_of(declared: Risk, paths: Iterable[str]) -> list[Risk]:
    """The tool's own class first, then any that its arguments add."""
    if declared is not Risk.READ and any(map(is_instruction_file, paths)):
        return [declared, Risk.INSTRUCT]
    return [declared]


def level_for(policy: Policy, risks: Iterable[Risk], *, guest: bool = False) -> Level:
    """The strictest of all that apply. A guest on someone else's laptop asks for everything."""
    levels = [Level.ASK if guest else Level.LOG]
    for risk in risks:
        levels += [policy.autonomy.get(risk, DEFAULT_LEVELS[risk]), policy.floor.get(risk, Level.LOG)]
    return max(levels)
