"""An agent and its rules, as a host needs to know them."""

from uuid import UUID

from sqlalchemy import bindparam, select

from staffroom_cloud.features.agents.rules import CompanyRules
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.identity.tables import Tenant
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict
from staffroom_shared.wire.policy import Policy, Profile

_GOVERNED = (
    select(Agent, Tenant)
    .join_from(Agent, Tenant, Tenant.tenant_id == Agent.tenant_id)
    .where(Agent.id == bindparam("agent"))
)


def is_paused(agent: Agent, tenant: Tenant) -> bool:
    return tenant.paused or agent.paused is not None


def refuse_if_paused(agent: Agent, tenant: Tenant) -> None:
    if is_paused(agent, tenant):
        raise Conflict("agent_paused", f"{agent.name} is paused. Try again when it is back at work.")


def policy_of(agent: Agent, tenant: Tenant) -> Policy:
    rules = CompanyRules.of(tenant)
    return Policy(
        floor=tenant.floor,
        tool_floor=rules.tool_floor,
        needs_manager=rules.needs_manager,
        autonomy=agent.autonomy,
        tool_autonomy=agent.tool_autonomy,
        paused=is_paused(agent, tenant),
    )


async def current_policy(db: Db, agent_id: UUID) -> Policy:
    return policy_of(*(await db.execute(_GOVERNED, {"agent": agent_id})).one())


def profile_of(agent: Agent, tenant: Tenant) -> Profile:
    return Profile(
        name=agent.name,
        company=tenant.name,
        about=tenant.profile,
        instructions=CompanyRules.of(tenant).text,
        job=agent.job,
        max_tool_rounds=agent.max_tool_rounds,
        daily_rollover=agent.daily_rollover,
        idle_rollover_minutes=agent.idle_rollover_minutes,
        policy=policy_of(agent, tenant),
    )
