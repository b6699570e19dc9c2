"""Every employee at a glance. It reads daily totals and unfinished or failed runs, never the whole history."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, get_args
from uuid import UUID

from sqlalchemy import ARRAY, Float, Row, Select, Text, cast, func, literal, select
from sqlalchemy.dialects.postgresql import distinct_on

from staffroom_cloud.features.agents.access import managed_by
from staffroom_cloud.features.agents.schemas import DeviceOut
from staffroom_cloud.features.agents.tables import Agent, Device
from staffroom_cloud.features.conversations.tables import UNFINISHED, Run, RunStatus
from staffroom_cloud.features.identity.names import name_of
from staffroom_cloud.features.identity.tables import Person, Tenant
from staffroom_cloud.features.oversight import flags
from staffroom_cloud.features.oversight.flags import DAYS, Flag, State
from staffroom_cloud.features.oversight.schemas import (
    CurrentWork,
    Dashboard,
    DashboardTotals,
    EmployeeStanding,
    SpendTrend,
)
from staffroom_cloud.features.runs.listing import STATUS, with_status
from staffroom_cloud.features.usage.tables import DailyUsage
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.paging import BadCursor, Paging
from staffroom_cloud.kit.tables import now

_AnyRow = Row[*tuple[Any, ...]]
_MOST_TELLING = (RunStatus.RUNNING, RunStatus.WAITING, RunStatus.QUEUED)


@dataclass(slots=True)
class _Reading:
    id: UUID
    name: str
    matches: bool
    paused: bool
    absent: bool
    cost: list[float] = field(default_factory=lambda: [0.0] * DAYS)
    tokens: list[int] = field(default_factory=lambda: [0] * DAYS)
    unfinished: dict[str, int] = field(default_factory=dict)
    """How many runs have each status."""
    failures: int = 0

    @property
    def state(self) -> State:
        return flags.state_of(self.unfinished, paused=self.paused)

    @property
    def flags(self) -> list[Flag]:
        spike = flags.is_spike(self.cost, flags.SPIKE_DOLLARS) or flags.is_spike(self.tokens, flags.SPIKE_TOKENS)
        raised: dict[Flag, object] = {"failing": self.failures, "spike": spike, "absent": self.absent}
        return [flag for flag, is_raised in raised.items() if is_raised]

    def urgency(self) -> tuple[object, ...]:
        return -len(self.flags), RunStatus.WAITING not in self.unfinished, self.name.casefold(), self.id


async def dashboard(db: Db, me: Person, paging: Paging, show: str | None) -> Dashboard:
    """Urgency is computed, so the cursor is a count of rows."""
    start = _offset(paging.cursor or "0")
    readings = await _read(db, me, paging)
    wanted = [one for one in readings if one.matches and show in (None, one.state, one.flags and "flagged")]
    page = sorted(wanted, key=_Reading.urgency)[start : start + paging.limit]
    more = len(wanted) > start + paging.limit
    items = await _standings(db, page)
    return Dashboard(items=items, next_cursor=str(start + paging.limit) if more else None, totals=_totals(readings))


def _offset(cursor: str) -> int:
    if not (cursor.isascii() and cursor.isdigit() and len(cursor) < 10):
        raise BadCursor
    return int(cursor)


async def _read(db: Db, me: Person, paging: Paging) -> list[_Reading]:
    at, all_paused = now(), (await db.get_one(Tenant, db.tenant_id)).paused
    matches = paging.matches(Agent.name, Agent.job, name_of(Agent.owner_id))
    # One that was hired and never connected has been away since then. One whose key was revoked is not expected.
    seen = func.coalesce(Device.last_seen, Agent.created_at)
    query = select(Agent.id, Agent.name, matches, Agent.paused, Device.has_key, seen, Device.online_until)
    rows = await db.execute(query.outerjoin(Device, Device.agent_id == Agent.id).where(managed_by(me)))
    readings = {}
    for agent_id, name, found, pause, has_key, last_seen, online_until in rows:
        absent = bool(has_key and not pause and flags.is_absent(last_seen, online_until, at))
        readings[agent_id] = _Reading(agent_id, name, found, all_paused or bool(pause), absent)
    await _add_spending(db, me, readings, at)
    await _add_runs(db, me, readings, at)
    return list(readings.values())


def _only_managed(query: Select[*tuple[Any, ...]], me: Person) -> Select[*tuple[Any, ...]]:
    """The query's first column is an agent's id."""
    return query if me.is_admin else query.where(query.selected_columns[0].in_(select(Agent.id).where(managed_by(me))))


async def _add_spending(db: Db, me: Person, readings: dict[UUID, _Reading], at: datetime) -> None:
    first = at.date() - timedelta(DAYS - 1)
    columns = (DailyUsage.day - literal(first), cast(DailyUsage.cost, Float), DailyUsage.tokens)
    query = select(DailyUsage.agent_id, *map(func.array_agg, columns)).where(DailyUsage.day.between(first, at.date()))
    for agent_id, *days in await db.execute(_only_managed(query.group_by(DailyUsage.agent_id), me)):
        if reading := readings.get(agent_id):
            for day, cost, tokens in zip(*days, strict=True):
                reading.cost[day], reading.tokens[day] = cost, tokens


async def _add_runs(db: Db, me: Person, readings: dict[UUID, _Reading], at: datetime) -> None:
    failed = with_status(RunStatus.FAILED, RunStatus.OUT_OF_BUDGET) & (Run.created_at > at - flags.FAILURES_WITHIN)
    for wanted in (UNFINISHED, failed):
        query = select(Run.agent_id, STATUS, func.count()).where(wanted).group_by(Run.agent_id, STATUS)
        for agent_id, status, count in await db.execute(_only_managed(query, me)):
            if (reading := readings.get(agent_id)) and wanted is failed:
                reading.failures += count
            elif reading:
                reading.unfinished[status] = count


def _totals(readings: Sequence[_Reading]) -> DashboardTotals:
    states = Counter(one.state for one in readings)
    return DashboardTotals(
        employees=len(readings),
        states={state: states[state] for state in get_args(State)},
        flagged=sum(bool(one.flags) for one in readings),
        failures=sum(one.failures for one in readings),
        trend=SpendTrend(
            cost=[sum(one.cost[day] for one in readings) for day in range(DAYS)],
            tokens=[sum(one.tokens[day] for one in readings) for day in range(DAYS)],
        ),
    )


async def _standings(db: Db, page: Sequence[_Reading]) -> list[EmployeeStanding]:
    last_run = select(func.max(Run.created_at)).where(Run.agent_id == Agent.id).scalar_subquery()
    query = select(Agent.id, Agent.host, name_of(Agent.owner_id).label("owner_name"), last_run.label("last_run_at"))
    query = query.add_columns(Device).outerjoin(Device, Device.agent_id == Agent.id)
    rest = {row.id: row for row in await db.execute(query.where(Agent.id.in_([one.id for one in page])))}
    work = await _current_work(db, [one for one in page if one.unfinished])
    return [_standing(one, rest[one.id], work.get(one.id)) for one in page]


def _standing(reading: _Reading, row: _AnyRow, work: CurrentWork | None) -> EmployeeStanding:
    device = row.Device
    return EmployeeStanding.of(
        reading,
        host=row.host,
        owner_name=row.owner_name,
        last_run_at=row.last_run_at,
        device=device and DeviceOut.of(device, online=bool(device.online_until and device.online_until > now())),
        work=work,
        trend=SpendTrend.of(reading),
    )


async def _current_work(db: Db, busy: Sequence[_Reading]) -> dict[UUID, CurrentWork]:
    """Each one's oldest run, of those that are furthest on."""
    if not busy:
        return {}
    furthest = func.array_position(literal([*map(str, _MOST_TELLING)], ARRAY(Text)), STATUS)
    query = select(
        Run.agent_id,
        Run.id.label("run_id"),
        STATUS.label("status"),
        Run.cause,
        name_of(Run.requester_id).label("requester_name"),
        Run.created_at.label("since"),
        (func.count().over(partition_by=Run.agent_id) - 1).label("others"),
    ).where(UNFINISHED, Run.agent_id.in_([one.id for one in busy]))
    rows = await db.execute(query.ext(distinct_on(Run.agent_id)).order_by(Run.agent_id, furthest, Run.created_at))
    return {row.agent_id: CurrentWork.of(row) for row in rows}
