"""The organisation chart: who reports to whom."""

from uuid import UUID

from sqlalchemy import select, text

from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.kit.db import Db

_LOCK = text("SELECT pg_advisory_xact_lock(hashtextextended('chart ' || current_tenant(), 0))")


async def lock(db: Db) -> None:
    """Changes to a company's people and departments take turns, since two that are each fine can make a cycle."""
    await db.execute(_LOCK)


async def is_at_or_under(db: Db, person_id: UUID, manager_id: UUID) -> bool:
    await lock(db)
    people = Person.__table__.c
    own = select(people.id, people.manager_id).where(people.id == person_id).cte(recursive=True)
    line = own.union(select(people.id, people.manager_id).join(own, own.c.manager_id == people.id))
    return await db.scalar(select(line.c.id).where(line.c.id == manager_id)) is not None
