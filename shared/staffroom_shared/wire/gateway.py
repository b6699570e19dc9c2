"""Poll, Report and Send as any outside agent speaks them."""

from typing import Annotated, Literal
from uuid import UUID

from pydantic import AwareDatetime, Field, StringConstraints

from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.transcript import MAX_MESSAGE_CHARS, Attachment, Occasion

MAX_WAIT_SECONDS = 55
"""Under the 60 seconds after which most proxies drop a silent request."""

WITH_A_FILE = "Here is a file for you."

MessageText = Annotated[str, StringConstraints(pattern=r"\S", max_length=MAX_MESSAGE_CHARS)]


class HistoryItem(Wire):
    role: Literal["user", "assistant"]
    content: str
    sender_name: str
    created_at: AwareDatetime
    occasion: Occasion | None = None
    """Null for the agent's own words."""


class InboxMessage(Wire):
    id: UUID
    conversation_id: UUID
    sender_agent_name: str | None
    sender_user_name: str | None
    sender_user_id: UUID | None
    on_behalf_of: UUID | None = None
    """The person whom this work is for, if it is for nobody else."""
    resumes: UUID | None = None
    """If this is a colleague's answer: the message for which the colleague was asked."""
    content: str
    created_at: AwareDatetime
    local_time: str
    attachments: tuple[Attachment, ...] = ()
    occasion: Occasion = Occasion()
    exposed: bool = False
    """For a laptop that is new to the conversation: whether outside content has shaped its history."""
    history: list[HistoryItem]


class Colleague(Wire):
    name: str
    type: Literal["agent", "human"]
    role: str
    description: str
    channels: list[str]


class PollReply(Wire):
    messages: list[InboxMessage]
    relationships: list[Colleague]
    instructions: str = ""
    """The company's, for every employee."""


class Report(Wire):
    message_id: UUID | str = Field(union_mode="left_to_right")
    result: MessageText


class Send(Wire):
    target: str = Field(min_length=1, max_length=200)
    content: MessageText
    channel: str | None = None
    message_id: str | None = Field(default=None, max_length=200)
    working_on: UUID | None = None
    """The polled message that this is sent for."""


class SendFile(Send):
    name: str = Field(max_length=1000)
    content: MessageText = WITH_A_FILE


class SentToAgent(Wire):
    status: Literal["accepted"] = "accepted"
    target: str
    type: Literal["agent", "openclaw_agent"]
    message: str
    task_id: UUID
    """Its answer has this in its occasion."""


class SentToPerson(Wire):
    status: Literal["sent"] = "sent"
    target: str
    type: Literal["human"] = "human"
    channel: str


class Ok(Wire):
    status: Literal["ok"] = "ok"


class Heartbeat(Wire):
    working_on: list[UUID] = Field(default=[], max_length=1000)
    """Messages whose leases to renew."""


class HeartbeatReply(Ok):
    agent_id: UUID


class SetupGuide(Wire):
    skill_filename: str
    skill_content: str
    heartbeat_addition: str
