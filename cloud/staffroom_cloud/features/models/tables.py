from decimal import Decimal
from enum import StrEnum

from sqlalchemy import Double, Index, Text, text
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.kit.tables import Id, Stamp, TenantTable

ASSUMED_CONTEXT = 128_000
USUAL_OUTPUT = 8192


class ModelKind(StrEnum):
    CHAT = "chat"
    EMBEDDING = "embedding"


class Endpoint(TenantTable):
    """A model that the company's agents can use."""

    __tablename__ = "models"
    __table_args__ = (
        Index("models_one_default_idx", "tenant_id", unique=True, postgresql_where=text("is_default")),
        Index("models_one_embedding_idx", "tenant_id", unique=True, postgresql_where=text("kind = 'embedding'")),
    )

    id: Mapped[Id]
    kind: Mapped[ModelKind] = mapped_column(Text, server_default="chat")
    label: Mapped[str] = mapped_column(server_default="")
    provider: Mapped[str]
    model: Mapped[str]
    base_url: Mapped[str]
    sealed_key: Mapped[str | None]
    """One key a line."""
    trusted: Mapped[bool]
    """A platform admin entered the address, so it may be a private one."""
    is_default: Mapped[bool]
    context_tokens: Mapped[int | None]
    output_tokens: Mapped[int | None]
    vision: Mapped[bool] = mapped_column(server_default="false")
    temperature: Mapped[float | None] = mapped_column(Double)
    reasoning_effort: Mapped[str | None]
    input_price: Mapped[Decimal | None]
    cached_price: Mapped[Decimal | None]
    output_price: Mapped[Decimal | None]
    created_at: Mapped[Stamp]

    @property
    def name(self) -> str:
        return self.label or self.model

    @property
    def output_reserve(self) -> int:
        """The part of the context that is kept for the reply."""
        context = self.context_tokens or ASSUMED_CONTEXT
        return min(self.output_tokens, context // 2) if self.output_tokens else min(USUAL_OUTPUT, context // 4)

    @property
    def room(self) -> int:
        """The most tokens that a request may have."""
        return (self.context_tokens or ASSUMED_CONTEXT) - self.output_reserve
