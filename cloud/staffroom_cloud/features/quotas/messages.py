"""How many messages a member may send to employees."""

from datetime import date, datetime
from uuid import UUID
from zoneinfo import ZoneInfo

from sqlalchemy import text, update
from sqlalchemy.dialects.postgresql import insert

from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.features.limits.alarms import Alarm, is_nearly_used, worded
from staffroom_cloud.features.limits.periods import Period
from staffroom_cloud.features.limits.person import limits_of
from staffroom_cloud.features.quotas.tables import CountedChat, DailyMessages
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.tables import now
from staffroom_shared.wire.transcript import Notice

_COUNT = text("""
    WITH today AS (
        INSERT INTO daily_messages AS sent (person_id, day, messages) VALUES (:person, :day, 1)
        ON CONFLICT (person_id, day) DO UPDATE SET messages = sent.messages + 1
        RETURNING messages
    )
    SELECT (SELECT limits FROM tenants), (SELECT messages FROM today), 0 AS daily,
        sum(messages) FILTER (WHERE day >= :week) AS weekly, sum(messages) FILTER (WHERE day >= :month) AS monthly,
        sum(messages) AS permanent
    FROM daily_messages WHERE person_id = :person AND day <> :day
""")
"""The company's limits, today's count with this message, and that of the other days in each period."""


async def count(db: Db, person: Person) -> Notice | None:
    """Counts one message, or says why it is refused. Call it before locking a conversation."""
    if person.is_admin:
        return None
    day = now().date()
    starts = {"day": day, "week": Period.WEEKLY.start(day), "month": Period.MONTHLY.start(day)}
    counted = (await db.execute(_COUNT, starts | {"person": person.id})).one()
    limits = limits_of(person, counted.limits)
    limit, period = limits.max_messages, limits.message_period
    sent = counted.messages + (getattr(counted, period) or 0)
    if limit is None or not is_nearly_used(sent, limit):
        return None
    _alarm(person, sent, limit, period.start(day)).sound(db.kit, db.tenant_id)
    if sent <= limit:
        return None
    today = update(DailyMessages).where(DailyMessages.person_id == person.id, DailyMessages.day == day)
    await db.execute(today.values(messages=DailyMessages.messages - 1))
    return _refusal(person, limit, period.renewal(day))


async def count_once(db: Db, run_id: UUID, person_id: UUID) -> Notice | None:
    """After a refusal, roll back: otherwise the run's next call would pass as counted."""
    first = insert(CountedChat).values(run_id=run_id).on_conflict_do_nothing().returning(CountedChat.run_id)
    return await count(db, await db.get_one(Person, person_id)) if await db.scalar(first) else None


def local_time(moment: datetime, person: Person) -> str:
    return f"{moment.astimezone(ZoneInfo(person.timezone)):%Y-%m-%d %H:%M} ({person.timezone})"


def _refusal(person: Person, limit: int, renewal: datetime | None) -> Notice:
    spent = "Not answered: you have used your quota of messages ({limit}). "
    if renewal is None:
        return worded("out_of_messages_for_good", spent + "Only an admin can give you more.", limit=f"{limit:,}")
    advice = "It renews at {time}, or an admin can raise it."
    return worded("out_of_messages", spent + advice, limit=f"{limit:,}", time=local_time(renewal, person))


def _alarm(person: Person, sent: int, limit: int, start: date) -> Alarm:
    """Admins hear only when someone is turned away."""
    once, values = f"{person.id} {start} {limit}", {"name": person.name, "limit": f"{limit:,}"}
    if sent > limit:
        notice = worded("person_out_of_messages", "{name} has used their quota of messages ({limit}).", **values)
        return Alarm(notice, "/usage/people", once)
    code, share = ("messages_spent", "all") if sent == limit else ("messages_low", "80%")
    notice = worded(code, f"You have used {share} of your quota of messages ({{limit}}).", **values)
    return Alarm(notice, "/usage", once, [person.id], admins=False)
