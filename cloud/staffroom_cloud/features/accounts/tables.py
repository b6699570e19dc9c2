from datetime import datetime

from sqlalchemy import Text
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.identity.tables import Role
from staffroom_cloud.kit.tables import Id, Stamp, TenantTable


class Invitation(TenantTable):
    """Deleted once it is accepted or revoked."""

    __tablename__ = "invitations"

    id: Mapped[Id]
    email: Mapped[str]
    role: Mapped[Role] = mapped_column(Text)
    created_at: Mapped[Stamp]
    expires_at: Mapped[datetime]
