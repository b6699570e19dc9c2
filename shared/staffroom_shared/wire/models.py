"""What a conversation can learn about the company's models."""

from uuid import UUID

from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.errand import Errand


class ModelCard(Wire):
    id: UUID
    name: str
    room: int
    """The most tokens that a request to it may have."""


class ModelChoice(Wire):
    models: list[ModelCard]
    """Those that can chat."""
    primary_id: UUID | None
    """The one that the agent uses unless the conversation chose another."""
    calls_today: int
    tokens_today: int


class ListModels(Errand[ModelChoice]):
    pass
