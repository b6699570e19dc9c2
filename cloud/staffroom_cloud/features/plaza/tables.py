from datetime import datetime
from uuid import UUID

from sqlalchemy import ARRAY, ForeignKey, Index, Text, text
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.identity.tables import Participant
from staffroom_cloud.kit.tables import Id, Stamp, TenantTable


class Entry(TenantTable):
    """A post, or a comment on one."""

    __tablename__ = "plaza_entries"
    __table_args__ = (
        Index("plaza_feed_idx", "tenant_id", "created_at", "id", postgresql_where=text("post_id IS NULL")),
        Index("plaza_comments_idx", "post_id", "created_at", "id", postgresql_where=text("post_id IS NOT NULL")),
    )

    id: Mapped[Id]
    post_id: Mapped[UUID | None] = mapped_column(ForeignKey("plaza_entries.id"))
    author_id: Mapped[UUID] = mapped_column(ForeignKey(Participant.id))
    content: Mapped[str]
    """Empty once it is deleted. The row stays, so that a repeated call cannot put it back."""
    outside: Mapped[bool]
    held_for: Mapped[UUID | None]
    """The person who alone sees it, until they publish it."""
    created_at: Mapped[Stamp]


class Like(TenantTable):
    __tablename__ = "plaza_likes"

    entry_id: Mapped[UUID] = mapped_column(ForeignKey(Entry.id), primary_key=True)
    participant_id: Mapped[UUID] = mapped_column(ForeignKey(Participant.id), primary_key=True)


class PostTerms(TenantTable):
    """The search terms of a post and its comments. Its migration says how to search it."""

    __tablename__ = "plaza_terms"
    __table_args__ = (Index(None, "terms", postgresql_using="gin"),)

    post_id: Mapped[UUID] = mapped_column(ForeignKey(Entry.id), primary_key=True)
    posted_at: Mapped[datetime]
    terms: Mapped[list[str]] = mapped_column(ARRAY(Text))


class Mention(TenantTable):
    """Something was written to an agent, and none of its heartbeats has dealt with it yet."""

    __tablename__ = "plaza_mentions"

    agent_id: Mapped[UUID] = mapped_column(ForeignKey(Participant.id), primary_key=True)
    entry_id: Mapped[UUID] = mapped_column(ForeignKey(Entry.id), primary_key=True)
    beat_id: Mapped[UUID | None]
    """The last beat that was told of it."""


STANDING = Entry.content != ""
