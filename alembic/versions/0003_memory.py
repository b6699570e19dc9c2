"""The search index."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects import postgresql

from staffroom_cloud.kit.ddl import TIME, isolate_tenants, run_script, tenant_id

revision = "0003"
down_revision = "0002"

_LOOKUP = """
-- Under row-level security, a query's own @> may not use the index, because the operator is not leakproof. A policy's
-- may. So the keys that are wanted go into a setting, and this policy, which can only narrow the tenant's, reads it.
CREATE POLICY wanted ON passage_keys AS RESTRICTIVE FOR SELECT
USING (keys @> (SELECT coalesce(nullif(current_setting('staffroom.keys', true), ''), '{}')::int[]));

-- One row for each set of keys, in their order.
CREATE FUNCTION passages_holding(key_sets text[], places uuid[], most int, newest boolean) RETURNS SETOF bigint[]
LANGUAGE plpgsql SET enable_seqscan = off SET enable_indexscan = off SET plan_cache_mode = force_generic_plan
SET max_parallel_workers_per_gather = 0 AS $$
DECLARE wanted text;
BEGIN
    FOREACH wanted IN ARRAY key_sets LOOP
        PERFORM set_config('staffroom.keys', wanted, true);
        IF newest THEN
            RETURN NEXT ARRAY(
                SELECT passage_id FROM passage_keys WHERE place_id = ANY(places) ORDER BY passage_id DESC LIMIT most
            );
        ELSE
            RETURN NEXT ARRAY(SELECT passage_id FROM passage_keys WHERE place_id = ANY(places) LIMIT most);
        END IF;
    END LOOP;
    PERFORM set_config('staffroom.keys', '', true);
END $$;

-- Every lookup reads the whole list of keys that are not merged into the index yet, and only its owner can merge them.
CREATE FUNCTION merge_passage_keys() RETURNS bigint LANGUAGE sql SECURITY DEFINER SET search_path = public, pg_temp
RETURN gin_clean_pending_list('passage_keys_keys_idx');
"""


def upgrade() -> None:
    op.add_column("file_versions", sa.Column("note", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("file_versions", sa.Column("indexed", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.create_index(
        "file_versions_behind_idx",
        "file_versions",
        ["volume_id", "note", "revision"],
        postgresql_where=sa.text("current <> indexed"),
    )
    _create_passages()
    op.create_table(
        "passage_keys",
        sa.Column("passage_id", sa.BigInteger(), nullable=False),
        sa.Column("place_id", sa.Uuid(), nullable=False),
        sa.Column("keys", sa.ARRAY(sa.Integer()), nullable=False),
        tenant_id(),
        sa.ForeignKeyConstraint(["passage_id"], ["passages.id"], "passage_keys_passage_id_fkey", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("passage_id", name="passage_keys_pkey"),
    )
    op.create_index("passage_keys_keys_idx", "passage_keys", ["keys"], postgresql_using="gin")
    op.create_table(
        "indexed_conversations",
        sa.Column("conversation_id", sa.Uuid(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        tenant_id(),
        sa.ForeignKeyConstraint(
            ["conversation_id"], ["conversations.id"], "indexed_conversations_conversation_id_fkey", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("conversation_id", name="indexed_conversations_pkey"),
    )
    isolate_tenants()
    run_script(_LOOKUP)


def _create_passages() -> None:
    op.create_table(
        "passages",
        sa.Column("id", sa.BigInteger(), sa.Identity(always=False), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("place_id", sa.Uuid(), nullable=False),
        sa.Column("holder_id", sa.Uuid(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=True),
        sa.Column("conversation_id", sa.Uuid(), nullable=True),
        sa.Column("seq", sa.Integer(), nullable=True),
        sa.Column("speaker", sa.Text(), nullable=True),
        sa.Column("line", sa.Integer(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("at", TIME, nullable=False),
        sa.Column("model", sa.Text(), nullable=True),
        sa.Column("signs", postgresql.BIT(512), nullable=True),
        sa.Column("vector", sa.LargeBinary(), nullable=True),
        tenant_id(),
        sa.ForeignKeyConstraint(["revision"], ["file_versions.revision"], "passages_revision_fkey", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["conversation_id", "seq"],
            ["entries.conversation_id", "entries.seq"],
            "passages_conversation_id_fkey",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name="passages_pkey"),
    )
    op.create_index("passages_revision_idx", "passages", ["revision"], postgresql_where=sa.text("revision IS NOT NULL"))
    op.create_index(
        "passages_conversation_id_seq_idx",
        "passages",
        ["conversation_id", "seq"],
        postgresql_where=sa.text("conversation_id IS NOT NULL"),
    )
    op.create_index(
        "passages_notes_idx",
        "passages",
        ["place_id", "holder_id", "model"],
        postgresql_include=["tenant_id", "id", "signs"],
        postgresql_where=sa.text("model IS NOT NULL"),
    )
