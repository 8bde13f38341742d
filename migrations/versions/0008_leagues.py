"""Leagues, their members and their past winners."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def _belongs_to(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "leagues",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("invite", sa.Text, nullable=False, unique=True),
        sa.Column("open_week", sa.Date, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "memberships",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("league_id", sa.Integer, _belongs_to("leagues"), nullable=False),
        sa.Column("user_id", sa.Integer, _belongs_to("users"), nullable=False, index=True),
        sa.UniqueConstraint("league_id", "user_id"),
    )
    op.create_table(
        "league_wins",
        sa.Column("league_id", sa.Integer, _belongs_to("leagues"), primary_key=True),
        sa.Column("week", sa.Date, primary_key=True),
        sa.Column("user_id", sa.Integer, _belongs_to("users"), primary_key=True, index=True),
        sa.Column("points", sa.Integer, nullable=False),
    )
