from uuid import UUID

from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.kit.db import Db


async def offboard(db: Db, by: UUID | None, person: Person, successor: Person | None = None) -> None:
    person.disabled = True


async def reinstate(db: Db, by: UUID | None, person: Person) -> None:
    person.disabled = False
