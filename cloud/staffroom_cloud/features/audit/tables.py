from typing import Any
from uuid import UUID

from sqlalchemy import BigInteger, Identity, Index, PrimaryKeyConstraint, false, text
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.kit.tables import Stamp, TenantTable

AT_LEVEL_TWO = text("detail ->> 'level' = 'L2'")
"""The calls that go in a digest. Postgres uses their index only for a query that says it in these words."""


def _lanes(name: str, *subjects: str) -> Index:
    """`search` reads these. With them no filter passes over rows that it does not want."""
    known = text(" AND ".join(f"{subject} IS NOT NULL" for subject in subjects)) if subjects else None
    columns = ("tenant_id", *subjects, "action", "background", "at", "id")
    return Index(f"audit_events_{name}_idx", *columns, postgresql_where=known)


class AuditEvent(TenantTable):
    """Holds ids, hashes and settings' names, never what people wrote. A trigger refuses to change or delete one."""

    __tablename__ = "audit_events"
    __table_args__ = (
        Index(None, "tenant_id", "at", "id"),
        Index(None, "run_id", postgresql_where=text("run_id IS NOT NULL")),
        Index("audit_events_digest_idx", "tenant_id", "id", postgresql_where=AT_LEVEL_TWO),
        _lanes("action"),
        _lanes("actor", "actor_id"),
        _lanes("object", "object_id"),
        _lanes("pair", "actor_id", "object_id"),
        _lanes("agent", "agent_id"),
    )

    id: Mapped[int] = mapped_column(BigInteger, Identity(), primary_key=True)
    at: Mapped[Stamp]
    actor_id: Mapped[UUID | None]
    action: Mapped[str]
    object_id: Mapped[UUID | None]
    run_id: Mapped[UUID | None]
    agent_id: Mapped[UUID | None]
    """The agent on whose timeline it is."""
    background: Mapped[bool] = mapped_column(server_default=false())
    """Whether it happened with no person doing it or asking for it just then."""
    detail: Mapped[dict[str, Any]]


class Unsealed(TenantTable):
    """An event that waits for its link. The two commit together, so the order of commits cannot hide one."""

    __tablename__ = "audit_unsealed"
    __table_args__ = (PrimaryKeyConstraint("tenant_id", "event_id"),)

    event_id: Mapped[int] = mapped_column(BigInteger)
    digest: Mapped[bytes]


class Link(TenantTable):
    """An event's place in its company's chain. Append-only, as the events are."""

    __tablename__ = "audit_links"
    __table_args__ = (PrimaryKeyConstraint("tenant_id", "position"), Index(None, "event_id"))

    position: Mapped[int] = mapped_column(BigInteger)
    event_id: Mapped[int] = mapped_column(BigInteger)
    digest: Mapped[bytes]
    hash: Mapped[bytes]
