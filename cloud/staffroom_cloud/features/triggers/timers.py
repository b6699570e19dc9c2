"""The job for a slot. Its record, its run and the next slot's job commit together, under the trigger's lock."""

from datetime import datetime, timedelta

from staffroom_cloud.features.triggers import firing, polling, records
from staffroom_cloud.features.triggers.firing import Parties
from staffroom_cloud.features.triggers.tables import State, Trigger, Why
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.queue import Job
from staffroom_cloud.kit.tables import now

ON_TIME = timedelta(minutes=1)
"""A slot that is later than this was missed."""
_TICK = timedelta(microseconds=1)


async def due(kit: Kit, job: Job) -> None:
    async with kit.begin(job.tenant_id) as db:
        trigger = await records.lock(db, job.subject_id)
        if not _is_due(trigger):
            # A repeated job, or one that came by a clock that is ahead of this one.
            await records.arm(db, trigger)
            return
        parties, awaited = await Parties.of(db, trigger), (trigger.next_at, trigger.config)
        why = await parties.obstacle()
        if why or trigger.type != "poll":
            await _settle(parties, why)
            return
    found = await polling.look(kit, trigger.config)
    async with kit.begin(job.tenant_id) as db:
        trigger = await records.lock(db, job.subject_id)
        if _is_due(trigger) and (trigger.next_at, trigger.config) == awaited:
            await polling.compare(db, trigger, records.for_slot(trigger, _advance(db, trigger)), found)
            await records.arm(db, trigger)


def _is_due(trigger: Trigger) -> bool:
    return trigger.state == State.ACTIVE and trigger.next_at is not None and trigger.next_at <= now()


def _advance(db: Db, trigger: Trigger) -> datetime:
    """The latest slot that has come. Those before it were missed."""
    schedule = records.schedule_of(trigger)
    assert schedule
    assert trigger.next_at
    slot, following = trigger.next_at, schedule.after(trigger.next_at)
    if following and following <= now():
        slot = schedule.latest(following, now())
        records.pass_over(db, trigger, schedule, slot - _TICK, Why.MISSED)
        following = schedule.after(slot)
    trigger.next_at = following
    return slot


async def _settle(parties: Parties, obstacle: Why | None) -> None:
    db, trigger = parties.db, parties.trigger
    record = records.for_slot(trigger, _advance(db, trigger))
    record.why = obstacle or await _reason_to_skip(parties, now() - record.due_at)
    if record.why:
        await records.forget_old(db, trigger)
    else:
        await parties.fire([record])
    db.add(record)
    if trigger.next_at is None:
        trigger.state, trigger.why = State.DONE, record.why or Why.FIRED
        if record.why:
            await firing.tell_not_done(db, trigger)
    await records.arm(db, trigger)


async def _reason_to_skip(parties: Parties, late: timedelta) -> Why | None:
    trigger = parties.trigger
    skips = trigger.if_missed == "skip"
    if (skips and late > ON_TIME) or (trigger.grace_minutes and late > timedelta(minutes=trigger.grace_minutes)):
        return Why.MISSED
    busy = trigger.type != "once" and (await parties.is_busy() or await parties.awaits_a_colleague())
    if (busy or skips) and await parties.laptop_is_away():
        return Why.LAPTOP_AWAY
    return Why.STILL_RUNNING if busy else None
