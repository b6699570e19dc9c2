from uuid import UUID

from fastapi import APIRouter
from sqlalchemy import select

from staffroom_cloud.features.agents.access import managed_by
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.features.delegation.schemas import DelegationTree
from staffroom_cloud.features.delegation.tree import tree_of
from staffroom_cloud.features.identity.access import Member
from staffroom_cloud.kit.errors import found
from staffroom_cloud.kit.http import RequestDb

router = APIRouter(tags=["delegation"])


@router.get("/runs/{run_id}/delegation")
async def get_delegation(run_id: UUID, me: Member, db: RequestDb) -> DelegationTree:
    """The whole chain that the run is part of."""
    query = select(Run).join(Agent, Agent.id == Run.agent_id).where(Run.id == run_id)
    run = found(await db.scalar(query.where((Run.requester_id == me.id) | managed_by(me))), "run")
    return await tree_of(db, me, run)
