import sqlalchemy as sa
from alembic import op

from staffroom_cloud.kit.ddl import isolate_tenants, run_script, tenant_id

revision = "0013"
down_revision = "0012"

_LANES = {
    "action": [],
    "actor": ["actor_id"],
    "object": ["object_id"],
    "pair": ["actor_id", "object_id"],
    "agent": ["agent_id"],
}
_PARTIAL = [
    ("run_id", "audit_events", ["run_id"], "run_id IS NOT NULL"),
    ("digest", "audit_events", ["tenant_id", "id"], "detail ->> 'level' = 'L2'"),
    ("unanswered", "runs", ["tenant_id", "status", "created_at"], "ended_at IS NOT NULL AND status <> 'answered'"),
    ("unasked", "runs", ["tenant_id", "cause", "created_at"], "cause <> 'chat'"),
]

# Row-level security would hide the rows from their owner, and the trigger would refuse the update.
_EARLIER_EVENTS = """
ALTER TABLE audit_events NO FORCE ROW LEVEL SECURITY, DISABLE TRIGGER append_only;
ALTER TABLE runs NO FORCE ROW LEVEL SECURITY;
UPDATE audit_events SET agent_id = (SELECT agent_id FROM runs WHERE id = run_id), background = actor_id IS NULL;
INSERT INTO audit_unsealed (tenant_id, event_id, digest)
SELECT tenant_id, id, sha256(convert_to(concat(
    '{"version": 1, "tenant_id": "', tenant_id, '", "id": ', id,
    ', "at": ', rtrim(to_json(at AT TIME ZONE 'UTC')::text, '"'), 'Z"',
    ', "actor_id": ', coalesce('"' || actor_id || '"', 'null'),
    ', "action": ', to_json(action),
    ', "object_id": ', coalesce('"' || object_id || '"', 'null'),
    ', "run_id": ', coalesce('"' || run_id || '"', 'null'),
    ', "agent_id": ', coalesce('"' || agent_id || '"', 'null'),
    ', "background": ', background::text,
    ', "detail": ', detail, '}'
), 'UTF8')) FROM audit_events;
ALTER TABLE runs FORCE ROW LEVEL SECURITY;
ALTER TABLE audit_events FORCE ROW LEVEL SECURITY, ENABLE TRIGGER append_only;
"""

_CHAIN = """
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_links EXECUTE FUNCTION refuse_change();

CREATE POLICY audit_lookup ON audit_unsealed FOR SELECT TO CURRENT_USER
    USING (current_setting('staffroom.tenant') = '*');
CREATE POLICY audit_lookup ON tenants FOR SELECT TO CURRENT_USER USING (current_setting('staffroom.tenant') = '*');

CREATE FUNCTION tenants_with_unsealed_events() RETURNS SETOF uuid
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
    PERFORM set_config('staffroom.tenant', '*', true);
    RETURN QUERY SELECT DISTINCT tenant_id FROM audit_unsealed;
    PERFORM set_config('staffroom.tenant', '', true);
END $$;

CREATE FUNCTION audited_companies() RETURNS TABLE (id uuid, name text)
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
    PERFORM set_config('staffroom.tenant', '*', true);
    RETURN QUERY SELECT t.tenant_id, t.name FROM tenants t ORDER BY t.created_at;
    PERFORM set_config('staffroom.tenant', '', true);
END $$;

REVOKE ALL ON FUNCTION tenants_with_unsealed_events, audited_companies FROM PUBLIC;
DO $$
BEGIN
    IF (SELECT has_table_privilege(oid, 'tenants', 'INSERT') FROM pg_roles WHERE rolname = 'staffroom_app') THEN
        GRANT EXECUTE ON FUNCTION tenants_with_unsealed_events, audited_companies TO staffroom_app;
    END IF;
END $$;
"""


def upgrade() -> None:
    op.add_column("audit_events", sa.Column("agent_id", sa.Uuid()))
    op.add_column("audit_events", sa.Column("background", sa.Boolean(), server_default=sa.false(), nullable=False))
    _create_tables()
    run_script(_EARLIER_EVENTS)
    isolate_tenants()
    run_script(_CHAIN)
    _create_indexes()


def _create_tables() -> None:
    op.create_table(
        "audit_unsealed",
        tenant_id(),
        sa.Column("event_id", sa.BigInteger(), nullable=False),
        sa.Column("digest", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("tenant_id", "event_id"),
    )
    op.create_table(
        "audit_links",
        tenant_id(),
        *(sa.Column(name, sa.BigInteger(), nullable=False) for name in ("position", "event_id")),
        *(sa.Column(name, sa.LargeBinary(), nullable=False) for name in ("digest", "hash")),
        sa.PrimaryKeyConstraint("tenant_id", "position"),
        sa.Index("audit_links_event_id_idx", "event_id"),
    )


def _create_indexes() -> None:
    op.drop_index("audit_events_tenant_id_id_idx")
    op.create_index("audit_events_tenant_id_at_id_idx", "audit_events", ["tenant_id", "at", "id"])
    for name, subjects in _LANES.items():
        known = sa.text(" AND ".join(f"{subject} IS NOT NULL" for subject in subjects)) if subjects else None
        columns = ["tenant_id", *subjects, "action", "background", "at", "id"]
        op.create_index(f"audit_events_{name}_idx", "audit_events", columns, postgresql_where=known)
    for name, table, columns, rows in _PARTIAL:
        op.create_index(f"{table}_{name}_idx", table, columns, postgresql_where=sa.text(rows))
