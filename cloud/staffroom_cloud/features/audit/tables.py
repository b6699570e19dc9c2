from typing import Any
from uuid import UUID

from sqlalchemy import BigInteger, Identity, Index
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.kit.tables import Stamp, TenantTable


class AuditEvent(TenantTable):
    """Holds ids, hashes and settings' names, never what people wrote. A trigger refuses to change or delete one."""

    __tablename__ = "audit_events"
    __table_args__ = (Index(None, "tenant_id", "id"),)

    id: Mapped[int] = mapped_column(BigInteger, Identity(), primary_key=True)
    at: Mapped[Stamp]
    actor_id: Mapped[UUID | None]
    action: Mapped[str]
    object_id: Mapped[UUID | None]
    run_id: Mapped[UUID | None]
    detail: Mapped[dict[str, Any]]
