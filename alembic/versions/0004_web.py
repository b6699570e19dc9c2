"""Named secrets, and each company's search provider."""

import sqlalchemy as sa
from alembic import op

from staffroom_cloud.kit.ddl import TIME, isolate_tenants, tenant_id

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "secrets",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=False),
        sa.Column("sealed_value", sa.Text(), nullable=False),
        sa.Column("hosts", sa.ARRAY(sa.Text()), nullable=False),
        sa.Column("agent_ids", sa.ARRAY(sa.Uuid()), nullable=False),
        sa.Column("for_all_agents", sa.Boolean(), nullable=False),
        sa.Column("updated_at", TIME, nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("id", name="secrets_pkey"),
        sa.UniqueConstraint("tenant_id", "name", name="secrets_tenant_id_name_key"),
    )
    op.create_table(
        "search_choices",
        sa.Column("provider", sa.Text(), nullable=False),
        sa.Column("base_url", sa.Text(), nullable=False),
        sa.Column("sealed_key", sa.Text(), nullable=True),
        sa.Column("trusted", sa.Boolean(), nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("tenant_id", name="search_choices_pkey"),
    )
    isolate_tenants()
