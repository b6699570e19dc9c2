"""What Staffroom itself has to tell a person, outside any conversation."""

from uuid import UUID

from sqlalchemy import select
from sqlalchemy.dialects.postgresql import insert

from staffroom_cloud.features.identity.tables import Person, Role
from staffroom_cloud.features.notices.tables import NoticeRow
from staffroom_cloud.kit.db import Db
from staffroom_shared.wire.events import ListChanged
from staffroom_shared.wire.transcript import Notice

NOTICES_CHANGED = ListChanged(type="notices.changed")


async def notify(db: Db, person_id: UUID, notice: Notice, *, link: str, once: str) -> None:
    """A person hears of each code once for each `once`. `link` is the console's page for acting on it."""
    row = notice.model_dump(include={"code", "text", "values"}) | {"link": link, "key": f"{notice.code} {once}"}
    new = insert(NoticeRow).values(row | {"person_id": person_id}).on_conflict_do_nothing()
    if await db.scalar(new.returning(NoticeRow.id)):
        db.announce(person_id, NOTICES_CHANGED)


async def notify_admins(db: Db, notice: Notice, *, link: str, once: str) -> None:
    admins = select(Person.id).where(Person.role.in_((Role.PLATFORM_ADMIN, Role.ORG_ADMIN)), ~Person.disabled)
    for admin_id in await db.scalars(admins.order_by(Person.id)):
        await notify(db, admin_id, notice, link=link, once=once)
