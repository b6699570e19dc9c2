"""Pauses and standing permissions."""

import sqlalchemy as sa
from alembic import op

from staffroom_cloud.kit.ddl import isolate_tenants, tenant_id

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "holds",
        sa.Column("agent_id", sa.Uuid(), nullable=False),
        sa.Column("why", sa.Text(), nullable=False),
        sa.Column("by_id", sa.Uuid()),
        sa.Column("rank", sa.Integer(), nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("agent_id", "why", name="holds_pkey"),
        sa.ForeignKeyConstraint(["agent_id"], ["agents.id"], name="holds_agent_id_fkey"),
    )
    isolate_tenants()
