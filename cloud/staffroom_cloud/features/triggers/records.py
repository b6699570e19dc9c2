"""A trigger's state, its one pending job, and its history. Callers hold its row's lock."""

from datetime import datetime, timedelta
from itertools import islice, takewhile
from uuid import UUID

from sqlalchemy import delete, update

from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.notices.service import notify
from staffroom_cloud.features.triggers import configs
from staffroom_cloud.features.triggers.schedule import Schedule
from staffroom_cloud.features.triggers.tables import WAITING, Firing, State, Trigger, Why
from staffroom_cloud.kit import queue
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.tables import now
from staffroom_shared.wire.events import ListChanged
from staffroom_shared.wire.transcript import Notice

DUE_JOB = "trigger_due"
EVENTS_JOB = "trigger_events"
KEPT = timedelta(days=30)
MOST_LISTED = 48
"""Of slots that were passed over in one go. One more record stands for the rest."""

_CHANGED = ListChanged(type="triggers.changed")


async def lock(db: Db, trigger_id: UUID) -> Trigger:
    return await db.get_one(Trigger, trigger_id, with_for_update={"key_share": True}, populate_existing=True)


def announce(db: Db, trigger: Trigger) -> None:
    db.announce(trigger.person_id, _CHANGED)


def schedule_of(trigger: Trigger) -> Schedule | None:
    return configs.schedule_of(trigger.type, trigger.config, trigger.next_at or now())


def upcoming(trigger: Trigger, count: int) -> list[datetime]:
    schedule = schedule_of(trigger)
    return list(islice(schedule.starting(trigger.next_at), count)) if schedule and trigger.state == State.ACTIVE else []


async def arm(db: Db, trigger: Trigger) -> None:
    if trigger.job_id:
        await queue.cancel(db, trigger.job_id)
    due = trigger.next_at if trigger.state == State.ACTIVE else None
    trigger.job_id = await queue.enqueue(db, DUE_JOB, trigger.id, at=due) if due else None
    announce(db, trigger)


async def halt(db: Db, trigger: Trigger, state: State, why: Why, by: UUID | None) -> None:
    """Events that wait are kept through a pause."""
    trigger.state, trigger.why = state, why
    await arm(db, trigger)
    if not trigger.is_live:
        await db.execute(update(Firing).where(Firing.trigger_id == trigger.id, WAITING).values(why=why, detail=""))
    action: audit.Action = "trigger.changed" if trigger.is_live else "trigger.removed"
    await audit.record(db, by, action, trigger.id, agent_id=str(trigger.agent_id), state=state, why=why)


async def give_up(db: Db, trigger: Trigger, failures: int) -> None:
    await halt(db, trigger, State.PAUSED, Why.FAILING, None)
    text = f"The trigger “{trigger.name}” failed {failures} times in a row, so it is paused."
    await tell(db, trigger, Notice(code="trigger_paused", text=text, values={"count": str(failures)}), once=str(now()))


async def tell(db: Db, trigger: Trigger, notice: Notice, *, once: str, link: str | None = None) -> None:
    notice = notice.model_copy(update={"values": notice.values | {"name": trigger.name}})
    link = link or f"/employees/{trigger.agent_id}/triggers"
    await notify(db, trigger.person_id, notice, link=link, once=f"{trigger.id} {once}")


def for_slot(trigger: Trigger, slot: datetime, why: Why | None = None) -> Firing:
    return Firing(trigger_id=trigger.id, key=slot.isoformat(), due_at=slot, why=why, outside=False)


def pass_over(db: Db, trigger: Trigger, schedule: Schedule, last: datetime, why: Why) -> None:
    """Record the slots from `next_at` up to and including `last`."""
    slots = list(islice(takewhile(lambda slot: slot <= last, schedule.starting(trigger.next_at)), MOST_LISTED + 1))
    skipped = [for_slot(trigger, slot, why) for slot in slots]
    if slots and slots[-1] < (final := schedule.latest(slots[-1], last)):
        skipped[-1].until = final
    db.add_all(skipped)


async def forget_old(db: Db, trigger: Trigger) -> None:
    old = Firing.trigger_id == trigger.id, Firing.due_at < now() - KEPT, Firing.at < now() - KEPT, ~WAITING
    await db.execute(delete(Firing).where(*old), execution_options={"synchronize_session": False})
