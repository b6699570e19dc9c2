from datetime import datetime
from typing import Any
from uuid import UUID

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.identity.tables import Person
from staffroom_cloud.kit.tables import Id, Stamp, TenantTable


class NoticeRow(TenantTable):
    __tablename__ = "notices"
    __table_args__ = (UniqueConstraint("person_id", "key"), Index(None, "person_id", "created_at"))

    id: Mapped[Id]
    person_id: Mapped[UUID] = mapped_column(ForeignKey(Person.id))
    key: Mapped[str]
    code: Mapped[str]
    text: Mapped[str]
    values: Mapped[dict[str, Any]]
    link: Mapped[str]
    created_at: Mapped[Stamp]
    read_at: Mapped[datetime | None]
