"""A chain of runs, folded into one node for each task."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Literal, NamedTuple
from uuid import UUID

from sqlalchemy import case, func, select, true

from staffroom_cloud.features.agents.access import visible_to
from staffroom_cloud.features.agents.tables import Agent
from staffroom_cloud.features.conversations import transcript
from staffroom_cloud.features.conversations.tables import EntryRow, Run, RunStatus
from staffroom_cloud.features.delegation.schemas import DelegationNode, DelegationTree, TaskWords
from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.runs.tables import Task
from staffroom_cloud.features.usage.tables import ModelCall
from staffroom_cloud.kit.db import Db
from staffroom_shared.wire.transcript import Said

_SPENT = (
    select(func.coalesce(func.sum(ModelCall.input_tokens + ModelCall.output_tokens), 0), func.sum(ModelCall.cost))
    .where(ModelCall.run_id == Run.id)
    .lateral()
)


class _Link(NamedTuple):
    run: Run
    agent_name: str | None
    tokens: int
    cost: Decimal | None


async def tree_of(db: Db, viewer: Person, run: Run) -> DelegationTree:
    origin_id = run.origin_id or run.id
    tasks = {task.id: task for task in await db.scalars(select(Task).where(Task.origin_id == origin_id))}
    if not tasks:
        return DelegationTree(nodes=[], tokens=0, cost=None)
    query = (
        select(Run, case((visible_to(viewer), Agent.name)), _SPENT)
        .select_from(Run)
        .join(Agent, Agent.id == Run.agent_id)
    )
    query = query.join(_SPENT, true()).where((Run.id == origin_id) | (Run.origin_id == origin_id))
    chain = [_Link(*row) for row in await db.execute(query.order_by(Run.created_at))]
    node_of = _node_ids(chain, tasks.values())
    nodes: defaultdict[UUID, list[_Link]] = defaultdict(list)
    for link in chain:
        nodes[node_of[link.run.id]].append(link)
    waiting = {node_of.get(task.asking_run_id) for task in tasks.values() if task.ended_at is None}
    words = await _words(db, [tasks[key] for key in tasks if nodes[key][0].run.requester_id == viewer.id])
    folded = [
        DelegationNode(
            id=key,
            parent_id=node_of.get(links[0].run.parent_id),
            run_ids=[link.run.id for link in links],
            agent_name=links[0].agent_name,
            state=_state(links, tasks.get(key), waiting=key in waiting),
            tokens=sum(link.tokens for link in links),
            cost=_cost(links),
            words=words.get(key),
            exchange_id=tasks[key].exchange_id if key in words and links[0].run.audience_id == viewer.id else None,
            created_at=links[0].run.created_at,
        )
        for key, links in nodes.items()
    ]
    return DelegationTree(nodes=folded, tokens=sum(link.tokens for link in chain), cost=_cost(chain))


def _node_ids(chain: Sequence[_Link], tasks: Iterable[Task]) -> dict[UUID | None, UUID]:
    """By run. One that an answer woke goes on with the work of the run that asked."""
    askers = {task.answer_id: task.asking_run_id for task in tasks}
    nodes: dict[UUID | None, UUID] = {}
    for run, *_ in chain:
        nodes[run.id] = run.reply_to or nodes.get(askers.get(run.id), run.id)
    return nodes


def _state(links: Sequence[_Link], task: Task | None, *, waiting: bool) -> RunStatus | Literal["delegated"]:
    if unfinished := [link.run.status for link in links if link.run.ended_at is None]:
        return unfinished[0]
    return "delegated" if waiting else (task and task.outcome) or links[-1].run.status


def _cost(links: Sequence[_Link]) -> float | None:
    priced = [link.cost for link in links if link.cost is not None]
    return float(sum(priced)) if priced else None


async def _words(db: Db, tasks: Sequence[Task]) -> dict[UUID, TaskWords]:
    ids = [key for task in tasks for key in (task.id, task.answer_id)]
    entries = await transcript.where(db, EntryRow.run_id.in_(ids), EntryRow.kind == "said")
    said = {entry.run_id: entry.body for entry in entries if entry.body.kind == "said"}
    return {task.id: _exchanged(said[task.id], said.get(task.answer_id)) for task in tasks if task.id in said}


def _exchanged(request: Said, answer: Said | None) -> TaskWords:
    files = [*request.attachments, *(answer.attachments if answer else ())]
    return TaskWords(request=request.text, answer=answer.text if answer else None, files=[file.name for file in files])
