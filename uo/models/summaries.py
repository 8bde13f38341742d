"""Summaries of the results, kept by `uo.scoring.summaries`, which can also make them all again."""

from datetime import date
from typing import Any

from sqlalchemy import JSON, BigInteger, ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from uo.models.base import Base

# These are read by their keys, so SQLite should store them in that order.
_CLUSTERED = {"sqlite_with_rowid": False}


class StoredTotals(Base):
    """All that a player's results in one game add up to."""

    __tablename__ = "careers"
    __table_args__ = (Index(None, "game", "unsettled"),)

    user_id: Mapped[int] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), primary_key=True
    )
    game: Mapped[str] = mapped_column(primary_key=True)
    unsettled: Mapped[date | None]
    """The day of a daily that is waiting to be rated."""

    summary: Mapped[dict[str, Any]] = mapped_column(JSON)


class Standing(Base):
    """A player's line on one leaderboard."""

    __tablename__ = "standings"
    __table_args__ = (Index(None, "board", "is_listed", "sort_key", "user_id"), _CLUSTERED)

    user_id: Mapped[int] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), primary_key=True
    )
    board: Mapped[str] = mapped_column(primary_key=True)
    sort_key: Mapped[int] = mapped_column("merit", key="sort_key")
    """What the leaderboard is sorted by, lowest first: see `uo.scoring.summaries.sort_keys`."""

    result_id: Mapped[int | None]
    """The result behind a time."""

    is_listed: Mapped[bool]
    """False if the player is hidden or suspended."""


class Tally(Base):
    """How many of a leaderboard's listed players share one sort key. A rank is a sum of these."""

    __tablename__ = "tallies"
    __table_args__ = (_CLUSTERED,)

    board: Mapped[str] = mapped_column(primary_key=True)
    sort_key: Mapped[int] = mapped_column("merit", key="sort_key", primary_key=True)
    players: Mapped[int]


class FieldTally(Base):
    """How many of a daily's entrants share one rated time, and the sum of their ratings."""

    __tablename__ = "field_tallies"
    __table_args__ = (_CLUSTERED,)

    daily_id: Mapped[int] = mapped_column(ForeignKey("dailies.id"), primary_key=True)
    seconds: Mapped[int] = mapped_column(primary_key=True)
    entrants: Mapped[int]
    ratings: Mapped[int] = mapped_column(BigInteger)


class FieldSortKey(Base):
    """How many of a daily's entrants share one sort key, hidden players and all."""

    __tablename__ = "field_sort_keys"
    __table_args__ = (_CLUSTERED,)

    daily_id: Mapped[int] = mapped_column(ForeignKey("dailies.id"), primary_key=True)
    sort_key: Mapped[int] = mapped_column(primary_key=True)
    entrants: Mapped[int]
