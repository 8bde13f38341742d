"""Sealed puzzles, and each entrant's go at one."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "sealed_puzzles",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("slot", sa.Text, nullable=False),
        sa.Column("clues", sa.JSON, nullable=False),
        sa.Column("answer", sa.JSON, nullable=False),
        sa.Column("closes_at", sa.DateTime, nullable=False),
        sa.Column(
            "owner_id", sa.Integer, sa.ForeignKey("users.id", ondelete="CASCADE"), index=True
        ),
    )
    op.create_table(
        "sealed_entries",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column(
            "puzzle_id",
            sa.Integer,
            sa.ForeignKey("sealed_puzzles.id", ondelete="CASCADE"),
            nullable=False,
        ),
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id", ondelete="CASCADE"), index=True),
        sa.Column("guest", sa.Text),
        sa.Column("own_clues", sa.JSON),
        sa.Column("own_answer", sa.JSON),
        sa.Column("started_at", sa.DateTime, nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=False),
        sa.Column("ending", sa.String(16)),
        sa.Column("milliseconds", sa.Integer),
        sa.Column("timing", sa.String(16)),
        sa.Column("struck_from", sa.String(16)),
        sa.Column("moves", sa.JSON),
        sa.UniqueConstraint("puzzle_id", "user_id"),
        sa.UniqueConstraint("puzzle_id", "guest"),
        sqlite_autoincrement=True,
    )
    is_held = sa.text("timing = 'held'")
    op.create_index(
        "ix_sealed_entries_held",
        "sealed_entries",
        ["id"],
        sqlite_where=is_held,
        postgresql_where=is_held,
    )
