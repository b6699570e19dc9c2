"""Each model's limits and prices, embedding models, cached tokens in the ledger, and /v1."""

import sqlalchemy as sa
from alembic import op

from staffroom_cloud.kit.ddl import TIME, isolate_tenants, tenant_id

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for column in (
        sa.Column("kind", sa.Text(), nullable=False, server_default="chat"),
        sa.Column("label", sa.Text(), nullable=False, server_default=""),
        sa.Column("context_tokens", sa.Integer()),
        sa.Column("output_tokens", sa.Integer()),
        sa.Column("vision", sa.Boolean(), nullable=False, server_default="false"),
        sa.Column("temperature", sa.Double()),
        sa.Column("reasoning_effort", sa.Text()),
        sa.Column("cached_price", sa.Numeric()),
    ):
        op.add_column("models", column)
    op.create_index(
        "models_one_embedding_idx", "models", ["tenant_id"], unique=True, postgresql_where=sa.text("kind = 'embedding'")
    )
    op.add_column("model_calls", sa.Column("cached_tokens", sa.BigInteger(), nullable=False, server_default="0"))
    op.alter_column("model_calls", "run_id", nullable=True)
    op.alter_column("model_calls", "requester_id", nullable=True)
    op.create_index("model_calls_tenant_id_day_idx", "model_calls", ["tenant_id", "day"])
    op.add_column("credentials", sa.Column("last_used_at", TIME))
    op.create_table(
        "completion_threads",
        sa.Column("conversation_id", sa.Uuid(), nullable=False),
        sa.Column("digest", sa.LargeBinary(), nullable=False),
        tenant_id(),
        sa.ForeignKeyConstraint(
            ["conversation_id"],
            ["conversations.id"],
            name="completion_threads_conversation_id_fkey",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("conversation_id", name="completion_threads_pkey"),
    )
    op.create_index("completion_threads_digest_idx", "completion_threads", ["digest"])
    isolate_tenants()
