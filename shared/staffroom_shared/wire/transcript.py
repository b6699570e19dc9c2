"""The rows of a conversation. They are the only state that a run has, on either host."""

from enum import StrEnum
from typing import Annotated, Any, Literal
from uuid import UUID, uuid4

from pydantic import AwareDatetime, Field, TypeAdapter

from staffroom_shared.wire.access import Reach, Scope
from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.policy import Level, Risk, Rule

MAX_MESSAGE_CHARS = 200_000
MAX_ATTACHMENTS = 20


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


class Attachment(Wire):
    """A file as it was when it was sent, whatever becomes of it in the workspace."""

    id: UUID
    name: str
    size: int


class Reasoning(Wire):
    """What a provider wants back with the reply that it belongs to. No other provider is sent it."""

    origin: str
    state: dict[str, Any]


class Briefed(Wire):
    """The system prompt in named sections: all of it, or the sections that changed since."""

    kind: Literal["briefed"] = "briefed"
    sections: dict[str, str]
    snapshot: bool


Command = Literal["new", "stop", "compact", "model", "status"]


class Cause(StrEnum):
    """What started a run."""

    CHAT = "chat"
    API = "api"
    TRIGGER = "trigger"
    HEARTBEAT = "heartbeat"
    DELEGATION = "delegation"
    GROUP = "group"


class Occasion(Wire):
    """What a host needs to know about a message, beyond its words."""

    cause: Cause = Cause.CHAT
    outside: bool = False
    """Whether people outside the company could have written it, or shaped the agent that did."""
    public: bool = False
    """Whether all that its run can see is open to the whole company."""
    model_id: UUID | None = None
    """For this run alone."""
    remind: bool = False
    """Whether the words are for the person, as they stand. No model is asked."""
    task_id: UUID | None = None
    """The task between two agents that it sets or answers. A colleague wrote it, whatever the cause."""

    @property
    def typed(self) -> bool:
        """Whether a person wrote it to this agent, so that it can be a command."""
        return self.cause in (Cause.CHAT, Cause.API) and self.task_id is None


class Said(Wire):
    """A message to the agent. Each one starts a run, and the two share an id."""

    kind: Literal["said"] = "said"
    text: str
    sender_name: str
    local_time: str
    command: Command | None = None
    """Set if a person meant it for Staffroom and not for the model."""
    attachments: tuple[Attachment, ...] = ()
    occasion: Occasion = Occasion()


class Aside(Wire):
    """What Staffroom itself tells the model, between messages."""

    kind: Literal["aside"] = "aside"
    about: str
    text: str
    stored: dict[str, str] = {}
    """As in `ToolResult`."""


class Chose(Wire):
    """The conversation's own choice of model."""

    kind: Literal["chose"] = "chose"
    model_id: UUID | None


class Compacted(Wire):
    """From here on, requests are made from this and from the entries since `start`. All others stay stored."""

    kind: Literal["compacted"] = "compacted"
    how: Literal["pruned", "summarised", "abridged", "afresh"]
    """Abridged stands in for a summary that the model could not write."""
    start: UUID
    """The run of the oldest message that is kept word for word."""
    sections: dict[str, str]
    """A new snapshot of the system prompt."""
    dropped: UUID | None = None
    """The last reply since `start` that is left out, as happens in a long run."""
    clipped: dict[UUID, int] = {}
    """How many characters of a result are left, by call."""
    summary: str = ""
    rules: tuple[str, ...] = ()
    """What people laid down in the messages that are left out, in their own words."""
    noted: dict[str, str] = {}
    """What this compaction added to a daily note, by its path."""
    exposed: bool = False
    seen: dict[str, str] = {}
    model_id: UUID | None = None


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
    """The most telling of `risks`."""
    risks: tuple[Risk, ...] = ()
    rule: Rule | None = None
    reach: Reach = Reach()
    summary: str
    arguments: dict[str, object]
    preview: str
    """A unified diff, or the start of the file that would go."""
    personal: bool
    """Whether the call touches only the requester's own data, which they may approve themselves."""
    discloses: bool = False
    """Whether it would show private material to others, which only the requester can allow."""
    fingerprint: str
    expires_at: AwareDatetime

    @property
    def scopes(self) -> list[Scope]:
        """The ways in which it can be allowed for good."""
        if not (self.rule and self.rule.can_be_waived):
            return []
        return ["exact", "folder"] if self.reach.folders else ["exact"]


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
    rule: Rule | None = None
    seen: dict[str, str] = {}
    """The version of each file that the model now knows, by path."""
    stored: dict[str, str] = {}
    """The files that Staffroom itself saved for this entry, with their versions. They go when it is deleted."""
    images: tuple[Image, ...] = ()
    attachments: tuple[Attachment, ...] = ()
    outside: bool = False
    """Whether people outside the company could have written the text."""


EXPOSED = ToolResult(call_id=UUID(int=0), tool="unknown", arguments_hash="", status="done", text="", outside=True)
"""The result of no call, so nobody is shown it. It marks a conversation that outside content has shaped."""


class Notice(Wire):
    """Shown to people and never to the model. An interface may translate it by its code."""

    kind: Literal["notice"] = "notice"
    code: str
    text: str
    values: dict[str, str] = {}
    """The particulars, for a translation to use."""
    routine: bool = False
    """Whether it only informs: nothing failed or was left undone."""


WorkerStep = Replied | Started | ToolResult | Aside | Compacted


class Delegated(Wire):
    """A step of the temporary worker that a call started."""

    kind: Literal["delegated"] = "delegated"
    call_id: UUID
    step: Annotated[WorkerStep, Field(discriminator="kind")]


Body = Annotated[
    Briefed | Said | Chose | Asked | Decided | Notice | Delegated | WorkerStep, Field(discriminator="kind")
]
BODY: TypeAdapter[Body] = TypeAdapter(Body)


class Entry(Wire):
    seq: int
    run_id: UUID
    at: AwareDatetime
    body: Body
