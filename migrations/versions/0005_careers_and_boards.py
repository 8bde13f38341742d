"""Careers, the lines and tallies of boards, and the terms that results are rated on."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for column in (
        sa.Column("is_repeat", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("par", sa.Integer),
        sa.Column("played_at", sa.Integer),
        sa.Column("field_seconds", sa.Integer),
        sa.Column("opponent", sa.Integer),
        sa.Column("score", sa.Double),
    ):
        op.add_column("results", column)
    op.create_index("ix_results_user_id_game_identity", "results", ["user_id", "game", "identity"])
    op.create_table(
        "careers",
        _user_id(),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("unsettled", sa.Date),
        sa.Column("summary", sa.JSON, nullable=False),
        sa.Index("ix_careers_game_unsettled", "game", "unsettled"),
    )
    op.create_table(
        "standings",
        _user_id(),
        sa.Column("board", sa.Text, primary_key=True),
        sa.Column("merit", sa.Integer, nullable=False),
        sa.Column("result_id", sa.Integer),
        sa.Column("is_listed", sa.Boolean, nullable=False),
        sa.Index(
            "ix_standings_board_is_listed_merit_user_id", "board", "is_listed", "merit", "user_id"
        ),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tallies",
        sa.Column("board", sa.Text, primary_key=True),
        sa.Column("merit", sa.Integer, primary_key=True),
        sa.Column("players", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "field_tallies",
        sa.Column("daily_id", sa.Integer, sa.ForeignKey("dailies.id"), primary_key=True),
        sa.Column("seconds", sa.Integer, primary_key=True),
        sa.Column("entrants", sa.Integer, nullable=False),
        sa.Column("ratings", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )


def _user_id() -> sa.Column[int]:
    user = sa.ForeignKey("users.id", ondelete="CASCADE")
    return sa.Column("user_id", sa.Integer, user, primary_key=True)
