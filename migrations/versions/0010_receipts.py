"""Receipts, by which a form that is sent twice is carried out once."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "receipts",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id", ondelete="CASCADE"), index=True),
        sa.Column("answer", sa.JSON),
        sa.Column("expires_at", sa.DateTime, nullable=False, index=True),
    )
