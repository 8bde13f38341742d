from datetime import date, datetime
from enum import StrEnum

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint, false, text
from sqlalchemy.orm import Mapped, mapped_column

from uo import daily
from uo.models.base import Base


class Outcome(StrEnum):
    SOLVED = "solved"
    GAVE_UP = "gave-up"
    LOST = "lost"


class Timing(StrEnum):
    """How far a result's time is believed."""

    VERIFIED = "verified"
    """The browser's time, which its move log bears out. The server did not measure it."""

    UNTIMED = "untimed"
    """No move log bears it out. The solve counts, and is listed with no time."""

    UNRANKED = "unranked"
    """The player had already been shown the puzzle. The solve counts, with no place or rating."""

    HELD = "held"
    """Faster than a hand, so off the leaderboards until staff have looked."""

    STRUCK = "struck"
    """Ruled out by staff: it counts for nothing."""

    CARRIED = "carried"
    """From before the player signed in. It counts in their own figures, and on no leaderboard."""


_OFF_THE_DAY = text("daily_id IS NULL")
IS_HELD = text("timing = 'held'")
"""Spelt out, since a database matches a partial index against no bound value."""


class Result(Base):
    """How a player's first go at a puzzle ended. A go on the puzzle's own day is a record apart."""

    __tablename__ = "results"
    __table_args__ = (
        UniqueConstraint("daily_id", "user_id"),
        Index(
            "uq_results_off_the_day",
            *("user_id", "game", "identity"),
            unique=True,
            sqlite_where=_OFF_THE_DAY,
            postgresql_where=_OFF_THE_DAY,
        ),
        Index(None, "user_id", "game", "day"),
        Index(None, "user_id", "game", "identity"),
        Index("ix_results_held", "id", sqlite_where=IS_HELD, postgresql_where=IS_HELD),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"))
    game: Mapped[str]
    slot: Mapped[str]
    code: Mapped[str]
    engine: Mapped[int]
    identity: Mapped[str]
    daily_id: Mapped[int | None] = mapped_column(ForeignKey("dailies.id"))
    """Set only if the result arrived on that daily's own day."""

    day: Mapped[date]
    """The site day on which it arrived or, if it was carried over, on which it was played."""

    outcome: Mapped[Outcome]
    timing: Mapped[Timing]
    struck_from: Mapped[Timing | None]
    """While it is struck, the timing that it had, so that staff can take the strike back."""

    seconds: Mapped[int]
    hints: Mapped[int]
    mistakes: Mapped[int]
    arrived_at: Mapped[datetime] = mapped_column(default=daily.now)
    is_repeat: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether the player had met this puzzle before its day."""

    beat_best: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether it beat an earlier best time of the player's when it arrived."""

    # The inputs to its rating, which `uo.scoring.summaries` fills in once.
    par: Mapped[int | None]
    rating_before: Mapped[int | None] = mapped_column("played_at")
    """The player's rating on arrival."""

    field_seconds: Mapped[int | None]
    """The time that it is tallied under in its daily's field, if it is in one."""

    field_sort_key: Mapped[int | None]
    """Its place in the order of that field: see `uo.scoring.summaries.sort_keys`."""

    opponent: Mapped[int | None]
    """The rating of the field, of par or of the puzzle."""

    score: Mapped[float | None]

    @property
    def is_solve(self) -> bool:
        return self.outcome is Outcome.SOLVED and self.timing is not Timing.STRUCK


class MoveLog(Base):
    """A result's moves, in a table of their own so that leaderboards never read past them."""

    __tablename__ = "move_logs"

    result_id: Mapped[int] = mapped_column(
        ForeignKey("results.id", ondelete="CASCADE"), primary_key=True
    )
    moves: Mapped[list[list[int]]] = mapped_column(JSON)


IS_SOLVE = (Result.outcome == Outcome.SOLVED) & (Result.timing != Timing.STRUCK)
IS_DAILY_SOLVE = IS_SOLVE & Result.daily_id.is_not(None)
