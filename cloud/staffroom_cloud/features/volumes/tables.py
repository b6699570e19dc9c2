from enum import StrEnum
from uuid import UUID

from sqlalchemy import ARRAY, BigInteger, ForeignKey, Identity, Index, PrimaryKeyConstraint, Text, Uuid, false, text
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.features.identity.tables import Participant
from staffroom_cloud.kit.tables import Id, Stamp, TenantTable

BASE = UUID(int=0)
"""The layer that everyone shares. Any other layer is one audience's overlay, and has its id."""

INDEX_JOB = "index_volume"
MIRRORS = "mirrors"
KNOWLEDGE = "knowledge"
MOUNTED = (MIRRORS, KNOWLEDGE)
"""The folders of a workspace in which other volumes appear, read-only."""


class VolumeKind(StrEnum):
    WORKSPACE = "workspace"
    MIRROR = "mirror"
    KNOWLEDGE = "knowledge"


class Volume(TenantTable):
    __tablename__ = "volumes"
    __table_args__ = (
        Index(None, "owner_id", "name", unique=True),
        Index(None, "tenant_id", "mount", unique=True, postgresql_where=text("mount IS NOT NULL")),
    )

    id: Mapped[Id]
    kind: Mapped[VolumeKind] = mapped_column(Text)
    name: Mapped[str]
    agent_id: Mapped[UUID | None] = mapped_column(ForeignKey(Participant.id), index=True)
    """Whose workspace it is, or whose laptop it is mirrored from."""
    owner_id: Mapped[UUID | None] = mapped_column(ForeignKey(Participant.id))
    """The person whose mirror it is."""
    mount: Mapped[str | None]
    """Where agents see a part of the knowledge base: `knowledge`, or a folder in it."""
    department_ids: Mapped[list[UUID]] = mapped_column(ARRAY(Uuid), server_default="{}")
    """Who reads a folder of the knowledge base, beside its editors and admins."""
    editor_ids: Mapped[list[UUID]] = mapped_column(ARRAY(Uuid), server_default="{}")
    created_at: Mapped[Stamp]


class Grant(TenantTable):
    """An agent may read a mirror, while it works for the mirror's owner."""

    __tablename__ = "grants"

    volume_id: Mapped[UUID] = mapped_column(ForeignKey(Volume.id, ondelete="CASCADE"), primary_key=True)
    agent_id: Mapped[UUID] = mapped_column(ForeignKey(Participant.id), primary_key=True)


class FileVersion(TenantTable):
    __tablename__ = "file_versions"
    __table_args__ = (
        Index("file_versions_current_idx", "volume_id", "path", "layer", unique=True, postgresql_where=text("current")),
        Index(None, "volume_id", "path", "revision"),
        Index("file_versions_briefing_idx", "volume_id", postgresql_where=text("current AND briefing")),
        Index("file_versions_behind_idx", "volume_id", "note", "revision", postgresql_where=text("current <> indexed")),
    )

    revision: Mapped[int] = mapped_column(BigInteger, Identity(), primary_key=True)
    volume_id: Mapped[UUID] = mapped_column(ForeignKey(Volume.id, ondelete="CASCADE"))
    layer: Mapped[UUID]
    path: Mapped[str] = mapped_column(Text(collation="C"))
    current: Mapped[bool]
    """A deletion stays current only in an overlay, and only if it hides a file of the base."""
    deleted: Mapped[bool]
    briefing: Mapped[bool]
    """Whether a system prompt is made from a file at this path."""
    note: Mapped[bool] = mapped_column(server_default=false())
    """Whether, in a workspace, a file at this path is part of the agent's memory."""
    indexed: Mapped[bool] = mapped_column(server_default=false())
    """Whether search has its passages. Wherever this differs from `current`, search has catching up to do."""
    size: Mapped[int] = mapped_column(BigInteger)
    digest: Mapped[str]
    chunks: Mapped[list[str]] = mapped_column(ARRAY(Text))
    author_id: Mapped[UUID]
    run_id: Mapped[UUID | None]
    created_at: Mapped[Stamp]


class StoredChunk(TenantTable):
    """Where a chunk lies. Content is stored once for a tenant, but has a row for each participant who sent it."""

    __tablename__ = "chunks"
    __table_args__ = (PrimaryKeyConstraint("hash", "holder_id"),)

    hash: Mapped[str] = mapped_column(Text(collation="C"))
    holder_id: Mapped[UUID]
    size: Mapped[int]
    pack: Mapped[UUID]
    start: Mapped[int] = mapped_column(BigInteger)
    length: Mapped[int]
    created_at: Mapped[Stamp]
