"""Single sign-on and SCIM."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

from staffroom_cloud.kit.ddl import TIME, isolate_tenants, run_script, tenant_id

revision = "0010"
down_revision = "0009"

_LOOKUP = """
CREATE POLICY lookup ON sign_in_providers FOR SELECT TO CURRENT_USER USING (current_setting('staffroom.tenant') = '*');
CREATE POLICY sign_in_lookup ON tenants FOR SELECT TO CURRENT_USER USING (current_setting('staffroom.tenant') = '*');

-- No code is needed where the server has one real company.
CREATE FUNCTION company_with_code(wanted text) RETURNS uuid
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE tenant uuid;
BEGIN
    PERFORM set_config('staffroom.tenant', '*', true);
    IF wanted <> '' THEN
        SELECT p.tenant_id INTO tenant FROM sign_in_providers p WHERE p.company_code = wanted;
    ELSE
        SELECT (array_agg(t.tenant_id))[1] INTO tenant
        FROM (SELECT tenant_id FROM tenants WHERE NOT is_sample LIMIT 2) t HAVING count(*) = 1;
    END IF;
    PERFORM set_config('staffroom.tenant', '', true);
    RETURN tenant;
END $$;

REVOKE ALL ON FUNCTION company_with_code FROM PUBLIC;
DO $$
BEGIN
    IF has_function_privilege(to_regrole('staffroom_app'), 'people_with_email(text)', 'EXECUTE') THEN
        GRANT EXECUTE ON FUNCTION company_with_code TO staffroom_app;
    END IF;
END $$;
"""


def upgrade() -> None:
    _create_providers()
    _create_scim()
    isolate_tenants()
    run_script(_LOOKUP)


def _create_providers() -> None:
    op.create_table(
        "sign_in_providers",
        tenant_id(),
        sa.Column("company_code", sa.Text(), nullable=False),
        sa.Column("issuer", sa.Text(), nullable=False),
        sa.Column("client_id", sa.Text(), nullable=False),
        sa.Column("sealed_secret", sa.Text(), nullable=False),
        sa.Column("chosen_by", sa.Uuid(), nullable=False),
        sa.Column("joining_domains", sa.ARRAY(sa.Text()), nullable=False),
        sa.Column("required", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("tenant_id", name="sign_in_providers_pkey"),
        sa.UniqueConstraint("company_code", name="sign_in_providers_company_code_key"),
        sa.ForeignKeyConstraint(["chosen_by"], ["people.id"], name="sign_in_providers_chosen_by_fkey"),
    )


def _create_scim() -> None:
    op.create_table(
        "scim_resources",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("number", sa.BigInteger(), sa.Identity(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("external_id", sa.Text(), nullable=True),
        sa.Column("document", JSONB(), nullable=False),
        sa.Column("terms", sa.ARRAY(sa.Text()), nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("changed_at", TIME, nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("id", name="scim_resources_pkey"),
        sa.UniqueConstraint("tenant_id", "kind", "name", name="scim_resources_tenant_id_kind_name_key"),
    )
    op.create_index("scim_resources_tenant_id_kind_number_idx", "scim_resources", ["tenant_id", "kind", "number"])
    op.create_index("scim_resources_tenant_id_external_id_idx", "scim_resources", ["tenant_id", "external_id"])
    op.create_table(
        "scim_members",
        sa.Column("group_id", sa.Uuid(), nullable=False),
        sa.Column("member_id", sa.Uuid(), nullable=False),
        sa.Column("sent", JSONB(), nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("group_id", "member_id", name="scim_members_pkey"),
        sa.ForeignKeyConstraint(["group_id"], ["scim_resources.id"], "scim_members_group_id_fkey", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["member_id"], ["scim_resources.id"], "scim_members_member_id_fkey", ondelete="CASCADE"
        ),
    )
    op.create_index("scim_members_member_id_idx", "scim_members", ["member_id"])
