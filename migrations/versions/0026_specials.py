"""The staff's library of the host's own puzzles."""

import sqlalchemy as sa
from alembic import op

revision = "0026"
down_revision = "0025"


def upgrade() -> None:
    op.create_table(
        "specials",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("author", sa.Text, nullable=False),
        sa.Column("puzzle", sa.JSON, nullable=False),
        sa.Column("answer", sa.JSON, nullable=False),
        sa.Column("digest", sa.Text, nullable=False, unique=True),
        sa.Column("tier", sa.Text),
        sa.Column("day", sa.Date),
        sa.Column("was_set", sa.Boolean, nullable=False),
        sa.UniqueConstraint("game", "day"),
        sqlite_autoincrement=True,
    )
