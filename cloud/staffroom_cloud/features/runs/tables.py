from datetime import datetime
from uuid import UUID, uuid5

from sqlalchemy import ForeignKey, Text
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.conversations.tables import Conversation, RunStatus
from staffroom_cloud.kit.tables import Id, Stamp, TenantTable


class Task(TenantTable):
    """What one agent has asked of another. It shares the id of its first run, and each of its runs replies to it."""

    __tablename__ = "tasks"

    id: Mapped[Id]
    origin_id: Mapped[UUID] = mapped_column(index=True)
    """The first run of its chain."""
    parent_id: Mapped[UUID | None] = mapped_column(index=True)
    """The task that the sender was working on."""
    asking_run_id: Mapped[UUID | None] = mapped_column(index=True)
    """None if an external agent asked of its own accord."""
    home_id: Mapped[UUID] = mapped_column(ForeignKey(Conversation.id), index=True)
    """The sender's conversation, where the answer goes. For a chat in the desktop app, it holds only the answers."""
    exchange_id: Mapped[UUID] = mapped_column(ForeignKey(Conversation.id), index=True)
    """The recipient's conversation."""
    outcome: Mapped[RunStatus | None] = mapped_column(Text)
    """Set while it is still open only if what it waited for was stopped."""
    created_at: Mapped[Stamp]
    ended_at: Mapped[datetime | None]

    @property
    def answer_id(self) -> UUID:
        """Of the message that takes its answer home."""
        return uuid5(self.id, "answer")


OPEN = Task.ended_at.is_(None)
