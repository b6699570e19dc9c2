from datetime import datetime
from enum import StrEnum
from uuid import UUID

from sqlalchemy import ForeignKey, Select, Text, select
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.kit.tables import Id, Stamp, TenantTable, now


class Inspected(StrEnum):
    CONVERSATION = "conversation"
    MIRROR = "mirror"


class Inspection(TenantTable):
    """An admin may read one private thing for a while. The row stays, for the person whose it is to see."""

    __tablename__ = "inspections"

    id: Mapped[Id]
    admin_id: Mapped[UUID] = mapped_column(ForeignKey(Person.id), index=True)
    person_id: Mapped[UUID] = mapped_column(ForeignKey(Person.id), index=True)
    kind: Mapped[Inspected] = mapped_column(Text)
    object_id: Mapped[UUID]
    reason: Mapped[str]
    created_at: Mapped[Stamp]
    expires_at: Mapped[datetime]


def opened_by(admin: Person, kind: Inspected) -> Select[UUID]:
    current = Inspection.expires_at > now()
    return select(Inspection.object_id).where(Inspection.admin_id == admin.id, Inspection.kind == kind, current)
