"""What each type of trigger is configured with, checked and put in the form in which it is stored."""

import json
import unicodedata
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Annotated, Any, Literal, Self, TypeVar
from zoneinfo import ZoneInfo

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    HttpUrl,
    StringConstraints,
    ValidationError,
    model_validator,
)

from staffroom_cloud.features.triggers.picking import clean_path
from staffroom_cloud.features.triggers.schedule import Cron, Every, Once, Schedule, clean_cron
from staffroom_cloud.kit.errors import Invalid
from staffroom_cloud.kit.schemas import In, Label, Name, TimeZone
from staffroom_cloud.kit.tables import now
from staffroom_shared.wire.triggers import TriggerType

FURTHEST = timedelta(days=3660)
JUST_NOW = timedelta(seconds=5)
"""A time that passed while its request was on the way is not in the past."""

_Model = TypeVar("_Model", bound=BaseModel)
_Minutes = Annotated[float, Field(ge=1, le=FURTHEST / timedelta(minutes=1))]


def _as_text(value: object) -> object:
    return json.dumps(value) if isinstance(value, bool | int | float) else value


class CronConfig(In):
    expr: Annotated[Name, AfterValidator(partial(unicodedata.normalize, "NFKC")), AfterValidator(clean_cron)]
    timezone: TimeZone | None = None


class OnceConfig(In):
    at: datetime | None = None
    in_minutes: Annotated[float, Field(gt=0, le=FURTHEST / timedelta(minutes=1))] | None = None
    timezone: TimeZone | None = None
    """For an `at` that has no offset."""

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if (self.at is None) == (self.in_minutes is None):
            raise ValueError("give either at or in_minutes")
        return self

    def moment(self, zone: ZoneInfo) -> datetime:
        at = self.at or now() + timedelta(minutes=self.in_minutes or 0)
        at = at if at.tzinfo else at.replace(tzinfo=zone)
        if at < now() - JUST_NOW:
            local = f"{now().astimezone(zone):%Y-%m-%d %H:%M} in {zone.key}"
            raise Invalid("in_the_past", f"That time has passed: it is now {local}. For a delay, give in_minutes.")
        if at > now() + FURTHEST:
            raise Invalid("too_far_ahead", "That time is more than ten years away.")
        return at.astimezone(UTC)


class IntervalConfig(In):
    minutes: _Minutes


class PollConfig(In):
    url: HttpUrl
    json_path: Annotated[Label, AfterValidator(clean_path)] = ""
    fire_on: Literal["change", "match"] = "change"
    match_value: Annotated[Label | None, BeforeValidator(_as_text)] = None
    interval_min: _Minutes = 5

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.fire_on == "match" and self.match_value is None:
            raise ValueError("give the match_value to wait for")
        if self.url.username or self.url.password:
            raise ValueError("the url may not hold a user name or password")
        return self


class MessageConfig(In):
    from_agent_name: Name | None = None
    from_user_name: Name | None = None

    @model_validator(mode="after")
    def _one_sender(self) -> Self:
        if (self.from_agent_name is None) == (self.from_user_name is None):
            raise ValueError("give either from_agent_name or from_user_name")
        return self


class WebhookConfig(In):
    secret: Annotated[str, StringConstraints(max_length=500, pattern=r"^[^\x00]*$")] | None = None


_CONFIGS: dict[TriggerType, type[In]] = {
    "cron": CronConfig,
    "once": OnceConfig,
    "interval": IntervalConfig,
    "poll": PollConfig,
    "on_message": MessageConfig,
    "webhook": WebhookConfig,
}


def checked(model: type[_Model], given: Mapping[str, Any], *within: str) -> _Model:
    try:
        return model.model_validate(given)
    except ValidationError as cause:
        first = cause.errors()[0]
        place, problem = ".".join(map(str, (*within, *first["loc"]))), first["msg"].removeprefix("Value error, ")
        if first["type"] in ("extra_forbidden", "missing"):
            problem += f". The fields are {', '.join(model.model_fields)}"
        raise Invalid("bad_cron" if place == "config.expr" else "invalid", f"{place}: {problem}.") from cause


def resolve(kind: TriggerType, given: Mapping[str, Any], zone: str) -> dict[str, Any]:
    """With its zone named and a delay turned into a time, so that it means the same whenever it is read."""
    config = checked(_CONFIGS[kind], given, "config")
    match config:
        case CronConfig():
            config.timezone = config.timezone or zone
        case OnceConfig():
            config = OnceConfig(at=config.moment(ZoneInfo(config.timezone or zone)))
    return config.model_dump(mode="json", exclude_none=True)


def schedule_of(kind: TriggerType, config: Mapping[str, Any], anchor: datetime) -> Schedule | None:
    match kind:
        case "cron":
            return Cron(config["expr"], ZoneInfo(config["timezone"]))
        case "once":
            return Once(datetime.fromisoformat(config["at"]))
        case "interval":
            return Every(timedelta(minutes=config["minutes"]), anchor)
        case "poll":
            return Every(timedelta(minutes=config["interval_min"]), anchor)
    return None


def first_slot(kind: TriggerType, config: Mapping[str, Any]) -> datetime | None:
    """A poll looks at once, to have something to compare with."""
    schedule = schedule_of(kind, config, start := now())
    if isinstance(schedule, Once):
        return schedule.at
    if kind == "poll":
        return start
    return schedule.after(start) if schedule else None
