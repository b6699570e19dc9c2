"""When a timer is due. Firing and the preview both ask `Schedule.after`."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import takewhile
from zoneinfo import ZoneInfo

from croniter import CroniterBadDateError, croniter

_LARGEST_SHIFT = timedelta(hours=2)
_NICKNAMES = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
}
_RANDOM_OR_HASHED = re.compile(r"(?<![a-z])[rh](?![a-z])", re.IGNORECASE)


class Schedule(ABC):
    @abstractmethod
    def after(self, moment: datetime) -> datetime | None:
        """The first slot that is later than this."""

    def starting(self, slot: datetime | None) -> Iterator[datetime]:
        while slot:
            yield slot
            slot = self.after(slot)

    def latest(self, known: datetime, now: datetime) -> datetime:
        """The last slot up to now, without walking through all since `known`, which is one."""
        span = timedelta(minutes=1)
        while now - span > known and (self.after(now - span) or datetime.max.replace(tzinfo=UTC)) > now:
            span *= 2
        start = known if now - span <= known else self.after(now - span)
        return max(takewhile(lambda slot: slot <= now, self.starting(start)))


@dataclass(frozen=True)
class Once(Schedule):
    at: datetime

    def after(self, moment: datetime) -> datetime | None:
        return self.at if self.at > moment else None


@dataclass(frozen=True)
class Every(Schedule):
    """Counted from a slot, so that lateness never adds up."""

    period: timedelta
    anchor: datetime

    def after(self, moment: datetime) -> datetime:
        return self.anchor + ((moment - self.anchor) // self.period + 1) * self.period


@dataclass(frozen=True)
class Cron(Schedule):
    """croniter is given only wall-clock times, because with a zone it fires 01:30 twice when the clocks go back."""

    expr: str
    zone: ZoneInfo

    def after(self, moment: datetime) -> datetime | None:
        try:
            slot = next(self._from(moment, timedelta(0)), None)
            if slot and (self._shifts_near(moment) or self._shifts_near(slot)):
                return self._earliest(moment)
        except CroniterBadDateError:
            return None
        return slot

    def _earliest(self, moment: datetime) -> datetime:
        """Around a change of the clocks, the order on the wall is not the order in time."""
        slots = self._from(moment, _LARGEST_SHIFT)
        first = next(slots)
        return min([first, *takewhile(lambda slot: slot <= first + 2 * _LARGEST_SHIFT, slots)])

    def _from(self, moment: datetime, earlier: timedelta) -> Iterator[datetime]:
        walls = croniter(self.expr, moment.astimezone(self.zone).replace(tzinfo=None) - earlier)
        while True:
            yield from (slot for slot in self._instants(walls.get_next(datetime)) if slot > moment)

    def _instants(self, wall: datetime) -> list[datetime]:
        """A time of day comes once a day, whatever the clocks do. What runs every hour keeps its pace."""
        first, second = (wall.replace(tzinfo=self.zone, fold=fold).astimezone(UTC) for fold in (0, 1))
        if first == second or self.expr.split()[1] not in ("*", "*/1", "0-23"):
            return [first]
        return [first, second] if first < second else []

    def _shifts_near(self, moment: datetime) -> bool:
        before, later = ((moment + side * _LARGEST_SHIFT).astimezone(self.zone).utcoffset() for side in (-1, 1))
        return before != later


def clean_cron(typed: str) -> str:
    """Raises ValueError. croniter would also take seconds, years and times that it draws at random."""
    expr = " ".join(typed.split())
    expr = _NICKNAMES.get(expr.lower(), expr)
    if len(expr.split()) != 5:
        raise ValueError("give five fields (minute, hour, day, month, weekday), such as 0 9 * * 1-5")
    if _RANDOM_OR_HASHED.search(expr) or not croniter.is_valid(expr):
        raise ValueError("is not a cron expression. 0 9 * * 1-5 means 09:00 on weekdays")
    if Cron(expr, ZoneInfo("UTC")).after(datetime.now(UTC)) is None:
        raise ValueError("names a date that never comes")
    return expr
