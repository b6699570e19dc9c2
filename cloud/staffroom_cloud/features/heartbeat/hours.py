"""When a heartbeat beats. Active hours go by the wall clock, and the time between beats by the stopwatch."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo


@dataclass(frozen=True)
class Hours:
    start: time
    end: time
    """On the next day, unless it is after `start`."""
    zone: ZoneInfo

    def hold(self, moment: datetime) -> bool:
        return next(start for start, end in self._days(moment) if moment < end) <= moment

    def next_beat(self, after: datetime, every: timedelta, offset: timedelta = timedelta()) -> datetime:
        """Each day's beats are counted from `offset` into its active hours."""
        for start, end in self._days(after):
            first = start + offset % (end - start)
            beat = first if first > after else first + ((after - first) // every + 1) * every
            if beat < end:
                return beat
        raise AssertionError

    def _days(self, around: datetime) -> Iterator[tuple[datetime, datetime]]:
        """Without end. Hours that the clocks jump over altogether are left out."""
        today = around.astimezone(self.zone).date()
        for day in (today + timedelta(days) for days in count(-1)):
            last = day + timedelta(self.end <= self.start)
            start, end = (
                datetime.combine(*at, self.zone).astimezone(UTC) for at in ((day, self.start), (last, self.end))
            )
            if start < end:
                yield start, end
