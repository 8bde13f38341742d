"""Players, dailies and results."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table("locks", sa.Column("name", sa.Text, primary_key=True))
    op.create_table(
        "users",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_key", sa.Text, nullable=False, unique=True),
        sa.Column("password_hash", sa.Text, nullable=False),
        sa.Column("session_token", sa.Text, nullable=False),
        sa.Column("is_staff", sa.Boolean, nullable=False),
        sa.Column("is_suspended", sa.Boolean, nullable=False),
        sa.Column("is_hidden", sa.Boolean, nullable=False),
        sa.Column("joined_at", sa.DateTime, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "dailies",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("slot", sa.Text, nullable=False),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("engine", sa.Integer, nullable=False),
        sa.Column("picture", sa.Text),
        sa.Column("identity", sa.Text, nullable=False),
        sa.Column("puzzle", sa.JSON),
        sa.UniqueConstraint("game", "day", "slot", "engine"),
        sa.Index("ix_dailies_game_identity", "game", "identity"),
    )
    off_the_day = sa.text("daily_id IS NULL")
    op.create_table(
        "results",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column(
            "user_id", sa.Integer, sa.ForeignKey("users.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("slot", sa.Text, nullable=False),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("engine", sa.Integer, nullable=False),
        sa.Column("identity", sa.Text, nullable=False),
        sa.Column("daily_id", sa.Integer, sa.ForeignKey("dailies.id")),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("outcome", sa.String(16), nullable=False),
        sa.Column("timing", sa.String(16), nullable=False),
        sa.Column("seconds", sa.Integer, nullable=False),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("mistakes", sa.Integer, nullable=False),
        sa.Column("arrived_at", sa.DateTime, nullable=False),
        sa.UniqueConstraint("daily_id", "user_id"),
        sa.Index("ix_results_user_id_game_day", "user_id", "game", "day"),
        sa.Index(
            "uq_results_off_the_day",
            *("user_id", "game", "identity"),
            unique=True,
            sqlite_where=off_the_day,
            postgresql_where=off_the_day,
        ),
    )
    op.create_table(
        "move_logs",
        sa.Column(
            "result_id",
            sa.Integer,
            sa.ForeignKey("results.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("moves", sa.JSON, nullable=False),
    )
