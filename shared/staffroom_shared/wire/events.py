"""What `/api/events` sends. Apart from text, an event only says what to fetch again."""

from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.transcript import Outcome


class Ready(Wire):
    type: Literal["ready"] = "ready"


class TextStreamed(Wire):
    type: Literal["text.delta"] = "text.delta"
    conversation_id: UUID
    run_id: UUID
    offset: int
    """How many characters of this reply came before. Zero starts a new reply."""
    text: str


class ConversationChanged(Wire):
    type: Literal["conversation.changed"] = "conversation.changed"
    conversation_id: UUID


class RunEnded(Wire):
    type: Literal["run.ended"] = "run.ended"
    conversation_id: UUID
    run_id: UUID
    outcome: Outcome


class ListChanged(Wire):
    type: Literal[
        "activity.changed",
        "agents.changed",
        "approvals.changed",
        "focus.changed",
        "groups.changed",
        "notices.changed",
        "pages.changed",
        "plaza.changed",
        "relationships.changed",
        "triggers.changed",
        "volumes.changed",
    ]


Event = Annotated[Ready | TextStreamed | ConversationChanged | RunEnded | ListChanged, Field(discriminator="type")]
