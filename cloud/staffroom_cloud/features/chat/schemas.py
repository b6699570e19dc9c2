from datetime import datetime
from typing import Self
from uuid import UUID

from pydantic import Field, model_validator

from staffroom_cloud.features.runs.schemas import RunOut
from staffroom_cloud.kit.paging import Page
from staffroom_cloud.kit.schemas import In, Out
from staffroom_shared.agent.inspection import Part
from staffroom_shared.wire.timeline import Line
from staffroom_shared.wire.transcript import MAX_ATTACHMENTS, MAX_MESSAGE_CHARS


class NewConversation(In):
    agent_id: UUID


class ConversationOut(Out):
    id: UUID
    agent_id: UUID
    agent_name: str
    title: str
    updated_at: datetime


class NewMessage(In):
    text: str = Field(default="", max_length=MAX_MESSAGE_CHARS)
    attachment_ids: list[UUID] = Field(default=[], max_length=MAX_ATTACHMENTS)
    """Of files uploaded to this conversation."""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.text.strip() and not self.attachment_ids:
            raise ValueError("write a message or attach a file")
        return self


class Accepted(Out):
    id: UUID
    """Of the message, and of its run."""


class Messages(Page[Line]):
    """The latest lines, oldest first. The cursor leads to earlier ones."""

    runs: list[RunOut]


class Context(Out):
    """What the next request will begin with. It is the last request, and the reply to it."""

    parts: list[Part]
    messages_left_out: int
    """Earlier ones that a summary or a fresh start stands in for."""
    measured_tokens: int | None
    """The size of the last request, as the provider counted it."""
