import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

from staffroom_cloud.kit.ddl import TIME, isolate_tenants, tenant_id

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "departments",
        sa.Column("id", sa.Uuid(), primary_key=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("parent_id", sa.Uuid(), sa.ForeignKey("departments.id")),
        tenant_id(),
    )
    op.create_table(
        "identities",
        tenant_id(),
        sa.Column("provider", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("person_id", sa.Uuid(), sa.ForeignKey("people.id"), nullable=False),
        sa.PrimaryKeyConstraint("tenant_id", "provider", "subject"),
        sa.Index("identities_person_id_idx", "person_id"),
    )
    op.create_table(
        "notices",
        sa.Column("id", sa.Uuid(), primary_key=True),
        sa.Column("person_id", sa.Uuid(), sa.ForeignKey("people.id"), nullable=False),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("key", "code", "text", "link")),
        sa.Column("values", JSONB(), nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("read_at", TIME),
        tenant_id(),
        sa.UniqueConstraint("person_id", "key", name="notices_person_id_key_key"),
        sa.Index("notices_person_id_created_at_idx", "person_id", "created_at"),
    )
    isolate_tenants()

    op.add_column("tenants", sa.Column("rules", JSONB(), server_default="{}", nullable=False))
    op.add_column("tenants", sa.Column("limits", JSONB(), server_default="{}", nullable=False))
    op.add_column("tenants", sa.Column("paused", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("tenants", sa.Column("profile", sa.Text(), server_default="", nullable=False))
    op.add_column("people", sa.Column("department_id", sa.Uuid(), sa.ForeignKey("departments.id", ondelete="SET NULL")))
    op.add_column("people", sa.Column("manager_id", sa.Uuid()))
    op.add_column("people", sa.Column("title", sa.Text(), server_default="", nullable=False))
    op.add_column("people", sa.Column("limits", JSONB(), server_default="{}", nullable=False))
    op.add_column("agents", sa.Column("department_ids", sa.ARRAY(sa.Uuid()), server_default="{}", nullable=False))
    op.add_column("agents", sa.Column("tool_autonomy", JSONB(), server_default="{}", nullable=False))
    op.add_column("agents", sa.Column("timezone", sa.Text(), server_default="UTC", nullable=False))
    op.add_column("agents", sa.Column("paused", sa.Text()))
    op.add_column("agents", sa.Column("listens", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("runs", sa.Column("cause", sa.Text(), server_default="chat", nullable=False))
    op.add_column("runs", sa.Column("parent_id", sa.Uuid()))
    op.add_column("runs", sa.Column("origin_id", sa.Uuid()))
    op.create_index("runs_origin_id_idx", "runs", ["origin_id"], postgresql_where=sa.text("origin_id IS NOT NULL"))
