from uuid import UUID

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.conversations.tables import Conversation
from staffroom_cloud.kit.tables import TenantTable


class Thread(TenantTable):
    """A conversation that a client can continue, by sending the history that it has of it."""

    __tablename__ = "completion_threads"

    conversation_id: Mapped[UUID] = mapped_column(ForeignKey(Conversation.id, ondelete="CASCADE"), primary_key=True)
    digest: Mapped[bytes] = mapped_column(index=True)
