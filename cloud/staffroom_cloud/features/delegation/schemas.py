from datetime import datetime
from typing import Literal
from uuid import UUID

from staffroom_cloud.features.conversations.tables import RunStatus
from staffroom_cloud.kit.schemas import Out


class OpenTask(Out):
    id: UUID
    agent_name: str


class TaskWords(Out):
    request: str
    answer: str | None
    files: list[str]
    """The names of those that went either way."""


class DelegationNode(Out):
    """A task, or the work that was done outside any: by the agent that began the chain, or one that it woke."""

    id: UUID
    parent_id: UUID | None
    run_ids: list[UUID]
    agent_name: str | None
    """Null if the caller may not see the agent."""
    state: RunStatus | Literal["delegated"]
    """Delegated is waiting for a colleague."""
    tokens: int
    cost: float | None
    words: TaskWords | None
    """Only for the person whom the work is for."""
    exchange_id: UUID | None
    """The conversation in which the task was done, if that is the caller's to read."""
    created_at: datetime


class DelegationTree(Out):
    nodes: list[DelegationNode]
    """Oldest first. None if the run is part of no delegation."""
    tokens: int
    cost: float | None
    """US dollars. Null if no model that was called has a price."""
