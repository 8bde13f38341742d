from datetime import date, datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from uo import daily
from uo.models.base import Base


class StaffAction(Base):
    """A line of the log of what staff did."""

    __tablename__ = "staff_actions"

    id: Mapped[int] = mapped_column(primary_key=True)
    at: Mapped[datetime] = mapped_column(default=daily.now)
    staff_id: Mapped[int | None] = mapped_column(
        ForeignKey("users.id", ondelete="SET NULL"), index=True
    )
    """None for a command, and once the account that did it is deleted."""

    is_command: Mapped[bool]
    player_id: Mapped[int | None] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), index=True
    )
    """Whom it was done to."""

    what: Mapped[str]


class Invitation(Base):
    __tablename__ = "invitations"
    # The log names an invitation by its id, so an id is never given out twice.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    token_hash: Mapped[str] = mapped_column(unique=True)
    note: Mapped[str]
    places_left: Mapped[int]
    expires_at: Mapped[datetime]


class ResetLink(Base):
    """A player's one chance to set a password without knowing the last."""

    __tablename__ = "reset_links"

    user_id: Mapped[int] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), primary_key=True
    )
    token_hash: Mapped[str] = mapped_column(unique=True)
    expires_at: Mapped[datetime]


class DayCount(Base):
    """A day's traffic in one part of the site. It says nothing of who came, or from where."""

    __tablename__ = "day_counts"

    day: Mapped[date] = mapped_column(primary_key=True)
    part: Mapped[str] = mapped_column(primary_key=True)
    """A blueprint's name, which for a game is its slug."""

    visits: Mapped[int]
    refusals: Mapped[int]
