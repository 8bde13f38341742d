"""Pictures and chess puzzles that staff have retired."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "retirements",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("picture", sa.Text, primary_key=True),
    )
