import secrets
from datetime import date

from sqlalchemy import ForeignKey, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from uo.models.base import Base


def new_invite() -> str:
    return secrets.token_hex(10)


class League(Base):
    __tablename__ = "leagues"
    # A bookmark of a deleted league must never come to mean another.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    invite: Mapped[str] = mapped_column(unique=True, default=new_invite)
    """The secret part of its invite link."""

    open_week: Mapped[date]
    """The Monday of the first week whose winners have not been written down."""


class Membership(Base):
    """A league's owner has its oldest membership, leaving aside suspended players'."""

    __tablename__ = "memberships"
    __table_args__ = (UniqueConstraint("league_id", "user_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    league_id: Mapped[int] = mapped_column(ForeignKey("leagues.id", ondelete="CASCADE"))
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    stays_out: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether the member is left out of the standings, as a teacher would be."""


class LeagueWin(Base):
    """A week's winner, written down so that later joiners and leavers do not change the past."""

    __tablename__ = "league_wins"

    league_id: Mapped[int] = mapped_column(
        ForeignKey("leagues.id", ondelete="CASCADE"), primary_key=True
    )
    week: Mapped[date] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    points: Mapped[int]
