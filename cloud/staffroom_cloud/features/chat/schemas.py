from datetime import datetime
from uuid import UUID

from staffroom_cloud.features.runs.schemas import RunOut
from staffroom_cloud.kit.paging import Page
from staffroom_cloud.kit.schemas import In, Out
from staffroom_shared.wire.gateway import MessageText
from staffroom_shared.wire.timeline import Line


class NewConversation(In):
    agent_id: UUID


class ConversationOut(Out):
    id: UUID
    agent_id: UUID
    agent_name: str
    title: str
    updated_at: datetime


class NewMessage(In):
    text: MessageText


class Accepted(Out):
    id: UUID
    """Of the message, and of its run."""


class Messages(Page[Line]):
    """The latest lines, oldest first. The cursor leads to earlier ones."""

    runs: list[RunOut]
