"""Limits on guessing, counted in Postgres so that they hold across processes."""

import hashlib
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from datetime import datetime, timedelta

from sqlalchemy import delete, select, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.errors import TooManyAttempts
from staffroom_cloud.kit.tables import Table, now

WINDOW = timedelta(minutes=15)


class Attempts(Table):
    __tablename__ = "attempts"

    key: Mapped[bytes] = mapped_column(primary_key=True)
    count: Mapped[int]
    until: Mapped[datetime] = mapped_column(index=True)


async def count(kit: Kit, limits: Mapping[str, int]) -> list[bytes]:
    """One more against each limit, or a refusal. Returns their keys."""
    limit_by_key = dict(sorted((hashlib.sha256(name.encode()).digest(), limit) for name, limit in limits.items()))
    async with kit.begin() as db:
        lapsed = select(Attempts.key).where(Attempts.until < now()).with_for_update(skip_locked=True)
        await db.execute(delete(Attempts).where(Attempts.key.in_(lapsed)))
    async with kit.begin() as db:
        rows = insert(Attempts).values([{"key": key, "count": 1, "until": now() + WINDOW} for key in limit_by_key])
        counted = rows.on_conflict_do_update(index_elements=[Attempts.key], set_={"count": Attempts.count + 1})
        for key, total in await db.execute(counted.returning(Attempts.key, Attempts.count)):
            if total > limit_by_key[key]:
                raise TooManyAttempts("too_many_attempts", "Too many attempts. Try again in 15 minutes.")
    return list(limit_by_key)


@asynccontextmanager
async def attempt(kit: Kit, limits: Mapping[str, int]) -> AsyncIterator[None]:
    """Counts before the body runs, so that parallel guesses count too, and takes it back if the body succeeds."""
    keys = await count(kit, limits)
    yield
    async with kit.begin() as db:
        for key in keys:
            await db.execute(update(Attempts).where(Attempts.key == key).values(count=Attempts.count - 1))
