from uuid import UUID

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped

from staffroom_cloud.kit.tables import Id, Stamp, TenantTable


class LibrarySkill(TenantTable):
    """A skill that a company uploaded. It hides a built-in one of the same name."""

    __tablename__ = "library_skills"
    __table_args__ = (UniqueConstraint("tenant_id", "name"),)

    id: Mapped[Id]
    name: Mapped[str]
    description: Mapped[str]
    description_zh: Mapped[str]
    digest: Mapped[str]
    archive: Mapped[bytes]
    """A zip that holds `NAME/SKILL.md` and the rest of that folder."""
    added_by: Mapped[UUID]
    created_at: Mapped[Stamp]
