"""Periods begin at 00:00 UTC, and weeks on Monday."""

from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum

EPOCH = date(1970, 1, 1)


class Period(StrEnum):
    DAILY = "daily"
    WEEKLY = "weekly"
    MONTHLY = "monthly"
    PERMANENT = "permanent"

    def start(self, day: date) -> date:
        match self:
            case Period.DAILY:
                return day
            case Period.WEEKLY:
                return day - timedelta(day.weekday())
            case Period.MONTHLY:
                return day.replace(day=1)
            case Period.PERMANENT:
                return EPOCH

    def renewal(self, day: date) -> datetime | None:
        if self is Period.PERMANENT:
            return None
        longest = {Period.DAILY: 1, Period.WEEKLY: 7, Period.MONTHLY: 31}[self]
        return datetime.combine(self.start(self.start(day) + timedelta(longest)), time(), UTC)
