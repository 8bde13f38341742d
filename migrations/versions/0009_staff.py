"""The staff's log, invitations, reset links, counts of visits, and strikes that can be undone."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "staff_actions",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("staff_id", sa.Integer, sa.ForeignKey("users.id", ondelete="SET NULL")),
        sa.Column("is_command", sa.Boolean, nullable=False),
        sa.Column("player_id", sa.Integer, sa.ForeignKey("users.id", ondelete="CASCADE")),
        sa.Column("what", sa.Text, nullable=False),
        sa.Index("ix_staff_actions_staff_id", "staff_id"),
        sa.Index("ix_staff_actions_player_id", "player_id"),
    )
    op.create_table(
        "invitations",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("token_hash", sa.Text, nullable=False, unique=True),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("places_left", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "reset_links",
        sa.Column(
            "user_id", sa.Integer, sa.ForeignKey("users.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("token_hash", sa.Text, nullable=False, unique=True),
        sa.Column("expires_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "day_counts",
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("part", sa.Text, primary_key=True),
        sa.Column("visits", sa.Integer, nullable=False),
        sa.Column("refusals", sa.Integer, nullable=False),
    )
    op.add_column("results", sa.Column("struck_from", sa.String(16)))
    held = sa.text("timing = 'held'")
    op.create_index("ix_results_held", "results", ["id"], sqlite_where=held, postgresql_where=held)
