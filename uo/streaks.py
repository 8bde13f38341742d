"""The streaks that span games: days with any daily solved, and days with every one.

`uo.ledger` keeps them up to date, under its locks, along with each game's own.
"""

from collections.abc import Set
from datetime import date
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import bindparam, delete, select

from uo.catalog import GAMES, daily_games
from uo.models import Result, Streak, db
from uo.models.results import IS_DAILY_SOLVE

ROWS_AT_A_TIME = 2000

_OF_PLAYER = select(Streak).where(Streak.user_id == bindparam("user_id"))
_SOLVED_THAT_DAY = select(Result.game).where(
    Result.user_id == bindparam("user_id"),
    Result.game.in_(GAMES),
    Result.day == bindparam("day"),
    IS_DAILY_SOLVE,
)


class Streaks(NamedTuple):
    any_daily: Streak
    full_sweep: Streak

    @classmethod
    def unbegun(cls, user_id: int) -> "Streaks":
        return cls(*(Streak.unbegun(user_id, subject) for subject in cls._fields))

    def add(self, day: date, solved: Set[str]) -> None:
        """Count a day on which the games with these slugs were solved."""
        self.any_daily.add(day)
        if all(game.slug in solved for game in daily_games(day)):
            self.full_sweep.add(day)


def of(user_id: int) -> Streaks:
    rows = db.session.scalars(_OF_PLAYER, {"user_id": user_id})
    kept = {row.subject: row for row in rows}
    return Streaks(**kept) if kept else Streaks.unbegun(user_id)


def note(result: Result) -> None:
    """Count a result that has just been flushed."""
    if result.daily_id is None or not result.is_solve:
        return
    streaks = of(result.user_id)
    if result.day < streaks.any_daily.last_day:
        # A post from just before midnight was overtaken by one from just after.
        recount(result.user_id)
        return
    that_day = {"user_id": result.user_id, "day": result.day}
    streaks.add(result.day, set(db.session.connection().scalars(_SOLVED_THAT_DAY, that_day)))
    db.session.add_all(streaks)


def recount(user_id: int | None = None) -> None:
    """Tally a player's results afresh, or everyone's."""
    stale = delete(Streak)
    solves = select(Result.user_id, Result.day, Result.game).where(IS_DAILY_SOLVE)
    if user_id is not None:
        stale = stale.where(Streak.user_id == user_id)
        solves = solves.where(Result.user_id == user_id)
    db.session.execute(stale)
    in_order = solves.order_by(Result.user_id, Result.day)
    rows = db.session.execute(in_order.execution_options(yield_per=ROWS_AT_A_TIME))
    for player, history in groupby(rows, attrgetter("user_id")):
        streaks = Streaks.unbegun(player)
        for day, solved in groupby(history, attrgetter("day")):
            streaks.add(day, {solve.game for solve in solved})
        db.session.add_all(streaks)
