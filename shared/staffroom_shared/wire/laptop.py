"""What a laptop adds to Poll and Report, so that its runs are governed like the cloud's."""

import hashlib
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field, TypeAdapter, field_validator

from staffroom_shared.wire.access import Scope
from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.gateway import MAX_WAIT_SECONDS, InboxMessage
from staffroom_shared.wire.model import ModelRefusal, ModelReply, ModelRequest, TextDelta
from staffroom_shared.wire.policy import Profile
from staffroom_shared.wire.transcript import (
    Aside,
    Asked,
    Briefed,
    Chose,
    Compacted,
    Decided,
    Delegated,
    Notice,
    Outcome,
    Replied,
    ToolResult,
)

PROTOCOL = 1
MAX_REPORT_BYTES = 16 * 1024 * 1024
MAX_STEPS = 200
MAX_REASON_CHARS = 2000

Label = Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$")]


class Hello(Wire):
    """Makes this installation the one that speaks for the key."""

    protocol: int = PROTOCOL
    agent_id: UUID
    """Whose data the app holds. A key of any other agent is refused."""
    installation: UUID
    acknowledged: int = Field(ge=0, lt=2**63)
    issued: int = Field(ge=0, lt=2**63)
    """Its outbox holds the steps after `acknowledged`, up to this one."""
    hostname: Label
    version: Label


class Badge(Wire):
    agent_id: UUID
    owner_id: UUID
    owner_name: str
    profile: Profile
    colleagues: list[str] = []
    passed_on: list[UUID] = []
    """Its requests for approval that wait for someone other than its owner."""

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()


class OwnKey(Wire):
    key: str


class Welcome(Wire):
    protocol: int = PROTOCOL
    badge: Badge


class LaptopPoll(Wire):
    """The laptop says what it knows; the cloud answers as soon as it knows better.

    A lost answer therefore costs nothing: the next poll gets the same news.
    """

    installation: UUID
    wait: float = Field(default=0, ge=0, le=MAX_WAIT_SECONDS)
    holding: list[UUID] = Field(default=[], max_length=10_000)
    """Runs that it has stored and whose end the cloud has not yet acknowledged. Naming one renews its lease."""
    decided: list[UUID] = Field(default=[], max_length=10_000)
    """Approvals of those runs whose answers it has."""
    erased: list[UUID] = Field(default=[], max_length=10_000)
    """The erasures that it has made since its last poll."""
    badge_digest: str = ""


class LaptopNews(Wire):
    messages: list[InboxMessage] = []
    decisions: list[Decided] = []
    ended: list[UUID] = []
    """Held runs that are over in the cloud, as after Stop."""
    erasures: list[UUID] = []
    """Messages and conversations that their person deleted in the cloud."""
    badge: Badge | None = None
    """Present when it differs from the one that the laptop has."""
    badge_digest: str


class Ended(Wire):
    kind: Literal["ended"] = "ended"
    outcome: Outcome

    @field_validator("outcome")
    @classmethod
    def _is_final(cls, outcome: Outcome) -> Outcome:
        if outcome is Outcome.WAITING:
            raise ValueError("a run that waits has not ended")
        return outcome


class Erased(Wire):
    """The owner deleted the run's message in the app, so what went between colleagues for it goes too."""

    kind: Literal["erased"] = "erased"


Reported = Briefed | Aside | Chose | Compacted | Replied | Asked | ToolResult | Delegated | Notice | Ended | Erased


class Step(Wire):
    number: int = Field(ge=1, lt=2**63)
    run_id: UUID
    body: Annotated[Reported, Field(discriminator="kind")]


class Progress(Wire):
    """The head of the laptop's outbox. Steps are numbered without gaps, and each counts once."""

    installation: UUID
    steps: list[Step] = Field(max_length=MAX_STEPS)


class Receipt(Wire):
    received: int
    """The highest step number that the cloud holds."""


class Decision(Wire):
    approve: bool
    reason: str = Field(default="", max_length=MAX_REASON_CHARS, pattern=r"^[^\x00]*$")
    always: Scope | None = None
    """With an approval, also allows such calls from now on."""


class Answered(Wire):
    decided: Decided | None
    """None if a manager has yet to agree."""


class ProxyRequest(Wire):
    run_id: UUID
    request: ModelRequest


ProxyLine = Annotated[TextDelta | ModelReply | ModelRefusal, Field(discriminator="kind")]
PROXY_LINE: TypeAdapter[ProxyLine] = TypeAdapter(ProxyLine)
"""One line of the proxy's answer: any number of deltas, then a reply or a refusal. Blank lines keep it open."""
