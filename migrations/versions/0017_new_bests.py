"""Whether a result beat its player's best time when it arrived."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column(
        "results", sa.Column("beat_best", sa.Boolean, nullable=False, server_default=sa.false())
    )
