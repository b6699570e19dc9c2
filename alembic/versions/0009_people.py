"""Departments replace a person's free text, and a platform admin can list the companies."""

from alembic import op

from staffroom_cloud.kit.ddl import run_script

revision = "0009"
down_revision = "0008"

_LOOKUP = """
CREATE POLICY lookup ON tenants FOR SELECT TO CURRENT_USER USING (current_setting('staffroom.tenant') = '*');

CREATE FUNCTION tenants_named(wanted text, after uuid, most integer) RETURNS SETOF uuid
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE own text := current_setting('staffroom.tenant');
BEGIN
    PERFORM set_config('staffroom.tenant', '*', true);
    RETURN QUERY SELECT t.tenant_id FROM tenants t
    LEFT JOIN tenants a ON a.tenant_id = after
    WHERE strpos(lower(t.name), lower(wanted)) > 0 AND (after IS NULL OR (t.name, t.tenant_id) > (a.name, a.tenant_id))
    ORDER BY t.name, t.tenant_id LIMIT most;
    PERFORM set_config('staffroom.tenant', own, true);
END $$;

REVOKE ALL ON FUNCTION tenants_named FROM PUBLIC;
DO $$
BEGIN
    IF has_function_privilege(to_regrole('staffroom_app'), 'people_with_email(text)', 'EXECUTE') THEN
        GRANT EXECUTE ON FUNCTION tenants_named TO staffroom_app;
    END IF;
END $$;
"""


def upgrade() -> None:
    op.drop_column("people", "department")
    op.create_index("people_manager_id_idx", "people", ["manager_id"])
    run_script(_LOOKUP)
