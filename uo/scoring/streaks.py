"""The streaks that span games: days with any daily solved, and days with every one.

`uo.scoring.summaries` keeps them up to date, under its locks, along with each game's own.
"""

from collections import defaultdict
from collections.abc import Iterable, Set
from datetime import date
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import BindParameter, bindparam, delete, select

from uo.games import days_off
from uo.models import Result, Streak, db
from uo.models.results import IS_DAILY_SOLVE

ROWS_AT_A_TIME = 2000

_PLAYERS: BindParameter[list[int]] = bindparam("user_ids", expanding=True)
_OF_PLAYERS = select(Streak).where(Streak.user_id.in_(_PLAYERS))
_SOLVED = select(Result.user_id, Result.game).where(
    Result.user_id.in_(_PLAYERS),
    Result.game.in_(bindparam("games", expanding=True)),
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
        calendar = days_off.calendar()
        self.any_daily.add(day, calendar.of_site())
        if calendar.is_sweep(day, solved):
            self.full_sweep.add(day, calendar.of_site())

    def running(self, today: date) -> int:
        """Return the streak of days with any daily solved, as it stands."""
        return self.any_daily.running(today, days_off.calendar().of_site())

    def at_stake(self, today: date) -> int:
        """Return the streak if today has yet to be added to it, and otherwise 0."""
        return 0 if self.any_daily.last_day == today else self.running(today)


def of(user_id: int) -> Streaks:
    return _of_players([user_id])[user_id]


def note(day: date, results: Iterable[Result]) -> None:
    """Count results of this day that have just been flushed."""
    solvers = [each.user_id for each in results if each.daily_id and each.is_solve]
    if not solvers:
        return
    solved = defaultdict(set)
    slugs = list(days_off.calendar().first_dailies)  # named, so that the index reaches the day
    for user_id, slug in db.session.connection().execute(
        _SOLVED, {"user_ids": solvers, "day": day, "games": slugs}
    ):
        solved[user_id].add(slug)
    for user_id, streaks in _of_players(solvers).items():
        if day < streaks.any_daily.last_day:
            # A post from just before midnight was overtaken by one from just after.
            recount(user_id)
        else:
            streaks.add(day, solved[user_id])
            db.session.add_all(streaks)


def _of_players(user_ids: list[int]) -> dict[int, Streaks]:
    kept: dict[int, dict[str, Streak]] = defaultdict(dict)
    for row in db.session.scalars(_OF_PLAYERS, {"user_ids": user_ids}):
        kept[row.user_id][row.subject] = row
    return {
        each: Streaks(**kept[each]) if each in kept else Streaks.unbegun(each) for each in user_ids
    }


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
