"""The next time, above all when the clocks change."""

from datetime import UTC, datetime, timedelta
from itertools import islice, takewhile
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from staffroom_cloud.features.triggers.schedule import Cron, Every

NEW_YORK = ZoneInfo("America/New_York")
MINUTE = timedelta(minutes=1)
# Each change of the clocks in 2027: by an hour, by half an hour, at midnight, and by two hours.
CHANGES = [
    ("America/New_York", "2027-03-14T07:00Z"),
    ("America/New_York", "2027-11-07T06:00Z"),
    ("Australia/Lord_Howe", "2027-04-03T15:00Z"),
    ("Australia/Lord_Howe", "2027-10-02T15:30Z"),
    ("America/Havana", "2027-03-14T05:00Z"),
    ("America/Havana", "2027-11-07T05:00Z"),
    ("Antarctica/Troll", "2027-03-28T01:00Z"),
    ("Antarctica/Troll", "2027-10-31T01:00Z"),
    ("Asia/Shanghai", "2027-06-01T16:00Z"),
]
near_a_change = st.tuples(st.sampled_from(CHANGES), st.integers(-5 * 3600, 3 * 3600)).map(
    lambda drawn: (ZoneInfo(drawn[0][0]), datetime.fromisoformat(drawn[0][1]) + timedelta(seconds=drawn[1]))
)


def slots(expr, start, count):
    cron = Cron(expr, NEW_YORK)
    following = cron.starting(cron.after(datetime.fromisoformat(start).replace(tzinfo=NEW_YORK).astimezone(UTC)))
    return [f"{slot.astimezone(NEW_YORK):%d %H:%M %Z}" for slot in islice(following, count)]


@pytest.mark.parametrize(
    ("expr", "start", "expected"),
    [
        ("30 2 * * *", "2027-03-13", ["13 02:30 EST", "14 03:30 EDT", "15 02:30 EDT"]),
        ("30 1 * * *", "2027-11-06", ["06 01:30 EDT", "07 01:30 EDT", "08 01:30 EST"]),
        ("30 * * * *", "2027-03-14T01:00", ["14 01:30 EST", "14 03:30 EDT", "14 04:30 EDT"]),
        ("30 * * * *", "2027-11-07T01:00", ["07 01:30 EDT", "07 01:30 EST", "07 02:30 EST"]),
        ("0 9 * * 1", "2027-01-01", ["04 09:00 EST", "11 09:00 EST", "18 09:00 EST"]),
        ("0 9 L * *", "2028-01-01", ["31 09:00 EST", "29 09:00 EST", "31 09:00 EDT"]),
    ],
)
def test_slots(expr, start, expected):
    assert slots(expr, start, 3) == expected


def by_the_minute(zone, moment, minutes, hours):
    """Watches the wall clock, and fires for each wanted time that it reaches or jumps over."""
    at = moment.replace(second=0) - timedelta(hours=3)
    reached = at.astimezone(zone).replace(tzinfo=None)
    owed = []
    while True:
        at += MINUTE
        wall = at.astimezone(zone).replace(tzinfo=None)
        skipped = [reached + MINUTE * step for step in range(1, (wall - reached) // MINUTE)]
        wanted = lambda time: time.minute in minutes and (not hours or time.hour in hours)  # noqa: E731
        owed += [at + (time - skipped[0]) for time in skipped if hours and wanted(time)]
        if at > moment and (at in owed or (wanted(wall) and (not hours or wall > reached))):
            return at
        reached = max(reached, wall)


@given(
    near_a_change, st.sets(st.sampled_from([0, 10, 29, 30, 45]), min_size=1), st.sets(st.sampled_from([0, 1, 2, 3, 23]))
)
def test_the_next_slot_is_the_one_that_watching_the_clock_finds(place, minutes, hours):
    zone, moment = place
    expr = f"{','.join(map(str, minutes))} {','.join(map(str, hours)) or '*'} * * *"
    assert Cron(expr, zone).after(moment) == by_the_minute(zone, moment, minutes, hours)


@given(near_a_change, st.sampled_from(["30 1,2 * * *", "0 * * * *", None]), st.integers(0, 600))
def test_the_latest_slot_is_found_without_walking(place, expr, minutes):
    zone, moment = place
    schedule = Cron(expr, zone) if expr else Every(timedelta(minutes=7), moment)
    first = schedule.after(moment)
    now = first + MINUTE * minutes
    assert schedule.latest(first, now) == max(takewhile(lambda slot: slot <= now, schedule.starting(first)))
