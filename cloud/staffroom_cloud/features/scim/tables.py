from typing import Any
from uuid import UUID

from sqlalchemy import ARRAY, BigInteger, ForeignKey, Identity, Index, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.kit.tables import Id, Stamp, TenantTable


class ScimResource(TenantTable):
    """A user or a group as the directory sent it. A user's id is the person's."""

    __tablename__ = "scim_resources"
    __table_args__ = (
        UniqueConstraint("tenant_id", "kind", "name"),
        Index(None, "tenant_id", "kind", "number"),
        Index(None, "tenant_id", "external_id"),
    )

    id: Mapped[Id]
    kind: Mapped[str]
    number: Mapped[int] = mapped_column(BigInteger, Identity())
    """Orders pages, so that what is added meanwhile comes last."""
    name: Mapped[str]
    """`userName` or `displayName`, folded for comparing."""
    external_id: Mapped[str | None]
    document: Mapped[dict[str, Any]]
    """In SCIM's own format, whose version is in its `schemas`. It has no id, meta, password or members."""
    terms: Mapped[list[str]] = mapped_column(ARRAY(Text))
    """Each of the document's values as `path=value`, for filters."""
    created_at: Mapped[Stamp]
    changed_at: Mapped[Stamp]


class ScimMember(TenantTable):
    __tablename__ = "scim_members"

    group_id: Mapped[UUID] = mapped_column(ForeignKey(ScimResource.id, ondelete="CASCADE"), primary_key=True)
    member_id: Mapped[UUID] = mapped_column(
        ForeignKey(ScimResource.id, ondelete="CASCADE"), primary_key=True, index=True
    )
    sent: Mapped[dict[str, Any]]
    """Its entry in `members`, which a directory expects back unchanged."""
