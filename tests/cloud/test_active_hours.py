import random
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from staffroom_cloud.features.heartbeat.hours import Hours

NEW_YORK = ZoneInfo("America/New_York")


@pytest.mark.parametrize(
    ("start", "end", "minutes", "after", "expected"),
    [
        ("09:00", "18:00", 240, "2027-03-13 10:00", "13T13:00 EST, 13T17:00 EST, 14T09:00 EDT, 14T13:00 EDT"),
        ("09:00", "18:00", 180, "2027-11-06 14:00", "06T15:00 EDT, 07T09:00 EST"),
        ("22:00", "06:00", 240, "2027-01-05 01:00", "05T02:00 EST, 05T22:00 EST, 06T02:00 EST"),
        ("22:00", "06:00", 240, "2027-03-13 12:00", "13T22:00 EST, 14T03:00 EDT, 14T22:00 EDT"),
        ("22:00", "06:00", 240, "2027-11-06 12:00", "06T22:00 EDT, 07T01:00 EST, 07T05:00 EST, 07T22:00 EST"),
        ("01:30", "03:00", 1440, "2027-11-06 12:00", "07T01:30 EDT, 08T01:30 EST"),
        ("02:30", "09:00", 1440, "2027-03-13 12:00", "14T03:30 EDT, 15T02:30 EDT"),
        ("02:15", "03:00", 60, "2027-03-13 12:00", "15T02:15 EDT"),
        ("00:00", "00:00", 720, "2027-01-05 01:00", "05T12:00 EST, 06T00:00 EST"),
    ],
)
def test_beats_keep_to_active_hours_overnight_and_as_clocks_change(start, end, minutes, after, expected):
    hours = Hours(time.fromisoformat(start), time.fromisoformat(end), NEW_YORK)
    at = datetime.fromisoformat(after).replace(tzinfo=NEW_YORK).astimezone(UTC)
    for wanted in expected.split(", "):
        at = hours.next_beat(at, timedelta(minutes=minutes))
        assert f"{at.astimezone(NEW_YORK):%dT%H:%M %Z}" == wanted


def test_the_next_beat_is_always_later_within_the_hours_and_soon():
    chance = random.Random(18)
    zones = ["UTC", "Asia/Shanghai", "Europe/London", "Australia/Lord_Howe", "America/Santiago", "Pacific/Kiritimati"]
    for _ in range(3000):
        start, end = (time(chance.randrange(24), chance.choice([0, 1, 30])) for _ in "se")
        hours = Hours(start, end, ZoneInfo(chance.choice(zones)))
        after = datetime(2027, 1, 1, tzinfo=UTC) + timedelta(minutes=chance.randrange(525_600))
        beat = hours.next_beat(
            after, timedelta(minutes=chance.randint(1, 1440)), timedelta(seconds=chance.randrange(300))
        )
        assert after < beat < after + timedelta(hours=49)
        assert hours.hold(beat)
