"""Published pages."""

import sqlalchemy as sa
from alembic import op

from staffroom_cloud.kit.ddl import TIME, isolate_tenants, run_script, tenant_id

revision = "0007"
down_revision = "0006"

_LOOKUP = """
CREATE POLICY lookup ON pages FOR SELECT TO CURRENT_USER USING (current_setting('staffroom.tenant') = '*');

CREATE FUNCTION enter_with_page(wanted bytea) RETURNS uuid
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE tenant uuid; page uuid;
BEGIN
    PERFORM set_config('staffroom.tenant', '*', true);
    SELECT p.tenant_id, p.id INTO tenant, page FROM pages p WHERE p.link_hash = wanted;
    PERFORM set_config('staffroom.tenant', coalesce(tenant::text, ''), true);
    RETURN page;
END $$;

REVOKE ALL ON FUNCTION enter_with_page FROM PUBLIC;
DO $$
BEGIN
    IF has_function_privilege(to_regrole('staffroom_app'), 'people_with_email(text)', 'EXECUTE') THEN
        GRANT EXECUTE ON FUNCTION enter_with_page TO staffroom_app;
    END IF;
END $$;
"""


def upgrade() -> None:
    op.create_table(
        "pages",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("agent_id", sa.Uuid(), nullable=False),
        sa.Column("person_id", sa.Uuid(), nullable=False),
        sa.Column("run_id", sa.Uuid(), nullable=False),
        sa.Column("call_id", sa.Uuid(), nullable=False),
        sa.Column("link_hash", sa.LargeBinary(), nullable=False),
        sa.Column("path", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("html", sa.LargeBinary(), nullable=True),
        sa.Column("created_at", TIME, nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("id", name="pages_pkey"),
        sa.ForeignKeyConstraint(["agent_id"], ["agents.id"], name="pages_agent_id_fkey"),
        sa.UniqueConstraint("link_hash", name="pages_link_hash_key"),
        sa.UniqueConstraint("run_id", "call_id", name="pages_run_id_call_id_key"),
    )
    op.create_index("pages_tenant_id_created_at_idx", "pages", ["tenant_id", "created_at"])
    isolate_tenants()
    run_script(_LOOKUP)
