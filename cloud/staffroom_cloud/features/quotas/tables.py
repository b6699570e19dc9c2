from datetime import date
from uuid import UUID

from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.kit.tables import TenantTable


class DailyMessages(TenantTable):
    """How many of a member's messages were accepted on one UTC day. Messages take turns on this row."""

    __tablename__ = "daily_messages"

    person_id: Mapped[UUID] = mapped_column(primary_key=True)
    day: Mapped[date] = mapped_column(primary_key=True)
    messages: Mapped[int]


class CountedChat(TenantTable):
    """A message in a laptop's own chat, which the server learns of through model calls, and counts at the first."""

    __tablename__ = "counted_chats"

    run_id: Mapped[UUID] = mapped_column(primary_key=True)
