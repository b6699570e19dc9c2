from typing import Annotated, Literal
from uuid import UUID

from fastapi import APIRouter, Query

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.audit.schemas import Moment
from staffroom_cloud.features.audit.search import EARLIEST, LATEST, Filter
from staffroom_cloud.features.identity.access import Member
from staffroom_cloud.features.oversight import dashboard, replay, timeline
from staffroom_cloud.features.oversight.flags import State
from staffroom_cloud.features.oversight.schemas import Dashboard, Happening, Replay
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.paging import Page, Paged

router = APIRouter(tags=["oversight"])


@router.get("/dashboard")
async def get_dashboard(
    me: Member, db: RequestDb, paging: Paged, show: Literal[State, "flagged"] | None = None
) -> Dashboard:
    """The employees that the caller manages, those that need attention first."""
    return await dashboard.dashboard(db, me, paging, show)


@router.get("/agents/{agent_id}/activity")
async def list_activity(
    agent_id: UUID,
    me: Member,
    db: RequestDb,
    paging: Paged,
    *,
    of_type: Annotated[timeline.Type | None, Query(alias="type")] = None,
    since: Moment | None = None,
    until: Moment | None = None,
) -> Page[Happening]:
    """Newest first, for those who manage the agent. It holds none of what people wrote."""
    agent = await agents.manage(db, me, agent_id)
    actions = timeline.actions_of(of_type)
    wanted = Filter(actions, subjects={"agent_id": [agent.id]}, since=since or EARLIEST, until=until or LATEST)
    return await timeline.happenings(db, wanted, paging)


@router.get("/runs/{run_id}/replay")
async def replay_run(run_id: UUID, me: Member, db: RequestDb) -> Replay:
    """With words for the run's audience, and as an outline for anyone else who may see the run."""
    return await replay.replay(db, me, run_id)
