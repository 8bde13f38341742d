"""Races on a sealed puzzle, and each seat's go in one."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.create_table(
        "races",
        sa.Column(
            "id",
            sa.Integer,
            sa.ForeignKey("sealed_puzzles.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column(
            "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="SET NULL"), unique=True
        ),
        sa.Column("starts_at", sa.DateTime, nullable=False),
        sa.Column("is_last_call", sa.Boolean, nullable=False),
    )
    op.create_table(
        "racers",
        sa.Column(
            "entry_id",
            sa.Integer,
            sa.ForeignKey("sealed_entries.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column(
            "race_id",
            sa.Integer,
            sa.ForeignKey("races.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("filled", sa.Integer, nullable=False),
        sa.Column("heard_at", sa.DateTime, nullable=False),
    )
