from sqlalchemy import select

from staffroom_cloud.features.identity import chart
from staffroom_cloud.features.identity.tables import Person, Role
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, Forbidden

ADMINS = (Role.PLATFORM_ADMIN, Role.ORG_ADMIN)


def check_may_grant(admin: Person, role: Role) -> None:
    if role == Role.PLATFORM_ADMIN and admin.role != Role.PLATFORM_ADMIN:
        raise Forbidden("admins_only", "Only a platform admin can make or change a platform admin.")


async def is_last_admin(db: Db, person: Person) -> bool:
    """Only a platform admin can make another, so a company admin does not stand in for one."""
    if not person.is_admin or person.disabled:
        return False
    equals = [Role.PLATFORM_ADMIN] if person.role == Role.PLATFORM_ADMIN else ADMINS
    others = select(Person.id).where(Person.role.in_(equals), ~Person.disabled, Person.id != person.id)
    return await db.scalar(others.limit(1)) is None


async def check_not_last_admin(db: Db, person: Person) -> None:
    await chart.lock(db)
    if await is_last_admin(db, person):
        raise Conflict("last_admin", f"{person.name} is the last admin. Give someone else that role first.")
