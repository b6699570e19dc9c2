import sqlalchemy as sa
from alembic import op

from staffroom_cloud.kit.ddl import TIME, isolate_tenants, run_script, tenant_id

revision = "0017"
down_revision = "0016"

_DEPARTMENTS_AROUND = """
CREATE FUNCTION departments_around(own uuid) RETURNS uuid[] LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(
        WITH RECURSIVE chain AS (
            SELECT id, parent_id FROM departments WHERE id = own
            UNION SELECT above.id, above.parent_id FROM departments above JOIN chain ON chain.parent_id = above.id
        )
        SELECT id FROM chain
    );
END $$;
"""


def upgrade() -> None:
    op.create_table(
        "groups",
        sa.Column("id", sa.Uuid(), sa.ForeignKey("participants.id"), primary_key=True),
        sa.Column("owner_id", sa.Uuid(), nullable=False),
        sa.Column("last_seq", sa.Integer(), nullable=False),
        sa.Column("updated_at", TIME, nullable=False),
        tenant_id(),
    )
    op.create_table(
        "memberships",
        sa.Column("group_id", sa.Uuid(), sa.ForeignKey("groups.id"), primary_key=True),
        sa.Column("member_id", sa.Uuid(), sa.ForeignKey("participants.id"), primary_key=True),
        sa.Column("seen", sa.Integer(), nullable=False),
        sa.Column("conversation_id", sa.Uuid()),
        sa.Column("joined_at", TIME, nullable=False),
        tenant_id(),
        sa.Index("memberships_member_id_idx", "member_id"),
    )
    op.create_table(
        "group_messages",
        sa.Column("id", sa.Uuid(), primary_key=True),
        sa.Column("group_id", sa.Uuid(), sa.ForeignKey("groups.id"), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("author_id", sa.Uuid(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("run_id", sa.Uuid()),
        sa.Column("created_at", TIME, nullable=False),
        tenant_id(),
        sa.UniqueConstraint("group_id", "seq", name="group_messages_group_id_seq_key"),
    )
    isolate_tenants()

    op.alter_column("volumes", "agent_id", nullable=True)
    op.add_column("volumes", sa.Column("mount", sa.Text()))
    for name in ("department_ids", "editor_ids"):
        op.add_column("volumes", sa.Column(name, sa.ARRAY(sa.Uuid()), server_default="{}", nullable=False))
    mounted = sa.text("mount IS NOT NULL")
    op.create_index(
        "volumes_tenant_id_mount_idx", "volumes", ["tenant_id", "mount"], unique=True, postgresql_where=mounted
    )
    run_script(_DEPARTMENTS_AROUND)
