"""The one decision that every tool call passes, on either host."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import get_args
from uuid import UUID

from staffroom_shared.agent.ending import Ending
from staffroom_shared.files.paths import is_instruction_file
from staffroom_shared.wire.access import REQUEST_ACCESS
from staffroom_shared.wire.policy import Level, Policy, Risk, Rule, Source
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
FOR_OWNERS = {Risk.INSTRUCT, Risk.CONNECT, Risk.UNCLASSED}
"""These are never a requester's own to approve."""

_OUTWARD = (Risk.OUTWARD, Risk.PUBLISH, Risk.CONNECT, Risk.UNCLASSED)
_SOURCES = get_args(Source)


@dataclass(frozen=True)
class Situation:
    """All that the gate knows of a call."""

    risks: Sequence[Risk]
    tool: str = ""
    tool_risk: Risk | None = None
    """The class that the tool declares."""
    guest: bool = False
    """On a laptop, for someone other than its owner."""
    exposed: bool = False
    discloses: bool = False
    """Whether it would put private material before other people."""
    permission_id: UUID | None = None
    """A standing permission that matches the call."""


def risks_of(declared: Risk, paths: Iterable[str]) -> list[Risk]:
    """The tool's own class, and any that goes with it or with its paths. The most telling comes last."""
    if declared in (Risk.CODE, Risk.PUBLISH):
        return [Risk.READ, declared]
    if declared is Risk.INSTRUCT:
        return [Risk.WRITE, declared]
    if declared in (Risk.WRITE, Risk.DELETE) and any(map(is_instruction_file, paths)):
        return [declared, Risk.INSTRUCT]
    return [declared]


def decide(policy: Policy, call: Situation) -> Rule:
    """The strictest rule that applies, unless a standing permission waives it."""
    rule = rules_for(policy, call)[0]
    if call.permission_id and rule.can_be_waived:
        return Rule(level=Level.TELL, source="permission", permission_id=call.permission_id)
    return rule


def rules_for(policy: Policy, call: Situation) -> list[Rule]:
    """All that apply, the deciding one first."""
    rules = [*_about_the_call(policy, call), *(rule for risk in call.risks for rule in _about(risk, policy, call))]
    return sorted(dict.fromkeys(rules), key=lambda rule: (rule.level, _SOURCES.index(rule.source)))[::-1]


def level_for(policy: Policy, risks: Sequence[Risk], *, guest: bool = False) -> Level:
    """For these classes as such, whatever the tool, and whether or not the agent is paused."""
    return next(rule.level for rule in rules_for(policy, Situation(risks, guest=guest)) if rule.source != "paused")


def _about_the_call(policy: Policy, call: Situation) -> Iterator[Rule]:
    if policy.paused:
        yield Rule(level=Level.NEVER, source="paused")
    if call.guest:
        yield Rule(level=Level.ASK, source="guest")
    if call.discloses:
        yield Rule(level=Level.ASK, source="private")
    if call.tool == REQUEST_ACCESS:
        yield Rule(level=Level.ASK, source="access")
    if (floor := policy.tool_floor.get(call.tool, Level.LOG)) > Level.LOG:
        yield Rule(level=floor, source="tool_floor")


def _about(risk: Risk, policy: Policy, call: Situation) -> Iterator[Rule]:
    if risk == call.tool_risk and call.tool in policy.tool_autonomy:
        yield Rule(level=policy.tool_autonomy[call.tool], source="tool")
    elif risk in policy.autonomy:
        yield Rule(level=policy.autonomy[risk], source="class", risk=risk)
    else:
        yield Rule(level=DEFAULT_LEVELS[risk], source="default", risk=risk)
    if (floor := policy.floor.get(risk, Level.LOG)) > Level.LOG:
        yield Rule(level=floor, source="floor", risk=risk)
    if risk in policy.needs_manager:
        yield Rule(level=Level.ASK, source="manager", risk=risk)
    if call.exposed and risk in _OUTWARD:
        yield Rule(level=Level.ASK, source="outside", risk=risk)
