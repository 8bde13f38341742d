"""Puzzles that a league's owner sets, with the day by which they are due."""

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"


def upgrade() -> None:
    op.create_table(
        "puzzle_sets",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column(
            "league_id",
            sa.Integer,
            sa.ForeignKey("leagues.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("set_on", sa.Date, nullable=False),
        sa.Column("due", sa.Date, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "set_puzzles",
        sa.Column(
            "set_id",
            sa.Integer,
            sa.ForeignKey("puzzle_sets.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("slot", sa.Text, nullable=False),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("engine", sa.Integer, nullable=False),
        sa.Column("identity", sa.Text, nullable=False),
    )
