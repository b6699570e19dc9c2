"""What migrations share. A released migration must go on doing the same, so nothing here may change its effect."""

from uuid import UUID

import sqlalchemy as sa
from alembic import op
from sqlalchemy.util import await_only

TIME = sa.DateTime(timezone=True)

# Postgres keeps a statement's plan. Were the company visible to the planner, a plan that suits one with ten rows would
# be kept for one with a million. The subquery hides it.
_ISOLATE = """
DO $$
DECLARE name text;
BEGIN
    FOR name IN
        SELECT table_name FROM information_schema.columns
        WHERE table_schema = 'public' AND column_name = 'tenant_id' AND column_default = 'current_tenant()'
            AND table_name NOT IN (SELECT tablename FROM pg_policies WHERE policyname = 'own_tenant')
    LOOP
        EXECUTE format('ALTER TABLE %I ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY', name);
        EXECUTE format('CREATE POLICY own_tenant ON %I USING (tenant_id = (SELECT current_tenant()))', name);
    END LOOP;
END $$;
"""


def tenant_id() -> sa.Column[UUID]:
    return sa.Column("tenant_id", sa.Uuid(), server_default=sa.text("current_tenant()"), nullable=False)


def isolate_tenants() -> None:
    """Force row-level security on each new table that has `tenant_id()`."""
    run_script(_ISOLATE)


def run_script(script: str) -> None:
    """SQLAlchemy prepares what it sends, and a prepared statement cannot hold several."""
    driver = op.get_bind().connection.driver_connection
    assert driver is not None
    await_only(driver.execute(script))
