"""Time trials, and the best runs of five that their leaderboards rank."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.create_table(
        "trials",
        sa.Column(
            "id",
            sa.Integer,
            sa.ForeignKey("sealed_entries.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column(
            "user_id", sa.Integer, sa.ForeignKey("users.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("slot", sa.Text, nullable=False),
        sa.Column("week", sa.Date, nullable=False),
        sa.Column("due_at", sa.DateTime, index=True),
        sa.Index(None, "user_id", "game", "slot", "id"),
    )
    op.create_table(
        "best_runs",
        sa.Column(
            "user_id", sa.Integer, sa.ForeignKey("users.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("slot", sa.Text, primary_key=True),
        sa.Column("period", sa.Text, primary_key=True),
        sa.Column("milliseconds", sa.Integer, nullable=False),
        sa.Column(
            "trial_id",
            sa.Integer,
            sa.ForeignKey("trials.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        sa.Index(None, "game", "slot", "period", "milliseconds", "user_id"),
    )
