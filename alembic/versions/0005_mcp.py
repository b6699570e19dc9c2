"""MCP servers, their tools as last listed, and the registry that agents may search."""

import sqlalchemy as sa
from alembic import op

from staffroom_cloud.kit.ddl import TIME, isolate_tenants, tenant_id

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "mcp_servers",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("slug", sa.Text(), nullable=False),
        sa.Column("transport", sa.Text(), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("sealed", sa.Text(), nullable=False),
        sa.Column("trusted", sa.Boolean(), nullable=False),
        sa.Column("imported_by", sa.Uuid()),
        sa.Column("for_everyone", sa.Boolean(), nullable=False),
        sa.Column("agent_ids", sa.ARRAY(sa.Uuid()), nullable=False),
        sa.Column("timeout_seconds", sa.Integer(), nullable=False),
        sa.Column("error", sa.Text()),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("changed_at", TIME, nullable=False),
        sa.Column("checked_at", TIME),
        sa.Column("listed_at", TIME),
        tenant_id(),
        sa.PrimaryKeyConstraint("id", name="mcp_servers_pkey"),
        sa.UniqueConstraint("tenant_id", "slug", name="mcp_servers_tenant_id_slug_key"),
    )
    op.create_table(
        "mcp_tools",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("server_id", sa.Uuid(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("own_name", sa.Text(), nullable=False),
        sa.Column("method", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=False),
        sa.Column("parameters", sa.Text(), nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("flaw", sa.Text()),
        sa.Column("suggested", sa.Text()),
        sa.Column("risk", sa.Text(), nullable=False),
        sa.Column("lost_class", sa.Boolean(), nullable=False),
        sa.Column("enabled", sa.Boolean(), nullable=False),
        sa.Column("offered", sa.Boolean(), nullable=False),
        tenant_id(),
        sa.ForeignKeyConstraint(["server_id"], ["mcp_servers.id"], name="mcp_tools_server_id_fkey", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="mcp_tools_pkey"),
        sa.UniqueConstraint("tenant_id", "name", name="mcp_tools_tenant_id_name_key"),
    )
    op.create_index("mcp_tools_server_id_idx", "mcp_tools", ["server_id"])
    op.create_table(
        "mcp_registries",
        tenant_id(),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("enabled", sa.Boolean(), nullable=False),
        sa.Column("trusted", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("tenant_id", name="mcp_registries_pkey"),
    )
    isolate_tenants()
