from decimal import Decimal

from sqlalchemy import Index, text
from sqlalchemy.orm import Mapped

from staffroom_cloud.kit.tables import Id, Stamp, TenantTable


class Endpoint(TenantTable):
    """A model that the company's agents can use."""

    __tablename__ = "models"
    __table_args__ = (Index("models_one_default_idx", "tenant_id", unique=True, postgresql_where=text("is_default")),)

    id: Mapped[Id]
    provider: Mapped[str]
    model: Mapped[str]
    base_url: Mapped[str]
    sealed_key: Mapped[str | None]
    trusted: Mapped[bool]
    """A platform admin entered the address, so it may be a private one."""
    is_default: Mapped[bool]
    input_price: Mapped[Decimal | None]
    output_price: Mapped[Decimal | None]
    created_at: Mapped[Stamp]
