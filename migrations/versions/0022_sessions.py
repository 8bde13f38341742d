"""Sessions that the server can list and end."""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.create_table(
        "sessions",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column(
            "user_id",
            sa.Integer,
            sa.ForeignKey("users.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        sa.Column("user_token", sa.Text),
        sa.Column("device", sa.Text, nullable=False),
        sa.Column("began_at", sa.DateTime),
        sa.Column("used_on", sa.Date, nullable=False, index=True),
    )
