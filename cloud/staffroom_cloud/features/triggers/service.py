from collections.abc import Collection
from uuid import UUID

from staffroom_cloud.kit.db import Db


async def cancel_for_focus(db: Db, agent_id: UUID, audience_id: UUID, refs: Collection[str]) -> None:
    """These focus items are finished."""


async def hand_over(db: Db, by: UUID | None, person_id: UUID, successor_id: UUID | None) -> int:
    """The triggers that act for a person who has left pass to a successor, or pause. Returns how many there were."""
    return 0
