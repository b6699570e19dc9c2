"""The first schema."""

import sqlalchemy as sa
from alembic import op
from procrastinate.schema import SchemaManager
from sqlalchemy.dialects import postgresql

from staffroom_cloud.kit.ddl import TIME, isolate_tenants, run_script, tenant_id

revision = "0001"
down_revision = None

# With no tenant set this raises. '*' is what the lookup functions set: it equals no tenant.
_CURRENT_TENANT = """
CREATE FUNCTION current_tenant() RETURNS uuid LANGUAGE sql STABLE PARALLEL SAFE
RETURN nullif(current_setting('staffroom.tenant'), '*')::uuid
"""

_LOOKUPS = """
-- Forced security binds the tables' owner too, as whom the lookups run.
CREATE POLICY lookup ON credentials FOR SELECT TO CURRENT_USER USING (current_setting('staffroom.tenant') = '*');
CREATE POLICY lookup ON people FOR SELECT TO CURRENT_USER USING (current_setting('staffroom.tenant') = '*');

CREATE FUNCTION enter_with_credential(wanted bytea, wanted_for text)
RETURNS TABLE (tenant_id uuid, credential_id uuid, holder_id uuid)
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
    PERFORM set_config('staffroom.tenant', '*', true);
    SELECT c.tenant_id, c.id, c.holder_id INTO tenant_id, credential_id, holder_id FROM credentials c
    WHERE c.hash = wanted AND c.purpose = wanted_for AND (c.expires_at IS NULL OR c.expires_at > now());
    PERFORM set_config('staffroom.tenant', coalesce(tenant_id::text, ''), true);
    IF tenant_id IS NOT NULL THEN
        RETURN NEXT;
    END IF;
END $$;

CREATE FUNCTION people_with_email(wanted text) RETURNS TABLE (tenant_id uuid, person_id uuid)
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
    PERFORM set_config('staffroom.tenant', '*', true);
    RETURN QUERY SELECT p.tenant_id, p.id FROM people p WHERE p.email = wanted;
    PERFORM set_config('staffroom.tenant', '', true);
END $$;

REVOKE ALL ON FUNCTION enter_with_credential, people_with_email FROM PUBLIC;
"""

_APPEND_ONLY_AUDIT = """
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE 'The audit log is append-only.';
END $$;
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_events EXECUTE FUNCTION refuse_change();
"""

# Workers are woken after the commit instead: NOTIFY inside a writing transaction serialises commits.
_JOBS = """
CREATE SCHEMA procrastinate;
SET LOCAL search_path = procrastinate;
{schema}
DROP TRIGGER procrastinate_jobs_notify_queue_job_inserted_v1 ON procrastinate_jobs;
SET LOCAL search_path = public, procrastinate;
"""

_APPLICATION_ROLE = """
DO $$
BEGIN
    IF NOT (SELECT rolsuper OR rolcreaterole FROM pg_roles WHERE rolname = current_user) THEN
        RETURN;
    END IF;
    BEGIN
        CREATE ROLE staffroom_app NOLOGIN NOSUPERUSER NOBYPASSRLS;
    EXCEPTION WHEN duplicate_object OR unique_violation THEN
        NULL;
    END;
    IF NOT (SELECT rolsuper FROM pg_roles WHERE rolname = current_user) THEN
        BEGIN
            EXECUTE format('GRANT staffroom_app TO %I', current_user);
        EXCEPTION WHEN insufficient_privilege THEN
            RETURN;  -- It is another installation's role, so this login works as itself.
        END;
    END IF;
    GRANT USAGE ON SCHEMA public, procrastinate TO staffroom_app;
    GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public, procrastinate TO staffroom_app;
    REVOKE INSERT, UPDATE, DELETE ON alembic_version FROM staffroom_app;
    GRANT USAGE ON ALL SEQUENCES IN SCHEMA procrastinate TO staffroom_app;
    GRANT EXECUTE ON FUNCTION enter_with_credential, people_with_email TO staffroom_app;
    ALTER DEFAULT PRIVILEGES IN SCHEMA public, procrastinate
        GRANT SELECT, INSERT, UPDATE, DELETE ON TABLES TO staffroom_app;
END $$;
"""


