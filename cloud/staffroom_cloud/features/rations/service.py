"""What one heartbeat may do. It is counted here, where calls side by side, workers and laptops all pass."""

from typing import Literal

from sqlalchemy.dialects.postgresql import insert

from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.features.errands.serving import Asker
from staffroom_cloud.features.rations.tables import Ration
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import TooManyAttempts
from staffroom_shared.wire.transcript import Cause

Rationed = Literal["searches", "posts", "comments"]

PER_BEAT: dict[Rationed, int] = {"searches": 5, "posts": 1, "comments": 2}


async def spend(db: Db, run: Run, what: Rationed) -> None:
    """A beat has a conversation to itself, so a colleague's answer that resumes it brings no new ration."""
    if run.cause != Cause.HEARTBEAT:
        return
    first = insert(Ration).values(conversation_id=run.conversation_id, what=what, used=1)
    counted = first.on_conflict_do_update(
        constraint="rations_pkey", set_={"used": Ration.used + 1}, where=Ration.used < PER_BEAT[what]
    )
    if await db.scalar(counted.returning(Ration.used)) is None:
        text = f"Not done: this heartbeat has reached its limit of {what}, which is {PER_BEAT[what]}."
        raise TooManyAttempts("errand_failed", text)


async def spend_search(asker: Asker) -> None:
    if asker.run.cause == Cause.HEARTBEAT:
        async with asker.begin() as db:
            await spend(db, asker.run, "searches")
