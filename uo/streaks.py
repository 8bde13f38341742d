"""The streaks that span games: days with any daily solved, and days with every one."""

from collections import defaultdict
from collections.abc import Set
from datetime import date
from typing import NamedTuple

from sqlalchemy import select

from uo.catalog import GAMES, daily_games
from uo.models import Outcome, Result, Streak, db
from uo.models.results import IS_DAILY_SOLVE


class Streaks(NamedTuple):
    any_daily: Streak
    full_sweep: Streak

    def add(self, day: date, solved: Set[str]) -> None:
        """Count a day on which the games with these slugs were solved."""
        self.any_daily.add(day)
        if all(game.slug in solved for game in daily_games(day)):
            self.full_sweep.add(day)


def of(user_id: int) -> Streaks:
    rows = db.session.scalars(select(Streak).where(Streak.user_id == user_id))
    kept = {row.subject: row for row in rows}
    return Streaks(*(kept.get(name) or Streak.unbegun(user_id, name) for name in Streaks._fields))


def note(result: Result) -> None:
    """Count a result that has just been added. The caller holds the player's lock, and commits."""
    if result.daily_id is None or result.outcome is not Outcome.SOLVED:
        return
    streaks = of(result.user_id)
    if result.day < streaks.any_daily.last_day:
        # A post from just before midnight was overtaken by one from just after.
        recount(result.user_id)
        return
    that_day = select(Result.game).where(
        Result.user_id == result.user_id, Result.game.in_(GAMES), Result.day == result.day
    )
    streaks.add(result.day, set(db.session.scalars(that_day.where(IS_DAILY_SOLVE))))
    db.session.add_all(streaks)


def recount(user_id: int) -> None:
    """Tally a player's results afresh. The caller holds the player's lock, and commits."""
    solves = select(Result.day, Result.game).where(Result.user_id == user_id, IS_DAILY_SOLVE)
    solved_on = defaultdict(set)
    for day, slug in db.session.execute(solves):
        solved_on[day].add(slug)
    streaks = of(user_id)
    for streak in streaks:
        streak.reset()
    for day in sorted(solved_on):
        streaks.add(day, solved_on[day])
    db.session.add_all(streaks)
