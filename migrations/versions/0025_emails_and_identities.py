"""Players' email addresses, and their identities at an OpenID Connect provider."""

import sqlalchemy as sa
from alembic import op

revision = "0025"
down_revision = "0024"


def upgrade() -> None:
    op.create_table(
        "email_addresses",
        sa.Column("user_id", sa.Integer, _of_a_user(), primary_key=True),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("address_key", sa.Text, nullable=False, index=True),
    )
    op.create_table(
        "unconfirmed_emails",
        sa.Column("user_id", sa.Integer, _of_a_user(), primary_key=True),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("token_hash", sa.Text, nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "identities",
        sa.Column("issuer", sa.Text, primary_key=True),
        sa.Column("subject", sa.Text, primary_key=True),
        sa.Column("user_id", sa.Integer, _of_a_user(), nullable=False),
        sa.UniqueConstraint("user_id", "issuer"),
    )


def _of_a_user() -> sa.ForeignKey:
    return sa.ForeignKey("users.id", ondelete="CASCADE")
