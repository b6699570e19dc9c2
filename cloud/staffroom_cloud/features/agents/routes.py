from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query
from sqlalchemy import ColumnElement, select

from staffroom_cloud.features.agents import access, service
from staffroom_cloud.features.agents.profile import policy_of
from staffroom_cloud.features.agents.schemas import AgentChange, AgentOut, AgentWithKey, DeviceOut, NewAgent
from staffroom_cloud.features.agents.tables import Agent, Device, HostKind
from staffroom_cloud.features.identity.access import Member
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Person, Tenant
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import NotFound
from staffroom_cloud.kit.http import PublicUrl, RequestDb
from staffroom_cloud.kit.paging import Page, Paged, Paging
from staffroom_cloud.kit.tables import now
from staffroom_shared.agent.gate import level_for
from staffroom_shared.wire.pairing import pairing_link
from staffroom_shared.wire.policy import Risk

router = APIRouter(prefix="/agents", tags=["agents"])


@router.get("")
async def list_agents(
    me: Member, db: RequestDb, paging: Paged, host: Annotated[list[HostKind] | None, Query()] = None
) -> Page[AgentOut]:
    return await _page(db, me, paging, Agent.host.in_(host or HostKind), paging.matches(Agent.name, Agent.job))


@router.post("")
async def hire_agent(body: NewAgent, me: Member, db: RequestDb, url: PublicUrl) -> AgentWithKey:
    agent = await service.hire(db, me, body)
    if agent.host == HostKind.CLOUD:
        return AgentWithKey.of(await get_agent(agent.id, me, db), api_key=None, pairing_link=None)
    return await issue_key(agent.id, me, db, url)


@router.get("/{agent_id}")
async def get_agent(agent_id: UUID, me: Member, db: RequestDb) -> AgentOut:
    for agent in (await _page(db, me, Paging(), Agent.id == agent_id)).items:
        return agent
    raise NotFound("employee")


@router.patch("/{agent_id}")
async def change_agent(agent_id: UUID, body: AgentChange, me: Member, db: RequestDb) -> AgentOut:
    await service.change(db, me, agent_id, body)
    return await get_agent(agent_id, me, db)


@router.post("/{agent_id}/key")
async def issue_key(agent_id: UUID, me: Member, db: RequestDb, url: PublicUrl) -> AgentWithKey:
    """Replaces the agent's key."""
    agent = await access.manage(db, me, agent_id)
    key = await service.issue_key(db, me, agent)
    link = pairing_link(url, key) if agent.host == HostKind.DESKTOP else None
    return AgentWithKey.of(await get_agent(agent_id, me, db), api_key=key, pairing_link=link)


@router.delete("/{agent_id}/key", status_code=204)
async def revoke_key(agent_id: UUID, me: Member, db: RequestDb) -> None:
    await service.revoke_key(db, me, await access.manage(db, me, agent_id))


async def _page(db: Db, me: Person, paging: Paging, *conditions: ColumnElement[bool]) -> Page[AgentOut]:
    tenant = await db.get_one(Tenant, db.tenant_id)
    query = (
        select(Agent, Device, name_of(Agent.owner_id), access.managed_by(me))
        .outerjoin(Device, Device.agent_id == Agent.id)
        .where(access.visible_to(me), *conditions)
    )
    rows, cursor = await paging.fetch(db, query, Agent.name, Agent.id)
    return Page(items=[_out(tenant, *row) for row in rows], next_cursor=cursor)


def _out(tenant: Tenant, agent: Agent, device: Device | None, owner_name: str, can_manage: bool) -> AgentOut:
    policy = policy_of(agent, tenant)
    return AgentOut.of(
        agent,
        owner_name=owner_name,
        can_manage=can_manage,
        levels={risk: level_for(policy, [risk]) for risk in Risk},
        device=device and DeviceOut.of(device, online=bool(device.online_until and device.online_until > now())),
    )
