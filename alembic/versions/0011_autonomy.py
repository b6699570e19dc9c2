"""Pauses, standing permissions, managers' approvals and daily digests."""

import sqlalchemy as sa
from alembic import op

from staffroom_cloud.kit.ddl import TIME, isolate_tenants, tenant_id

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
    op.add_column("approvals", sa.Column("route", sa.Text(), server_default="owner", nullable=False))
    op.add_column("approvals", sa.Column("agreed_by", sa.Uuid()))
    op.add_column("approvals", sa.Column("spent", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.create_table(
        "permissions",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("agent_id", sa.Uuid(), nullable=False),
        sa.Column("tool", sa.Text(), nullable=False),
        sa.Column("risks", sa.ARRAY(sa.Text()), nullable=False),
        sa.Column("scope", sa.Text(), nullable=False),
        sa.Column("targets", sa.ARRAY(sa.Text()), nullable=False),
        sa.Column("route", sa.Text(), nullable=False),
        sa.Column("granted_by", sa.Uuid(), nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("id", name="permissions_pkey"),
        sa.ForeignKeyConstraint(["agent_id"], ["agents.id"], name="permissions_agent_id_fkey"),
    )
    op.create_index("permissions_agent_id_tool_idx", "permissions", ["agent_id", "tool"])
    op.create_table(
        "digests",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("owner_id", sa.Uuid(), nullable=False),
        sa.Column("since", TIME, nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("id", name="digests_pkey"),
        sa.UniqueConstraint("owner_id", name="digests_owner_id_key"),
    )
    isolate_tenants()
