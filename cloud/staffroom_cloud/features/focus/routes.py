from uuid import UUID

from fastapi import APIRouter

from staffroom_cloud.features.agents.access import open_agent
from staffroom_cloud.features.focus import service
from staffroom_cloud.features.focus.schemas import Checklists, FocusTick, NewFocusItem
from staffroom_cloud.features.identity.access import Member
from staffroom_cloud.kit.http import RequestDb

router = APIRouter(prefix="/agents/{agent_id}/focus", tags=["focus"])


@router.get("")
async def get_focus(agent_id: UUID, me: Member, db: RequestDb) -> Checklists:
    agent, manages = await open_agent(db, me, agent_id)
    return Checklists(items=await service.checklists(db, me, agent, manages=manages))


@router.post("", status_code=204)
async def add_focus_item(agent_id: UUID, body: NewFocusItem, me: Member, db: RequestDb) -> None:
    agent, _ = await open_agent(db, me, agent_id)
    await service.add(db, me, agent, body)


@router.patch("", status_code=204)
async def tick_focus_item(agent_id: UUID, body: FocusTick, me: Member, db: RequestDb) -> None:
    agent, _ = await open_agent(db, me, agent_id)
    await service.tick(db, me, agent, body)
