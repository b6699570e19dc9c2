"""Quotas, budgets and the totals that usage reports read."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from staffroom_cloud.kit.ddl import TIME, isolate_tenants, tenant_id

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("agents", sa.Column("max_tokens_per_month", sa.BigInteger()))
    op.add_column("agents", sa.Column("max_cost_per_day", sa.Double()))
    op.add_column("agents", sa.Column("max_cost_per_month", sa.Double()))
    op.add_column("agents", sa.Column("renewed_at", TIME))
    op.add_column("agents", sa.Column("expiry_job_id", sa.BigInteger()))
    _extend_ledger()
    _create_totals()
    _create_counts()
    isolate_tenants()


def _sum(name: str) -> sa.Column[Any]:
    return sa.Column(
        name, sa.Numeric() if name.endswith("cost") else sa.BigInteger(), nullable=False, server_default="0"
    )


def _extend_ledger() -> None:
    op.drop_column("model_calls", "charged")
    op.add_column("model_calls", sa.Column("origin_agent_id", sa.Uuid()))
    op.add_column("model_calls", sa.Column("department_id", sa.Uuid()))
    op.add_column("model_calls", sa.Column("cause", sa.Text(), nullable=False, server_default="chat"))
    for name in ("held_tokens", "held_cost"):
        op.add_column("model_calls", _sum(name))
    op.drop_index("model_calls_tenant_id_day_idx")
    op.create_index("model_calls_reserved_idx", "model_calls", ["tenant_id"], postgresql_where="status = 'reserved'")
    for name in ("cost", "held_tokens", "held_cost", "delegated_calls", "delegated_tokens", "delegated_cost"):
        op.add_column("daily_usage", _sum(name))
    op.create_index("daily_usage_tenant_id_day_idx", "daily_usage", ["tenant_id", "day"])


def _create_totals() -> None:
    ids = ("agent_id", "person_id", "department_id", "model_id")
    counts = ("calls", "failed_calls", "estimated_calls", "unpriced_calls")
    op.create_table(
        "usage_totals",
        sa.Column("detailed", sa.Boolean(), nullable=False),
        sa.Column("span", sa.Text(collation="C"), nullable=False),
        sa.Column("start", sa.Date(), nullable=False),
        *(sa.Column(name, sa.Uuid(), nullable=False) for name in ids),
        sa.Column("cause", sa.Text(collation="C"), nullable=False),
        tenant_id(),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in counts),
        *map(_sum, ("input_tokens", "cached_tokens", "output_tokens", "cost")),
        sa.PrimaryKeyConstraint("tenant_id", "detailed", "span", "start", *ids, "cause", name="usage_totals_pkey"),
    )
    for name in ("agent_id", "person_id"):
        op.create_index(f"usage_totals_{name}_span_start_idx", "usage_totals", [name, "span", "start"])


def _create_counts() -> None:
    op.create_table(
        "chain_usage",
        sa.Column("origin_id", sa.Uuid(), nullable=False),
        sa.Column("calls", sa.Integer(), nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("origin_id", name="chain_usage_pkey"),
    )
    op.create_table(
        "daily_messages",
        sa.Column("person_id", sa.Uuid(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("messages", sa.Integer(), nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("person_id", "day", name="daily_messages_pkey"),
    )
    op.create_table(
        "counted_chats",
        sa.Column("run_id", sa.Uuid(), nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("run_id", name="counted_chats_pkey"),
    )
