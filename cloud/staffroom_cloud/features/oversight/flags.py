"""What the dashboard says of an employee. Each rule is stated in docs/audit.md."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from typing import Literal

State = Literal["working", "waiting", "idle", "paused"]
Flag = Literal["failing", "spike", "absent"]

DAYS = 14
SPIKE_FACTOR = 3
SPIKE_DOLLARS = 1
SPIKE_TOKENS = 500_000
ABSENCE = timedelta(days=3)
FAILURES_WITHIN = timedelta(hours=24)


def is_spike(days: Sequence[float], floor: float) -> bool:
    """`days` ends with today. Days off count for nothing, so a Monday or a weekly job is no spike."""
    if days[-1] < floor:
        return False
    worked = [amount for amount in days[:-1] if amount]
    return not worked or days[-1] > SPIKE_FACTOR * sum(worked) / len(worked)


def is_absent(last_seen: datetime, online_until: datetime | None, at: datetime) -> bool:
    return (online_until is None or online_until <= at) and at - last_seen > ABSENCE


def state_of(statuses: Collection[str], *, paused: bool) -> State:
    """From its unfinished runs. One that is queued waits for a device, or for the run ahead of it."""
    if paused:
        return "paused"
    return "working" if "running" in statuses else "waiting" if statuses else "idle"
