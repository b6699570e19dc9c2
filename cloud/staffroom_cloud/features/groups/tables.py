from uuid import UUID

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.audiences.tables import Group
from staffroom_cloud.kit.tables import Id, Stamp, TenantTable


class GroupMessage(TenantTable):
    __tablename__ = "group_messages"
    __table_args__ = (UniqueConstraint("group_id", "seq"),)

    id: Mapped[Id]
    group_id: Mapped[UUID] = mapped_column(ForeignKey(Group.id))
    seq: Mapped[int]
    author_id: Mapped[UUID]
    """For a notice, the agent that it is about."""
    body: Mapped[str]
    """A `Post`, as JSON."""
    run_id: Mapped[UUID | None]
    """The run that an agent's message came from."""
    created_at: Mapped[Stamp]
