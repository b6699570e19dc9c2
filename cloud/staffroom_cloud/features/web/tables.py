from uuid import UUID

from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.kit.tables import CURRENT_TENANT, TenantTable


class SearchChoice(TenantTable):
    """Where a company's web searches go. Without a row, no admin has decided yet."""

    __tablename__ = "search_choices"

    tenant_id: Mapped[UUID] = mapped_column(server_default=CURRENT_TENANT, primary_key=True)
    provider: Mapped[str]
    base_url: Mapped[str]
    sealed_key: Mapped[str | None]
    trusted: Mapped[bool]
    """A platform admin entered the address, so it may be a private one."""
