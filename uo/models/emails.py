from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from uo.models.base import Base


class EmailAddress(Base):
    """Where a player's reset links go. Several players may share one, as a family does."""

    __tablename__ = "email_addresses"

    user_id: Mapped[int] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), primary_key=True
    )
    address: Mapped[str]
    address_key: Mapped[str] = mapped_column(index=True)
    """The address in lower case."""


class UnconfirmedEmail(Base):
    """An address that has been sent a link, and is used for nothing until that is followed."""

    __tablename__ = "unconfirmed_emails"

    user_id: Mapped[int] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), primary_key=True
    )
    address: Mapped[str]
    token_hash: Mapped[str]
    expires_at: Mapped[datetime]