def upgrade() -> None:
    op.execute(_CURRENT_TENANT)
    _create_tables()
    isolate_tenants()
    for script in (_LOOKUPS, _APPEND_ONLY_AUDIT, _JOBS.format(schema=SchemaManager.get_schema()), _APPLICATION_ROLE):
        run_script(script)


def _create_tables() -> None:
    op.create_table(
        "attempts",
        sa.Column("key", sa.LargeBinary(), nullable=False),
        sa.Column("count", sa.Integer(), nullable=False),
        sa.Column("until", TIME, nullable=False),
        sa.PrimaryKeyConstraint("key", name="attempts_pkey"),
    )
    op.create_index("attempts_until_idx", "attempts", ["until"])
    op.create_table(
        "audit_events",
        sa.Column("id", sa.BigInteger(), sa.Identity(always=False), nullable=False),
        sa.Column("at", TIME, nullable=False),
        sa.Column("actor_id", sa.Uuid(), nullable=True),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("object_id", sa.Uuid(), nullable=True),
        sa.Column("run_id", sa.Uuid(), nullable=True),
        sa.Column("detail", postgresql.JSONB(), nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("id", name="audit_events_pkey"),
    )
    op.create_index("audit_events_tenant_id_id_idx", "audit_events", ["tenant_id", "id"])
    op.create_table(
        "chunks",
        sa.Column("hash", sa.Text(collation="C"), nullable=False),
        sa.Column("holder_id", sa.Uuid(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("pack", sa.Uuid(), nullable=False),
        sa.Column("start", sa.BigInteger(), nullable=False),
        sa.Column("length", sa.Integer(), nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("hash", "holder_id", name="chunks_pkey"),
    )
    op.create_table(
        "credentials",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("hash", sa.LargeBinary(), nullable=False),
        sa.Column("purpose", sa.Text(), nullable=False),
        sa.Column("holder_id", sa.Uuid(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("expires_at", TIME, nullable=True),
        tenant_id(),
        sa.PrimaryKeyConstraint("id", name="credentials_pkey"),
        sa.UniqueConstraint("hash", name="credentials_hash_key"),
    )
    op.create_index("credentials_holder_id_idx", "credentials", ["holder_id"])
    op.create_table(
        "daily_usage",
        sa.Column("agent_id", sa.Uuid(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("calls", sa.Integer(), nullable=False),
        sa.Column("tokens", sa.BigInteger(), nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("agent_id", "day", name="daily_usage_pkey"),
    )
    op.create_table(
        "installation",
        sa.Column("only", sa.Boolean(), nullable=False),
        sa.Column("key_fingerprint", sa.Text(), nullable=False),
        sa.Column("store_id", sa.Text(), nullable=False),
        sa.Column("is_set_up", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("only", name="installation_pkey"),
    )
    op.create_table(
        "invitations",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("email", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("expires_at", TIME, nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("id", name="invitations_pkey"),
    )
    op.create_table(
        "model_calls",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("run_id", sa.Uuid(), nullable=False),
        sa.Column("agent_id", sa.Uuid(), nullable=False),
        sa.Column("requester_id", sa.Uuid(), nullable=False),
        sa.Column("model_id", sa.Uuid(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("charged", sa.BigInteger(), nullable=False),
        sa.Column("input_tokens", sa.BigInteger(), nullable=False),
        sa.Column("output_tokens", sa.BigInteger(), nullable=False),
        sa.Column("estimated", sa.Boolean(), nullable=False),
        sa.Column("cost", sa.Numeric(), nullable=True),
        sa.Column("created_at", TIME, nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("id", name="model_calls_pkey"),
    )
    op.create_index("model_calls_run_id_idx", "model_calls", ["run_id"])
    op.create_table(
        "models",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("provider", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("base_url", sa.Text(), nullable=False),
        sa.Column("sealed_key", sa.Text(), nullable=True),
        sa.Column("trusted", sa.Boolean(), nullable=False),
        sa.Column("is_default", sa.Boolean(), nullable=False),
        sa.Column("input_price", sa.Numeric(), nullable=True),
        sa.Column("output_price", sa.Numeric(), nullable=True),
        sa.Column("created_at", TIME, nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("id", name="models_pkey"),
    )
    op.create_index(
        "models_one_default_idx", "models", ["tenant_id"], unique=True, postgresql_where=sa.text("is_default")
    )
    op.create_table(
        "participants",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("id", name="participants_pkey"),
    )
    op.create_table(
        "runs",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("agent_id", sa.Uuid(), nullable=False),
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("conversation_id", sa.Uuid(), nullable=True),
        sa.Column("requester_id", sa.Uuid(), nullable=False),
        sa.Column("audience_id", sa.Uuid(), nullable=False),
        sa.Column("reply_to", sa.Uuid(), nullable=True),
        sa.Column("hops", sa.Integer(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("lease_until", TIME, nullable=True),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("ended_at", TIME, nullable=True),
        tenant_id(),
        sa.PrimaryKeyConstraint("id", name="runs_pkey"),
    )
    op.create_index("runs_agent_id_created_at_idx", "runs", ["agent_id", "created_at"])
    op.create_index("runs_inbox_idx", "runs", ["agent_id"], postgresql_where=sa.text("ended_at IS NULL"))
    op.create_index("runs_tenant_id_created_at_idx", "runs", ["tenant_id", "created_at"])
    op.create_index("runs_unfinished_idx", "runs", ["conversation_id"], postgresql_where=sa.text("ended_at IS NULL"))
    op.create_table(
        "tenants",
        tenant_id(),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("is_sample", sa.Boolean(), nullable=False),
        sa.Column("floor", postgresql.JSONB(), nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        sa.PrimaryKeyConstraint("tenant_id", name="tenants_pkey"),
    )
    op.create_table(
        "approvals",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("run_id", sa.Uuid(), nullable=False),
        sa.Column("approver_id", sa.Uuid(), nullable=True),
        sa.Column("summary", sa.Text(), nullable=False),
        sa.Column("asked", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("decided_by", sa.Uuid(), nullable=True),
        sa.Column("decided_at", TIME, nullable=True),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("expiry_job", sa.BigInteger(), nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("expires_at", TIME, nullable=False),
        tenant_id(),
        sa.ForeignKeyConstraint(["run_id"], ["runs.id"], name="approvals_run_id_fkey"),
        sa.PrimaryKeyConstraint("id", name="approvals_pkey"),
    )
    op.create_index("approvals_run_id_idx", "approvals", ["run_id"])
    op.create_index("approvals_tenant_id_status_created_at_idx", "approvals", ["tenant_id", "status", "created_at"])
    op.create_table(
        "people",
        sa.Column("id", sa.Uuid(), nullable=False),
        tenant_id(),
        sa.Column("email", sa.Text(), nullable=False),
        sa.Column("password_hash", sa.Text(), nullable=True),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("department", sa.Text(), nullable=False),
        sa.Column("timezone", sa.Text(), nullable=False),
        sa.Column("disabled", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["id"], ["participants.id"], name="people_id_fkey"),
        sa.PrimaryKeyConstraint("id", name="people_pkey"),
        sa.UniqueConstraint("email", "tenant_id", name="people_email_tenant_id_key"),
    )
    op.create_index("people_tenant_id_idx", "people", ["tenant_id"])
    op.create_table(
        "volumes",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("agent_id", sa.Uuid(), nullable=False),
        sa.Column("owner_id", sa.Uuid(), nullable=True),
        sa.Column("created_at", TIME, nullable=False),
        tenant_id(),
        sa.ForeignKeyConstraint(["agent_id"], ["participants.id"], name="volumes_agent_id_fkey"),
        sa.ForeignKeyConstraint(["owner_id"], ["participants.id"], name="volumes_owner_id_fkey"),
        sa.PrimaryKeyConstraint("id", name="volumes_pkey"),
    )
    op.create_index("volumes_agent_id_idx", "volumes", ["agent_id"])
    op.create_index("volumes_owner_id_name_idx", "volumes", ["owner_id", "name"], unique=True)
    op.create_table(
        "agents",
        sa.Column("id", sa.Uuid(), nullable=False),
        tenant_id(),
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("visibility", sa.Text(), nullable=False),
        sa.Column("owner_id", sa.Uuid(), nullable=False),
        sa.Column("admin_ids", sa.ARRAY(sa.Uuid()), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("workspace_volume_id", sa.Uuid(), nullable=False),
        sa.Column("model_id", sa.Uuid(), nullable=True),
        sa.Column("fallback_model_id", sa.Uuid(), nullable=True),
        sa.Column("background_model_id", sa.Uuid(), nullable=True),
        sa.Column("daily_rollover", sa.Boolean(), nullable=False),
        sa.Column("idle_rollover_minutes", sa.Integer(), nullable=True),
        sa.Column("autonomy", postgresql.JSONB(), nullable=False),
        sa.Column("max_tool_rounds", sa.Integer(), nullable=False),
        sa.Column("max_llm_calls_per_day", sa.Integer(), nullable=False),
        sa.Column("max_tokens_per_day", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(["id"], ["participants.id"], name="agents_id_fkey"),
        sa.ForeignKeyConstraint(["model_id"], ["models.id"], name="agents_model_id_fkey", ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["owner_id"], ["people.id"], name="agents_owner_id_fkey"),
        sa.ForeignKeyConstraint(
            ["fallback_model_id"], ["models.id"], name="agents_fallback_model_id_fkey", ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["background_model_id"], ["models.id"], name="agents_background_model_id_fkey", ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name="agents_pkey"),
    )
    op.create_index("agents_tenant_id_idx", "agents", ["tenant_id"])
    op.create_table(
        "file_versions",
        sa.Column("revision", sa.BigInteger(), sa.Identity(always=False), nullable=False),
        sa.Column("volume_id", sa.Uuid(), nullable=False),
        sa.Column("layer", sa.Uuid(), nullable=False),
        sa.Column("path", sa.Text(collation="C"), nullable=False),
        sa.Column("current", sa.Boolean(), nullable=False),
        sa.Column("deleted", sa.Boolean(), nullable=False),
        sa.Column("briefing", sa.Boolean(), nullable=False),
        sa.Column("size", sa.BigInteger(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("chunks", sa.ARRAY(sa.Text()), nullable=False),
        sa.Column("author_id", sa.Uuid(), nullable=False),
        sa.Column("run_id", sa.Uuid(), nullable=True),
        sa.Column("created_at", TIME, nullable=False),
        tenant_id(),
        sa.ForeignKeyConstraint(["volume_id"], ["volumes.id"], name="file_versions_volume_id_fkey", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("revision", name="file_versions_pkey"),
    )
    op.create_index(
        "file_versions_current_idx",
        "file_versions",
        ["volume_id", "path", "layer"],
        unique=True,
        postgresql_where=sa.text("current"),
    )
    op.create_index("file_versions_volume_id_path_revision_idx", "file_versions", ["volume_id", "path", "revision"])
    op.create_index(
        "file_versions_briefing_idx", "file_versions", ["volume_id"], postgresql_where=sa.text("current AND briefing")
    )
    op.create_table(
        "grants",
        sa.Column("volume_id", sa.Uuid(), nullable=False),
        sa.Column("agent_id", sa.Uuid(), nullable=False),
        tenant_id(),
        sa.ForeignKeyConstraint(["agent_id"], ["participants.id"], name="grants_agent_id_fkey"),
        sa.ForeignKeyConstraint(["volume_id"], ["volumes.id"], name="grants_volume_id_fkey", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("volume_id", "agent_id", name="grants_pkey"),
    )
    op.create_table(
        "conversations",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("agent_id", sa.Uuid(), nullable=False),
        sa.Column("peer_id", sa.Uuid(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("last_seq", sa.Integer(), nullable=False),
        sa.Column("window_start", sa.Integer(), nullable=False),
        sa.Column("deleted", sa.Boolean(), nullable=False),
        sa.Column("epoch", sa.Integer(), nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("updated_at", TIME, nullable=False),
        tenant_id(),
        sa.ForeignKeyConstraint(["agent_id"], ["agents.id"], name="conversations_agent_id_fkey"),
        sa.ForeignKeyConstraint(["peer_id"], ["participants.id"], name="conversations_peer_id_fkey"),
        sa.PrimaryKeyConstraint("id", name="conversations_pkey"),
    )
    op.create_index("conversations_peer_id_agent_id_idx", "conversations", ["peer_id", "agent_id"])
    op.create_table(
        "devices",
        sa.Column("agent_id", sa.Uuid(), nullable=False),
        sa.Column("has_key", sa.Boolean(), nullable=False),
        sa.Column("installation", sa.Uuid(), nullable=True),
        sa.Column("hostname", sa.Text(), nullable=True),
        sa.Column("version", sa.Text(), nullable=True),
        sa.Column("received", sa.BigInteger(), nullable=False),
        sa.Column("erasures", sa.ARRAY(sa.Uuid()), nullable=False),
        sa.Column("last_seen", TIME, nullable=True),
        sa.Column("online_until", TIME, nullable=True),
        tenant_id(),
        sa.ForeignKeyConstraint(["agent_id"], ["agents.id"], name="devices_agent_id_fkey"),
        sa.PrimaryKeyConstraint("agent_id", name="devices_pkey"),
    )
    op.create_table(
        "relationships",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("agent_id", sa.Uuid(), nullable=False),
        sa.Column("participant_id", sa.Uuid(), nullable=False),
        sa.Column("granted_by", sa.Uuid(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        tenant_id(),
        sa.ForeignKeyConstraint(["agent_id"], ["agents.id"], name="relationships_agent_id_fkey"),
        sa.ForeignKeyConstraint(["participant_id"], ["participants.id"], name="relationships_participant_id_fkey"),
        sa.PrimaryKeyConstraint("id", name="relationships_pkey"),
        sa.UniqueConstraint("agent_id", "participant_id", name="relationships_agent_id_participant_id_key"),
    )
    op.create_table(
        "entries",
        sa.Column("conversation_id", sa.Uuid(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("run_id", sa.Uuid(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("at", TIME, nullable=False),
        tenant_id(),
        sa.ForeignKeyConstraint(
            ["conversation_id"], ["conversations.id"], name="entries_conversation_id_fkey", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("conversation_id", "seq", name="entries_pkey"),
    )
    op.create_index("entries_run_id_idx", "entries", ["run_id"])
    op.create_table(
        "attachments",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("conversation_id", sa.Uuid(), nullable=False),
        sa.Column("run_id", sa.Uuid(), nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("chunks", sa.ARRAY(sa.Text()), nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        tenant_id(),
        sa.ForeignKeyConstraint(
            ["conversation_id"], ["conversations.id"], name="attachments_conversation_id_fkey", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="attachments_pkey"),
    )
    op.create_index("attachments_conversation_id_idx", "attachments", ["conversation_id"])
    op.create_table(
        "inspections",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("admin_id", sa.Uuid(), nullable=False),
        sa.Column("person_id", sa.Uuid(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("object_id", sa.Uuid(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("expires_at", TIME, nullable=False),
        tenant_id(),
        sa.ForeignKeyConstraint(["admin_id"], ["people.id"], name="inspections_admin_id_fkey"),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name="inspections_person_id_fkey"),
        sa.PrimaryKeyConstraint("id", name="inspections_pkey"),
    )
    op.create_index("inspections_admin_id_idx", "inspections", ["admin_id"])
    op.create_index("inspections_person_id_idx", "inspections", ["person_id"])
