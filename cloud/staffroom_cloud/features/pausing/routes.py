from uuid import UUID

from fastapi import APIRouter
from sqlalchemy import select

from staffroom_cloud.features.agents import access
from staffroom_cloud.features.agents.tables import Pause
from staffroom_cloud.features.identity.access import Admin, Member
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Tenant
from staffroom_cloud.features.pausing import service
from staffroom_cloud.features.pausing.tables import Hold
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.schemas import Out

router = APIRouter(tags=["pausing"])


class AgentPause(Out):
    why: Pause | None
    by_name: str | None
    can_resume: bool


class CompanyPause(Out):
    paused: bool


@router.get("/agents/{agent_id}/pause")
async def get_agent_pause(agent_id: UUID, me: Member, db: RequestDb) -> AgentPause:
    agent, manages = await access.open_agent(db, me, agent_id)
    by_name = await db.scalar(select(name_of(Hold.by_id)).where(Hold.agent_id == agent.id, Hold.why == agent.paused))
    can_resume = manages and agent.paused is not None and not await service.obstacle(db, me, agent)
    return AgentPause(why=agent.paused, by_name=by_name, can_resume=can_resume)


@router.put("/agents/{agent_id}/pause", status_code=204)
async def pause_agent(agent_id: UUID, me: Member, db: RequestDb) -> None:
    """Stops its work at once."""
    await service.pause(db, me.id, await access.manage(db, me, agent_id), Pause.BY_HAND)


@router.delete("/agents/{agent_id}/pause", status_code=204)
async def resume_agent(agent_id: UUID, me: Member, db: RequestDb) -> None:
    await service.resume_by_hand(db, me, await access.manage(db, me, agent_id))


@router.get("/pause")
async def get_company_pause(_me: Member, db: RequestDb) -> CompanyPause:
    return CompanyPause.of(await db.get_one(Tenant, db.tenant_id))


@router.put("/pause", status_code=204)
async def pause_company(me: Admin, db: RequestDb) -> None:
    """Stops every employee's work at once."""
    await service.switch_company(db, me, paused=True)


@router.delete("/pause", status_code=204)
async def resume_company(me: Admin, db: RequestDb) -> None:
    await service.switch_company(db, me, paused=False)
