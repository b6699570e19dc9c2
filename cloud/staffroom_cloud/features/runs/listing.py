from uuid import UUID

from sqlalchemy import ColumnElement, Text, and_, case, func, literal, literal_column, select, true

from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.conversations.tables import UNFINISHED, Conversation, Run, RunStatus
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.runs.access import visible_to
from staffroom_cloud.features.runs.schemas import RunOut
from staffroom_cloud.features.usage.tables import ModelCall
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import NotFound
from staffroom_cloud.kit.paging import Page, Paging

_LAPSED = and_(Run.status == literal_column("'running'"), Run.lease_until < func.now())
STATUS = case((_LAPSED, literal_column("'queued'", Text)), else_=Run.status)
"""As people see it: a run whose device has let its lease lapse is queued again."""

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
    select(Run, Agent.name, name_of(Run.requester_id), STATUS, _SPENT)
    .select_from(Run)
    .join(Agent, Agent.id == Run.agent_id)
    .join(_SPENT, true())
)


def spelled_out(value: str) -> ColumnElement[str]:
    """Postgres uses a partial index only for a value that is in the statement itself."""
    return literal(str(value), Text, literal_execute=True)


def with_status(*statuses: RunStatus) -> ColumnElement[bool]:
    if {RunStatus.QUEUED, RunStatus.RUNNING, RunStatus.WAITING}.issuperset(statuses):
        return and_(UNFINISHED, STATUS.in_(statuses))
    return and_(~UNFINISHED, Run.status.in_([spelled_out(status) for status in statuses]))


async def page_of_runs(db: Db, me: Person, paging: Paging, *conditions: ColumnElement[bool]) -> Page[RunOut]:
    own = select(Conversation.id).where(
        Conversation.id == Run.conversation_id, Conversation.peer_id == me.id, ~Conversation.deleted
    )
    query = _RUNS.add_columns(own.scalar_subquery()).where(visible_to(me), *conditions)
    rows, cursor = await paging.fetch(db, query, Run.created_at, Run.id, descending=True)
    items = [
        RunOut.of(
            run,
            agent_name=agent_name,
            requester_name=requester_name,
            conversation_id=conversation_id,
            status=status,
            **dict(zip(_SPENT.c.keys(), spent, strict=True)),
        )
        for run, agent_name, requester_name, status, *spent, conversation_id in rows
    ]
    return Page(items=items, next_cursor=cursor)


async def one_run(db: Db, me: Person, run_id: UUID) -> RunOut:
    for run in (await page_of_runs(db, me, Paging(), Run.id == run_id)).items:
        return run
    raise NotFound("run")
