from datetime import date, datetime

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column, relationship

from uo.models.base import Base
from uo.models.sealed import SealedEntry


class Trial(Base):
    """A time trial: one player's go at a sealed puzzle of their own. It has that entry's id."""

    __tablename__ = "trials"
    __table_args__ = (Index(None, "user_id", "game", "slot", "id"),)

    id: Mapped[int] = mapped_column(
        ForeignKey("sealed_entries.id", ondelete="CASCADE"), primary_key=True
    )
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"))
    game: Mapped[str]
    slot: Mapped[str]
    week: Mapped[date]
    """The Monday of the week in which it started."""

    due_at: Mapped[datetime | None] = mapped_column(index=True)
    """When its time runs out. None once it has ended and been counted."""

    entry: Mapped[SealedEntry] = relationship(lazy="joined", innerjoin=True)


class BestRun(Base):
    """A player's best five trials in a row: a line on a leaderboard of time trials."""

    __tablename__ = "best_runs"
    __table_args__ = (Index(None, "game", "slot", "period", "milliseconds", "user_id"),)

    user_id: Mapped[int] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), primary_key=True
    )
    game: Mapped[str] = mapped_column(primary_key=True)
    slot: Mapped[str] = mapped_column(primary_key=True)
    period: Mapped[str] = mapped_column(primary_key=True)
    """A week's Monday, as YYYY-MM-DD, or `all`."""

    milliseconds: Mapped[int]
    """The mean of the middle three."""

    trial_id: Mapped[int] = mapped_column(ForeignKey("trials.id", ondelete="CASCADE"), index=True)
    """The last of the five."""
