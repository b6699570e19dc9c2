from uuid import UUID

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.conversations.tables import Conversation
from staffroom_cloud.kit.tables import TenantTable


class Ration(TenantTable):
    """How often one beat has done one thing."""

    __tablename__ = "rations"

    conversation_id: Mapped[UUID] = mapped_column(ForeignKey(Conversation.id, ondelete="CASCADE"), primary_key=True)
    what: Mapped[str] = mapped_column(primary_key=True)
    used: Mapped[int]
