from uuid import UUID

from fastapi import APIRouter
from sqlalchemy import select

from staffroom_cloud.features.agents.access import managed_by
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.conversations import service as conversations
from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.features.delegation.schemas import DelegationTree, OpenTask
from staffroom_cloud.features.delegation.tree import tree_of
from staffroom_cloud.features.identity.access import Member
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.runs.tables import OPEN, Task
from staffroom_cloud.kit.errors import found
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.paging import Page

router = APIRouter(tags=["delegation"])


@router.get("/runs/{run_id}/delegation")
async def get_delegation(run_id: UUID, me: Member, db: RequestDb) -> DelegationTree:
    """The whole chain that the run is part of."""
    query = select(Run).join(Agent, Agent.id == Run.agent_id).where(Run.id == run_id)
    run = found(await db.scalar(query.where((Run.requester_id == me.id) | managed_by(me))), "run")
    return await tree_of(db, me, run)


@router.get("/conversations/{conversation_id}/tasks")
async def list_open_tasks(conversation_id: UUID, me: Member, db: RequestDb) -> Page[OpenTask]:
    """Those whose answers the chat is waiting for, oldest first."""
    chat = await conversations.open_own(db, me, conversation_id)
    query = select(Task.id, name_of(Run.agent_id)).join_from(Task, Run, Run.id == Task.id)
    rows = await db.execute(query.where(Task.home_id == chat.id, OPEN).order_by(Task.created_at))
    return Page(items=[OpenTask(id=key, agent_name=name) for key, name in rows])
