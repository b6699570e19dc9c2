"""An agent and its rules, as a host needs to know them."""

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.identity.tables import Tenant
from staffroom_cloud.kit.errors import Conflict
from staffroom_shared.wire.policy import Policy, Profile


def is_paused(agent: Agent, tenant: Tenant) -> bool:
    return tenant.paused or agent.paused is not None


def refuse_if_paused(agent: Agent, tenant: Tenant) -> None:
    if is_paused(agent, tenant):
        raise Conflict("agent_paused", f"{agent.name} is paused. Try again when it is back at work.")


def policy_of(agent: Agent, tenant: Tenant) -> Policy:
    return Policy(floor=tenant.floor, autonomy=agent.autonomy, paused=is_paused(agent, tenant))


def profile_of(agent: Agent, tenant: Tenant) -> Profile:
    return Profile(
        name=agent.name,
        company=tenant.name,
        about=tenant.profile,
        job=agent.job,
        max_tool_rounds=agent.max_tool_rounds,
        daily_rollover=agent.daily_rollover,
        idle_rollover_minutes=agent.idle_rollover_minutes,
        policy=policy_of(agent, tenant),
    )
