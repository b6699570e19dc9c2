from datetime import date
from decimal import Decimal
from enum import StrEnum
from typing import Annotated
from uuid import UUID

from sqlalchemy import BigInteger, Index, PrimaryKeyConstraint, Text
from sqlalchemy.orm import Mapped, mapped_column

from staffroom_cloud.kit.tables import Id, Stamp, TenantTable

NOBODY = UUID(int=0)
"""In place of a person or a department, where a key cannot be null."""

_Sum = Annotated[int, mapped_column(BigInteger, server_default="0")]
_Dollars = Annotated[Decimal, mapped_column(server_default="0")]


class ModelCall(TenantTable):
    """The ledger: one row for each attempt. Until it is settled, it holds an estimate of its input."""

    __tablename__ = "model_calls"
    __table_args__ = (Index("model_calls_reserved_idx", "tenant_id", postgresql_where="status = 'reserved'"),)

    id: Mapped[Id]
    run_id: Mapped[UUID | None] = mapped_column(index=True)
    agent_id: Mapped[UUID]
    origin_agent_id: Mapped[UUID | None]
    """The agent with which the run's chain began, if that is another. Its budgets bear the call too."""
    requester_id: Mapped[UUID | None]
    department_id: Mapped[UUID | None]
    """The requester's, at the time."""
    model_id: Mapped[UUID]
    cause: Mapped[str] = mapped_column(server_default="chat")
    """Its run's, or compaction or embedding."""
    day: Mapped[date]
    status: Mapped[str]
    """reserved, done, failed or abandoned."""
    held_tokens: Mapped[_Sum]
    """What is set aside for the reply, until the call is settled."""
    held_cost: Mapped[_Dollars]
    input_tokens: Mapped[int] = mapped_column(BigInteger)
    cached_tokens: Mapped[_Sum]
    """The part of the input that came from the provider's prompt cache."""
    output_tokens: Mapped[int] = mapped_column(BigInteger)
    estimated: Mapped[bool]
    cost: Mapped[Decimal | None]
    created_at: Mapped[Stamp]


class DailyUsage(TenantTable):
    """An agent's totals for one UTC day. Calls take turns on this row, which is how a limit holds."""

    __tablename__ = "daily_usage"
    __table_args__ = (Index(None, "tenant_id", "day"),)

    agent_id: Mapped[UUID] = mapped_column(primary_key=True)
    day: Mapped[date] = mapped_column(primary_key=True)
    calls: Mapped[int]
    """Without those for embeddings."""
    tokens: Mapped[int] = mapped_column(BigInteger)
    cost: Mapped[_Dollars]
    held_tokens: Mapped[_Sum]
    held_cost: Mapped[_Dollars]
    delegated_calls: Mapped[_Sum]
    """This and the next two: what colleagues have spent or hold for requests that began with this agent."""
    delegated_tokens: Mapped[_Sum]
    delegated_cost: Mapped[_Dollars]


class ChainUsage(TenantTable):
    """The model calls of all the runs that share an origin."""

    __tablename__ = "chain_usage"

    origin_id: Mapped[UUID] = mapped_column(primary_key=True)
    calls: Mapped[int]


class Span(StrEnum):
    DAY = "day"
    MONTH = "month"
    TOTAL = "total"


class UsageTotal(TenantTable):
    """The ledger, summed as it is written, so that no report reads it. No two agents share a row."""

    __tablename__ = "usage_totals"
    __table_args__ = (
        PrimaryKeyConstraint(
            "tenant_id", "detailed", "span", "start", "agent_id", "person_id", "department_id", "model_id", "cause"
        ),
        Index(None, "agent_id", "span", "start"),
        Index(None, "person_id", "span", "start"),
    )

    detailed: Mapped[bool]
    """Each call is in both kinds of row. The few that are not detailed say only which agent made it."""
    span: Mapped[Span] = mapped_column(Text(collation="C"))
    start: Mapped[date]
    agent_id: Mapped[UUID]
    person_id: Mapped[UUID]
    department_id: Mapped[UUID]
    model_id: Mapped[UUID]
    cause: Mapped[str] = mapped_column(Text(collation="C"))
    calls: Mapped[int]
    failed_calls: Mapped[int]
    estimated_calls: Mapped[int]
    unpriced_calls: Mapped[int]
    input_tokens: Mapped[_Sum]
    cached_tokens: Mapped[_Sum]
    output_tokens: Mapped[_Sum]
    cost: Mapped[_Dollars]
