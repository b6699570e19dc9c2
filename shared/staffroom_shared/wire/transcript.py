"""The rows of a conversation. They are the only state that a run has, on either host."""

from enum import StrEnum
from typing import Annotated, Any, Literal
from uuid import UUID, uuid4

from pydantic import AwareDatetime, Field, TypeAdapter

from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.policy import Level, Risk

MAX_MESSAGE_CHARS = 200_000


class Outcome(StrEnum):
    ANSWERED = "answered"
    QUIET = "quiet"
    WAITING = "waiting"
    STOPPED = "stopped"
    OUT_OF_BUDGET = "out_of_budget"
    FAILED = "failed"


class ToolCall(Wire):
    id: UUID = Field(default_factory=uuid4)
    """Ours, because some providers number their calls from zero in every reply."""
    provider_id: str
    name: str
    arguments: str
    """As the model wrote them, which need not be valid JSON."""


class Image(Wire):
    media_type: Literal["image/png", "image/jpeg", "image/gif", "image/webp"]
    data: str
    """Base64."""


class Reasoning(Wire):
    """What a provider wants back with the reply that it belongs to. No other provider is sent it."""

    origin: str
    state: dict[str, Any]


class Briefed(Wire):
    """The system prompt in named sections: all of it, or the sections that changed since."""

    kind: Literal["briefed"] = "briefed"
    sections: dict[str, str]
    snapshot: bool


class Said(Wire):
    """A message to the agent. Each one starts a run, and the two share an id."""

    kind: Literal["said"] = "said"
    text: str
    sender_name: str
    local_time: str


class Replied(Wire):
    kind: Literal["replied"] = "replied"
    id: UUID = Field(default_factory=uuid4)
    text: str
    calls: tuple[ToolCall, ...] = ()
    saw: UUID | None = None
    """The newest message in the request. Later ones arrived while the model was writing."""
    cut_off: bool = False
    reasoning: Reasoning | None = None


class Started(Wire):
    """Written before an effect that cannot commit together with its result."""

    kind: Literal["started"] = "started"
    call_id: UUID


class Asked(Wire):
    kind: Literal["asked"] = "asked"
    call_id: UUID
    approval_id: UUID = Field(default_factory=uuid4)
    tool: str
    risk: Risk
    summary: str
    arguments: dict[str, object]
    preview: str
    """A unified diff, or the start of the file that would go."""
    personal: bool
    """Whether the call touches only the requester's own data, which they may approve themselves."""
    fingerprint: str
    expires_at: AwareDatetime


Verdict = Literal["approved", "denied", "expired"]


class Decided(Wire):
    kind: Literal["decided"] = "decided"
    approval_id: UUID
    verdict: Verdict
    by: str | None = None
    reason: str = ""


ResultStatus = Literal["done", "failed", "refused", "interrupted"]


class ToolResult(Wire):
    kind: Literal["result"] = "result"
    call_id: UUID
    tool: str
    arguments_hash: str
    status: ResultStatus
    text: str
    level: Level | None = None
    """What the gate said, if the call got that far."""
    seen: dict[str, str] = {}
    """The version of each file that the model now knows, by path."""
    images: tuple[Image, ...] = ()
    outside: bool = False
    """Whether people outside the company could have written the text."""


class Notice(Wire):
    """Shown to people and never to the model. An interface may translate it by its code."""

    kind: Literal["notice"] = "notice"
    code: str
    text: str


Body = Annotated[
    Briefed | Said | Replied | Started | Asked | Decided | ToolResult | Notice, Field(discriminator="kind")
]
BODY: TypeAdapter[Body] = TypeAdapter(Body)


class Entry(Wire):
    seq: int
    run_id: UUID
    at: AwareDatetime
    body: Body
