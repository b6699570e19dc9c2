from uuid import UUID

from fastapi import APIRouter
from sqlalchemy import ColumnElement, func, or_, select, true

from staffroom_cloud.features.agents import access as agents
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.conversations.tables import Run, RunStatus
from staffroom_cloud.features.identity.access import Member
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.runs.schemas import RunOut
from staffroom_cloud.features.usage.tables import ModelCall
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import NotFound
from staffroom_cloud.kit.http import RequestDb
from staffroom_cloud.kit.paging import Page, Paged, Paging
from staffroom_cloud.kit.tables import now

router = APIRouter(prefix="/runs", tags=["runs"])

_SPENT = (
    select(
        func.count().label("model_calls"),
        func.coalesce(func.sum(ModelCall.input_tokens), 0).label("input_tokens"),
        func.coalesce(func.sum(ModelCall.cached_tokens), 0).label("cached_tokens"),
        func.coalesce(func.sum(ModelCall.output_tokens), 0).label("output_tokens"),
        func.coalesce(func.bool_or(ModelCall.estimated), False).label("estimated"),
        func.sum(ModelCall.cost).label("cost"),
    )
    .where(ModelCall.run_id == Run.id)
    .lateral()
)
_RUNS = (
    select(Run, Agent.name, name_of(Run.requester_id), _SPENT)
    .select_from(Run)
    .join(Agent, Agent.id == Run.agent_id)
    .join(_SPENT, true())
)


@router.get("")
async def list_runs(me: Member, db: RequestDb, paging: Paged, agent_id: UUID | None = None) -> Page[RunOut]:
    """Newest first: the caller's own, and those of the agents that they manage. A run shows no words."""
    of_agent = Run.agent_id == agent_id if agent_id else true()
    return await page_of_runs(db, me, paging, of_agent, paging.matches(Agent.name, name_of(Run.requester_id)))


@router.get("/{run_id}")
async def get_run(run_id: UUID, me: Member, db: RequestDb) -> RunOut:
    for run in (await page_of_runs(db, me, Paging(), Run.id == run_id)).items:
        return run
    raise NotFound("run")


async def page_of_runs(db: Db, me: Person, paging: Paging, *conditions: ColumnElement[bool]) -> Page[RunOut]:
    query = _RUNS.where(or_(Run.requester_id == me.id, agents.managed_by(me)), *conditions)
    rows, cursor = await paging.fetch(db, query, Run.created_at, Run.id, descending=True)
    items = [
        RunOut.of(
            run,
            agent_name=agent_name,
            requester_name=requester_name,
            conversation_id=run.conversation_id if run.audience_id == me.id else None,
            status=_status(run),
            **dict(zip(_SPENT.c.keys(), spent, strict=True)),
        )
        for run, agent_name, requester_name, *spent in rows
    ]
    return Page(items=items, next_cursor=cursor)


def _status(run: Run) -> RunStatus:
    lapsed = run.status == RunStatus.RUNNING and run.lease_until and run.lease_until < now()
    return RunStatus.QUEUED if lapsed else run.status
