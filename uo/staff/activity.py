"""A day's traffic and solves, by game."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta

from sqlalchemy import func, select

from uo.games import registry
from uo.models import DayCount, Result, Timing, db
from uo.models.results import IS_SOLVE

DAYS_SHOWN = 7


@dataclass
class Figures:
    visits: int = 0
    solves: int = 0
    refusals: int = 0


@dataclass
class Activity:
    games: dict[str, Figures]
    """Today's, by slug."""

    days: dict[date, Figures]
    """The whole site's, newest first."""


def up_to(today: date) -> Activity:
    days = {today - timedelta(days=back): Figures() for back in range(DAYS_SHOWN)}
    parts: dict[str, Figures] = defaultdict(Figures)

    def lines_for(day: date, part: str) -> list[Figures]:
        return [days[day], parts[part]] if day == today else [days[day]]

    for count in db.session.scalars(select(DayCount).where(DayCount.day.in_(days))):
        for figures in lines_for(count.day, count.part):
            figures.visits += count.visits
            figures.refusals += count.refusals
    # This reads through the results. An index by day would tax every post for a rare page.
    solves = select(Result.day, Result.game, func.count()).where(
        IS_SOLVE,
        Result.timing != Timing.CARRIED,
        Result.day.in_(days),
        Result.game.in_(list(registry.puzzle_games())),
    )
    for day, slug, number in db.session.execute(solves.group_by(Result.day, Result.game)):
        for figures in lines_for(day, slug):
            figures.solves += number
    return Activity({slug: parts[slug] for slug in registry.all_games()}, days)
