from datetime import date
from decimal import Decimal
from uuid import UUID

from sqlalchemy import BigInteger, Index
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.kit.tables import Id, Stamp, TenantTable


class ModelCall(TenantTable):
    """The ledger: one row for each attempt. Until it is settled, it holds an estimate of its input."""

    __tablename__ = "model_calls"
    __table_args__ = (Index(None, "tenant_id", "day"),)

    id: Mapped[Id]
    run_id: Mapped[UUID | None] = mapped_column(index=True)
    agent_id: Mapped[UUID]
    requester_id: Mapped[UUID | None]
    model_id: Mapped[UUID]
    day: Mapped[date]
    status: Mapped[str]
    """reserved, done, failed or abandoned."""
    charged: Mapped[int] = mapped_column(BigInteger)
    """The tokens that this call accounts for in its day's total."""
    input_tokens: Mapped[int] = mapped_column(BigInteger)
    cached_tokens: Mapped[int] = mapped_column(BigInteger, server_default="0")
    """The part of the input that came from the provider's prompt cache."""
    output_tokens: Mapped[int] = mapped_column(BigInteger)
    estimated: Mapped[bool]
    cost: Mapped[Decimal | None]
    created_at: Mapped[Stamp]


class DailyUsage(TenantTable):
    """An agent's totals for one UTC day. Calls take turns on this row, which is how a limit holds."""

    __tablename__ = "daily_usage"

    agent_id: Mapped[UUID] = mapped_column(primary_key=True)
    day: Mapped[date] = mapped_column(primary_key=True)
    calls: Mapped[int]
    tokens: Mapped[int] = mapped_column(BigInteger)
