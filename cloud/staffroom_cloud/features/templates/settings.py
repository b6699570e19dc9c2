"""The settings that travel with an employee, and how far they may be believed."""

from typing import get_args

from staffroom_cloud.features.agents.schemas import AgentChange
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.templates.schemas import Limit, RaisedLimit
from staffroom_shared.agent.gate import DEFAULT_LEVELS
from staffroom_shared.wire.policy import Level, Risk

PORTABLE = (
    "name",
    "job",
    "autonomy",
    "tool_autonomy",
    "daily_rollover",
    "idle_rollover_minutes",
    "max_tool_rounds",
    "max_llm_calls_per_day",
    "max_tokens_per_day",
    "max_tokens_per_month",
    "max_cost_per_day",
    "max_cost_per_month",
)
MODELS = ("model_id", "fallback_model_id", "background_model_id")
"""These mean something only in the same company."""

_A_NEW_EMPLOYEE = AgentChange()


def of(agent: Agent, names: tuple[str, ...]) -> AgentChange:
    return AgentChange(**{name: getattr(agent, name) for name in names})


def freer(wanted: AgentChange) -> dict[Risk, Level]:
    return {risk: level for risk, level in wanted.autonomy.items() if level < DEFAULT_LEVELS[risk]}


def raised(wanted: AgentChange, person: Person) -> list[RaisedLimit]:
    """A new employee has no limit on tokens, so nothing can raise that."""
    return [
        RaisedLimit(name=name, value=value, allowed=person.is_admin or name == "max_tool_rounds")
        for name in get_args(Limit)
        if (value := getattr(wanted, name)) > getattr(_A_NEW_EMPLOYEE, name)
    ]


def granted(wanted: AgentChange, person: Person, *, loosen: bool) -> AgentChange:
    """Whatever is stricter than a new employee's is always kept."""
    withheld = {limit.name for limit in raised(wanted, person) if not (loosen and limit.allowed)}
    kept = wanted.model_dump(include=wanted.model_fields_set - withheld - {"name", "job"})
    autonomy = {risk: level for risk, level in wanted.autonomy.items() if loosen or risk not in freer(wanted)}
    # Nobody is shown a freer level for a single tool before they agree, so none is taken.
    tools = {name: level for name, level in wanted.tool_autonomy.items() if level >= Level.ASK}
    return AgentChange(**kept | {"autonomy": autonomy, "tool_autonomy": tools})
