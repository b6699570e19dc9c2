"""The Plaza, focus lists and the heartbeat."""

import sqlalchemy as sa
from alembic import op

from staffroom_cloud.kit.ddl import TIME, isolate_tenants, run_script, tenant_id

revision = "0015"
down_revision = "0014"

_SEARCH = """
-- As with passage_keys: under row-level security only a policy's @> can use the index, so the terms go into a setting.
CREATE POLICY wanted ON plaza_terms AS RESTRICTIVE FOR SELECT
USING (terms @> (SELECT coalesce(nullif(current_setting('staffroom.terms', true), ''), '{}')::text[]));
"""


def upgrade() -> None:
    _create_plaza()
    _create_heartbeats()
    op.create_table(
        "rations",
        sa.Column("conversation_id", sa.Uuid(), sa.ForeignKey("conversations.id", ondelete="CASCADE")),
        sa.Column("what", sa.Text()),
        sa.Column("used", sa.Integer(), nullable=False),
        tenant_id(),
        sa.PrimaryKeyConstraint("conversation_id", "what", name="rations_pkey"),
    )
    isolate_tenants()
    run_script(_SEARCH)


def _create_heartbeats() -> None:
    op.create_table(
        "reported_work",
        sa.Column("agent_id", sa.Uuid(), sa.ForeignKey("agents.id"), primary_key=True),
        sa.Column("work", sa.Text(), nullable=False),
        tenant_id(),
    )
    op.create_table(
        "heartbeats",
        sa.Column("agent_id", sa.Uuid(), sa.ForeignKey("agents.id"), primary_key=True),
        sa.Column("enabled", sa.Boolean(), nullable=False),
        sa.Column("minutes", sa.Integer(), nullable=False),
        sa.Column("active_from", sa.Text(), nullable=False),
        sa.Column("active_until", sa.Text(), nullable=False),
        sa.Column("failing", sa.Boolean(), nullable=False),
        sa.Column("resumed_at", TIME, nullable=False),
        sa.Column("last_at", TIME),
        sa.Column("next_at", TIME),
        sa.Column("job_id", sa.BigInteger()),
        tenant_id(),
    )
    op.create_table(
        "beats",
        sa.Column("id", sa.Uuid(), primary_key=True),
        sa.Column("agent_id", sa.Uuid(), sa.ForeignKey("agents.id"), nullable=False),
        sa.Column("audience_id", sa.Uuid(), nullable=False),
        sa.Column("skipped", sa.Text()),
        sa.Column("failed", sa.Boolean()),
        sa.Column("at", TIME, nullable=False),
        tenant_id(),
    )
    op.create_index("beats_agent_id_at_idx", "beats", ["agent_id", "at"])


def _create_plaza() -> None:
    op.create_table(
        "plaza_entries",
        sa.Column("id", sa.Uuid(), primary_key=True),
        sa.Column("post_id", sa.Uuid(), sa.ForeignKey("plaza_entries.id")),
        sa.Column("author_id", sa.Uuid(), sa.ForeignKey("participants.id"), nullable=False),
        sa.Column("content", sa.Text(), nullable=False),
        sa.Column("outside", sa.Boolean(), nullable=False),
        sa.Column("held_for", sa.Uuid()),
        sa.Column("created_at", TIME, nullable=False),
        tenant_id(),
    )
    posts, comments = sa.text("post_id IS NULL"), sa.text("post_id IS NOT NULL")
    op.create_index("plaza_feed_idx", "plaza_entries", ["tenant_id", "created_at", "id"], postgresql_where=posts)
    op.create_index("plaza_comments_idx", "plaza_entries", ["post_id", "created_at", "id"], postgresql_where=comments)
    op.create_table(
        "plaza_likes",
        sa.Column("entry_id", sa.Uuid(), sa.ForeignKey("plaza_entries.id"), primary_key=True),
        sa.Column("participant_id", sa.Uuid(), sa.ForeignKey("participants.id"), primary_key=True),
        tenant_id(),
    )
    op.create_table(
        "plaza_terms",
        sa.Column("post_id", sa.Uuid(), sa.ForeignKey("plaza_entries.id"), primary_key=True),
        sa.Column("posted_at", TIME, nullable=False),
        sa.Column("terms", sa.ARRAY(sa.Text()), nullable=False),
        tenant_id(),
    )
    op.create_index("plaza_terms_terms_idx", "plaza_terms", ["terms"], postgresql_using="gin")
    op.create_table(
        "plaza_mentions",
        sa.Column("agent_id", sa.Uuid(), sa.ForeignKey("participants.id"), primary_key=True),
        sa.Column("entry_id", sa.Uuid(), sa.ForeignKey("plaza_entries.id"), primary_key=True),
        sa.Column("beat_id", sa.Uuid()),
        tenant_id(),
    )
