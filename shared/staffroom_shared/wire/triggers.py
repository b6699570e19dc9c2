"""An agent managing its own triggers."""

from typing import Any, ClassVar, Literal

from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.errand import Errand
from staffroom_shared.wire.policy import Risk

TriggerType = Literal["cron", "once", "interval", "poll", "on_message", "webhook"]


class Told(Wire):
    text: str
    outside: bool = False
    """Whether it quotes a trigger that outside content may have shaped."""


class _Scheduling(Errand[Told]):
    risk: ClassVar[Risk] = Risk.SCHEDULE

    name: str

    @classmethod
    def answer_type(cls) -> type[Told]:
        return Told


class SetTrigger(_Scheduling):
    fields: dict[str, Any]
    """As the HTTP route takes them."""
    focus_ref: str | None
    exposed: bool


class UpdateTrigger(_Scheduling):
    fields: dict[str, Any]
    exposed: bool


class CancelTrigger(_Scheduling):
    pass


class ListTriggers(Errand[Told]):
    pass
