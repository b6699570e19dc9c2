from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.drop_column("people", "department")
