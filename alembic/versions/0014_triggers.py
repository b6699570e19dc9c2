"""Triggers, and an index by which due jobs are found among many that are not."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects import postgresql

from staffroom_cloud.kit.ddl import TIME, isolate_tenants, run_script, tenant_id

revision = "0014"
down_revision = "0013"

# In the order of priority, which we do not use, each fetch would walk past every job that is not due yet.
_TIMERS = """
DROP INDEX procrastinate.procrastinate_jobs_priority_idx_v1;
CREATE INDEX procrastinate_jobs_due_idx ON procrastinate.procrastinate_jobs (scheduled_at) WHERE status = 'todo';
"""

_LOOKUP = """
CREATE POLICY lookup ON triggers FOR SELECT TO CURRENT_USER USING (current_setting('staffroom.tenant') = '*');

CREATE FUNCTION enter_with_webhook(wanted bytea) RETURNS uuid
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE tenant uuid; wakes uuid;
BEGIN
    PERFORM set_config('staffroom.tenant', '*', true);
    SELECT t.tenant_id, t.id INTO tenant, wakes FROM triggers t WHERE t.link_hash = wanted;
    PERFORM set_config('staffroom.tenant', coalesce(tenant::text, ''), true);
    RETURN wakes;
END $$;

REVOKE ALL ON FUNCTION enter_with_webhook FROM PUBLIC;
DO $$
BEGIN
    IF has_function_privilege(to_regrole('staffroom_app'), 'people_with_email(text)', 'EXECUTE') THEN
        GRANT EXECUTE ON FUNCTION enter_with_webhook TO staffroom_app;
    END IF;
END $$;
"""


def upgrade() -> None:
    op.create_table(
        "triggers",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("agent_id", sa.Uuid(), nullable=False),
        sa.Column("person_id", sa.Uuid(), nullable=False),
        sa.Column("audience_id", sa.Uuid(), nullable=False),
        sa.Column("conversation_id", sa.Uuid(), nullable=True),
        sa.Column("cause", sa.Text(), nullable=False),
        sa.Column("created_by", sa.Uuid(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("type", sa.Text(), nullable=False),
        sa.Column("config", postgresql.JSONB(), nullable=False),
        sa.Column("config_version", sa.Integer(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("focus_ref", sa.Text(), nullable=True),
        sa.Column("remind", sa.Boolean(), nullable=False),
        sa.Column("fresh", sa.Boolean(), nullable=False),
        sa.Column("model_id", sa.Uuid(), nullable=True),
        sa.Column("if_missed", sa.Text(), nullable=False),
        sa.Column("grace_minutes", sa.Integer(), nullable=True),
        sa.Column("outside", sa.Boolean(), nullable=False),
        sa.Column("hops", sa.Integer(), nullable=False),
        sa.Column("parent_id", sa.Uuid(), nullable=True),
        sa.Column("origin_id", sa.Uuid(), nullable=True),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("why", sa.Text(), nullable=True),
        sa.Column("next_at", TIME, nullable=True),
        sa.Column("job_id", sa.BigInteger(), nullable=True),
        sa.Column("retry_job_id", sa.BigInteger(), nullable=True),
        sa.Column("last_run_id", sa.Uuid(), nullable=True),
        sa.Column("last_fired_at", TIME, nullable=True),
        sa.Column("failed_runs", sa.Integer(), nullable=False),
        sa.Column("failed_checks", sa.Integer(), nullable=False),
        sa.Column("last_value", sa.Text(), nullable=True),
        sa.Column("last_digest", sa.LargeBinary(), nullable=True),
        sa.Column("sender_id", sa.Uuid(), nullable=True),
        sa.Column("link_salt", sa.Uuid(), nullable=True),
        sa.Column("link_hash", sa.LargeBinary(), nullable=True),
        sa.Column("sealed_secret", sa.Text(), nullable=True),
        sa.Column("created_at", TIME, nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("id", name="triggers_pkey"),
        sa.ForeignKeyConstraint(["agent_id"], ["agents.id"], name="triggers_agent_id_fkey"),
        sa.ForeignKeyConstraint(["model_id"], ["models.id"], name="triggers_model_id_fkey", ondelete="SET NULL"),
        sa.UniqueConstraint("link_hash", name="triggers_link_hash_key"),
    )
    op.create_index("triggers_agent_id_created_at_idx", "triggers", ["agent_id", "created_at"])
    op.create_index("triggers_person_id_idx", "triggers", ["person_id"])
    op.create_table(
        "firings",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("trigger_id", sa.Uuid(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("due_at", TIME, nullable=False),
        sa.Column("until", TIME, nullable=True),
        sa.Column("at", TIME, nullable=False),
        sa.Column("by_hand", sa.Boolean(), nullable=False),
        sa.Column("run_id", sa.Uuid(), nullable=True),
        sa.Column("settled", sa.Boolean(), nullable=False),
        sa.Column("why", sa.Text(), nullable=True),
        sa.Column("detail", sa.Text(), nullable=False),
        sa.Column("outside", sa.Boolean(), nullable=False),
        sa.Column("heard_id", sa.Uuid(), nullable=True),
        tenant_id(),
        sa.PrimaryKeyConstraint("id", name="firings_pkey"),
        sa.ForeignKeyConstraint(["trigger_id"], ["triggers.id"], name="firings_trigger_id_fkey", ondelete="CASCADE"),
        sa.UniqueConstraint("trigger_id", "key", name="firings_trigger_id_key_key"),
    )
    op.create_index("firings_trigger_id_due_at_idx", "firings", ["trigger_id", "due_at"])
    op.create_index("firings_run_id_idx", "firings", ["run_id"])
    waiting = sa.text("run_id IS NULL AND why IS NULL")
    op.create_index("firings_waiting_idx", "firings", ["trigger_id"], postgresql_where=waiting)
    isolate_tenants()
    run_script(_LOOKUP)
    run_script(_TIMERS)
