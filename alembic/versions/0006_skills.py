import sqlalchemy as sa
from alembic import op

from staffroom_cloud.kit.ddl import TIME, isolate_tenants, tenant_id

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "library_skills",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=False),
        sa.Column("description_zh", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("archive", sa.LargeBinary(), nullable=False),
        sa.Column("added_by", sa.Uuid(), nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("id", name="library_skills_pkey"),
        sa.UniqueConstraint("tenant_id", "name", name="library_skills_tenant_id_name_key"),
    )
    isolate_tenants()
