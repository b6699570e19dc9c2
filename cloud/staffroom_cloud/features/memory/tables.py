"""The search index. All of it can be made again from the files and the entries, and goes when they do."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import ARRAY, BigInteger, ForeignKey, ForeignKeyConstraint, Identity, Index, Integer, Text, text
from sqlalchemy.dialects.postgresql import BIT
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.conversations.tables import Conversation, EntryRow
from staffroom_cloud.features.volumes.tables import FileVersion
from staffroom_cloud.kit.tables import TenantTable
from staffroom_shared.memory.passages import Kind
from staffroom_shared.memory.vectors import SIGN_BITS


class PassageRow(TenantTable):
    """Of a file's version, or else of an entry."""

    __tablename__ = "passages"
    __table_args__ = (
        ForeignKeyConstraint(["conversation_id", "seq"], [EntryRow.conversation_id, EntryRow.seq], ondelete="CASCADE"),
        Index(None, "revision", postgresql_where=text("revision IS NOT NULL")),
        Index(None, "conversation_id", "seq", postgresql_where=text("conversation_id IS NOT NULL")),
        Index(
            "passages_notes_idx",
            "place_id",
            "holder_id",
            "model",
            postgresql_include=["tenant_id", "id", "signs"],
            postgresql_where=text("model IS NOT NULL"),
        ),
    )

    id: Mapped[int] = mapped_column(BigInteger, Identity(), primary_key=True)
    kind: Mapped[Kind] = mapped_column(Text)
    place_id: Mapped[UUID]
    """The volume, or the agent of the conversation."""
    holder_id: Mapped[UUID]
    """Whose shelf it is on: a person's or another audience's, a mirror's, or for a shared file the company's."""
    revision: Mapped[int | None] = mapped_column(ForeignKey(FileVersion.revision, ondelete="CASCADE"))
    conversation_id: Mapped[UUID | None]
    seq: Mapped[int | None]
    speaker: Mapped[str | None]
    line: Mapped[int]
    title: Mapped[str]
    body: Mapped[str]
    at: Mapped[datetime]
    model: Mapped[str | None]
    """Which made the vector. Empty for a note that has none yet, and None for what is not a note."""
    signs: Mapped[str | None] = mapped_column(BIT(SIGN_BITS))
    vector: Mapped[bytes | None]


class PassageKeys(TenantTable):
    """Read only through the function `passages_holding`; its migration says why."""

    __tablename__ = "passage_keys"
    __table_args__ = (Index(None, "keys", postgresql_using="gin"),)

    passage_id: Mapped[int] = mapped_column(ForeignKey(PassageRow.id, ondelete="CASCADE"), primary_key=True)
    place_id: Mapped[UUID]
    keys: Mapped[list[int]] = mapped_column(ARRAY(Integer))


class IndexedConversation(TenantTable):
    __tablename__ = "indexed_conversations"

    conversation_id: Mapped[UUID] = mapped_column(ForeignKey(Conversation.id, ondelete="CASCADE"), primary_key=True)
    seq: Mapped[int]
    """The last entry that search has seen."""
