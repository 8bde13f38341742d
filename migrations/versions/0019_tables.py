"""Tables for live play, their seats, and the results of table games."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("logged_version", sa.Integer, nullable=False),
        sa.Column("due_at", sa.DateTime),
        sa.Column("deadline", sa.DateTime),
        sa.Column("expires_at", sa.DateTime, nullable=False, index=True),
        sa.Column("ended_at", sa.DateTime),
        sa.Column("rematch_id", sa.Text),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("said", sa.JSON, nullable=False),
        sa.Column("log", sa.JSON, nullable=False),
    )
    op.create_table(
        "seats",
        sa.Column(
            "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id", ondelete="CASCADE")),
        sa.Column("arrival", sa.Integer, nullable=False),
        sa.Column("is_away", sa.Boolean, nullable=False),
        sa.Column("has_acted", sa.Boolean, nullable=False),
        sa.Column("is_hinted", sa.Boolean, nullable=False),
        sa.UniqueConstraint("user_id", "table_id"),
    )
    op.create_table(
        "table_results",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column(
            "user_id", sa.Integer, sa.ForeignKey("users.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("seats", sa.Integer, nullable=False),
        sa.Column("is_won", sa.Boolean, nullable=False),
        sa.Column("figures", sa.JSON, nullable=False),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("deviation", sa.Double, nullable=False),
        sa.Index(None, "user_id", "game", "id"),
    )
