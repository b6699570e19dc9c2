from uuid import UUID

from fastapi import APIRouter

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.agents.profile import policy_of
from staffroom_cloud.features.agents.rules import DEFAULT_INSTRUCTIONS, CompanyRules
from staffroom_cloud.features.autonomy import explaining, schemas, service
from staffroom_cloud.features.identity.access import Admin, Member
from staffroom_cloud.features.identity.tables import Tenant
from staffroom_cloud.kit.http import RequestDb
from staffroom_shared.agent import gate

router = APIRouter(tags=["autonomy"])


@router.get("/rules")
async def get_rules(_: Admin, db: RequestDb) -> schemas.RulesOut:
    tenant = await db.get_one(Tenant, db.tenant_id)
    rules = CompanyRules.of(tenant)
    return schemas.RulesOut.of(
        rules,
        floor=tenant.floor,
        instructions=rules.text,
        default_instructions=DEFAULT_INSTRUCTIONS,
        tools=await service.tools_of(db, None),
    )


@router.patch("/rules")
async def change_rules(body: schemas.RulesChange, admin: Admin, db: RequestDb) -> schemas.RulesOut:
    """`classes` and `tools` are the company's floor."""
    await service.change_company(db, admin, body)
    return await get_rules(admin, db)


@router.get("/agents/{agent_id}/autonomy")
async def get_autonomy(agent_id: UUID, me: Member, db: RequestDb) -> schemas.AutonomyOut:
    agent, _ = await agents.open_agent(db, me, agent_id)
    tenant, tools = await db.get_one(Tenant, db.tenant_id), await service.tools_of(db, agent.id)
    policy = policy_of(agent, tenant).model_copy(update={"paused": False})
    singled_out = [tool for tool in tools if tool.name in policy.tool_floor or tool.name in policy.tool_autonomy]
    return schemas.AutonomyOut.of(
        policy,
        preset=service.preset_of(agent),
        tool_levels=policy.tool_autonomy,
        tool_rules={
            tool.name: gate.decide(policy, gate.Situation(gate.risks_of(tool.risk, ()), tool.name, tool.risk))
            for tool in singled_out
        },
        instructions=CompanyRules.of(tenant).text,
        tools=tools,
    )


@router.patch("/agents/{agent_id}/autonomy")
async def change_autonomy(
    agent_id: UUID, body: schemas.AutonomyChange, me: Member, db: RequestDb
) -> schemas.AutonomyOut:
    await service.change_agent(db, me, await agents.manage(db, me, agent_id), body)
    return await get_autonomy(agent_id, me, db)


@router.post("/agents/{agent_id}/explain")
async def explain_call(agent_id: UUID, body: schemas.WhatIf, me: Member, db: RequestDb) -> schemas.Explanation:
    """Changes nothing."""
    agent, _ = await agents.open_agent(db, me, agent_id)
    return await explaining.explain(db, me, agent, body)
