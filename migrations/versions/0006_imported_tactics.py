"""Chess puzzles that an operator has imported."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "imported_tactics",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("fen", sa.Text, nullable=False),
        sa.Column("line", sa.Text, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("themes", sa.Text, nullable=False),
        sa.Column("mates", sa.Text, nullable=False),
        sa.Column("position", sa.BigInteger, nullable=False, unique=True),
        sa.Column("band", sa.Text, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("daily_order", sa.BigInteger),
        sa.UniqueConstraint("band", "place"),
        sa.Index("ix_imported_tactics_band_daily_order", "band", "daily_order"),
    )
