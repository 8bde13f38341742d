"""A game's past dailies, a month at a time."""

from dataclasses import dataclass
from datetime import date

from flask import current_app
from sqlalchemy import select

from uo import daily
from uo.declaration import Game
from uo.games import days_off
from uo.lib.months import Month
from uo.models import Result, User, db
from uo.models.results import IS_SOLVE
from uo.puzzles import schedule
from uo.puzzles.schedule import Scheduled


@dataclass(frozen=True)
class Listed:
    daily: Scheduled
    is_solved: bool


def first_day(game: Game) -> date:
    config = current_app.config
    first: date = max(config["ARCHIVE_FROM"], config["ONE_DAILY_FROM"], game.since or date.max)
    return first


def oldest_day(game: Game) -> date:
    """Find where the archive begins, past any days before the site had the daily."""
    calendar, today = days_off.calendar(), daily.today()
    days = daily.days_from(first_day(game), today)
    return next((day for day in days if calendar.has_daily(game, day)), today)


def lists(game: Game, day: date) -> bool:
    return first_day(game) <= day < daily.today() and days_off.calendar().has_daily(game, day)


def days_in(game: Game, month: Month, user: User | None) -> dict[date, Listed]:
    """List a month's days up to yesterday, newest first, storing any that nobody opened."""
    first = max(month.first, first_day(game))
    last = min(month.last, daily.today() - daily.ONE_DAY)
    if first > last:
        return {}
    by_day = schedule.dailies_between(game, first, last)
    dailies = [schedule.featured(by_day[day]) for day in sorted(by_day, reverse=True)]
    solved = _solved_days(user, game, dailies) if user else set()
    return {each.day: Listed(each, each.day in solved) for each in dailies}


def _solved_days(user: User, game: Game, dailies: list[Scheduled]) -> set[date]:
    own_solve = (Result.user_id == user.id) & (Result.game == game.slug) & IS_SOLVE
    # By day and not by puzzle, so that a solve outlives the engine version that it was made at.
    on_the_day = select(Result.day).where(
        own_solve, Result.daily_id.is_not(None), Result.day.in_([each.day for each in dailies])
    )
    at_any_time = select(Result.identity).where(
        own_solve, Result.identity.in_([each.identity for each in dailies])
    )
    puzzles = set(db.session.scalars(at_any_time))
    return {*db.session.scalars(on_the_day), *(d.day for d in dailies if d.identity in puzzles)}
