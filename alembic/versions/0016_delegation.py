"""Tasks between agents."""

import sqlalchemy as sa
from alembic import op

from staffroom_cloud.kit.ddl import TIME, isolate_tenants, tenant_id

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.create_table(
        "tasks",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("origin_id", sa.Uuid(), nullable=False),
        sa.Column("parent_id", sa.Uuid(), nullable=True),
        sa.Column("asking_run_id", sa.Uuid(), nullable=True),
        sa.Column("home_id", sa.Uuid(), nullable=False),
        sa.Column("exchange_id", sa.Uuid(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=True),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("ended_at", TIME, nullable=True),
        tenant_id(),
        sa.PrimaryKeyConstraint("id", name="tasks_pkey"),
        sa.ForeignKeyConstraint(["home_id"], ["conversations.id"], name="tasks_home_id_fkey"),
        sa.ForeignKeyConstraint(["exchange_id"], ["conversations.id"], name="tasks_exchange_id_fkey"),
    )
    for column in ("origin_id", "parent_id", "asking_run_id", "home_id", "exchange_id"):
        op.create_index(f"tasks_{column}_idx", "tasks", [column])
    isolate_tenants()
