"""A player's figures in one game, laid out for the Stats page and its charts."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple

from sqlalchemy import bindparam, select

from uo import daily
from uo.declaration import Game
from uo.engines.interface import Slot
from uo.models import Daily, Result, Timing, User, db
from uo.scoring import summaries
from uo.scoring.ratings.scoring import PROVISIONAL_RESULTS, explanation
from uo.scoring.summaries.player_totals import TIME_LADDER, PlayerTotals, SlotRecord

BARS = 9
CALENDAR_WEEKS = 20
GRID_STEPS = (25, 50, 100, 200, 500, 1000)
MOST_GRID_GAPS = 3

_PLAYED_LATE = (
    select(Daily.day)
    .join(Result, (Result.game == Daily.game) & (Result.identity == Daily.identity))
    .where(Result.user_id == bindparam("user_id"), Result.daily_id.is_(None))
    .where(Daily.game == bindparam("game"), Daily.slot == bindparam("slot"))
)
_LAST_SLOT = (
    select(Result.slot)
    .where(Result.user_id == bindparam("user_id"), Result.game == bindparam("game"))
    .where(Result.timing != Timing.STRUCK)
    .order_by(Result.day.desc(), Result.id.desc())
    .limit(1)
)


class Histogram(NamedTuple):
    edges: tuple[int, ...]
    """The seconds between one bar and the next. The first and last bars are open-ended."""

    counts: list[int]


class Point(NamedTuple):
    day: date
    rating: int
    x: float
    y: float
    """Per cent of the chart, from its top left."""


class RatingLine(NamedTuple):
    provisional: list[Point]
    established: list[Point]
    """The two parts share the point where they meet."""

    grid: list[tuple[int, float]]
    """Round ratings, each with its y."""

    @property
    def first(self) -> Point:
        return (self.provisional or self.established)[0]

    @property
    def last(self) -> Point:
        return (self.established or self.provisional)[-1]


def panel(game: Game, slot: Slot, user: User | None, today: date) -> dict[str, Any]:
    """Gather what the page shows of one slot."""
    totals = summaries.totals_of(user, game) if user else PlayerTotals()
    record = totals.slots.get(slot.key) or SlotRecord()
    bars = histogram(game, slot, record)
    known = {
        "slug": game.slug,
        "slot": slot.key,
        "hasDaily": game.has_daily,
        "countsWins": game.streak_of == "wins",
        "judgedBy": game.judged_by,
        "slots": [each.key for each in game.engine.slots],
        "today": today.isoformat(),
        "played": record.played,
        "solved": record.solved,
        "playedInAll": totals.played,
        "solvedInAll": totals.solved,
        "clean": record.clean,
        "best": record.best,
        "seconds": record.total_seconds,
        "edges": bars.edges,
        "counts": bars.counts,
        "streak": totals.streak_on(game, today),
        "bestStreak": totals.best_streak,
        "rating": round(totals.rating) if totals.rated else None,
        "runs": [[str(date.fromordinal(first)), last - first + 1] for first, last in totals.runs],
    }
    return {
        "slot": slot,
        "known": known,
        "totals": totals,
        "histogram": bars,
        "weeks": calendar(totals, today),
        "line": rating_line(totals),
        "results_to_go": PROVISIONAL_RESULTS - totals.rated,
        "explanation": explanation(game),
    }


def histogram(game: Game, slot: Slot, record: SlotRecord) -> Histogram:
    """Take the rungs of the ladder around a slot's declared par, and lump the rest at the ends."""
    first = bisect_left(TIME_LADDER, game.par[slot]) - BARS // 2
    first = max(0, min(first, len(TIME_LADDER) - (BARS - 1)))
    last = first + BARS - 1
    times = record.times
    counts = [sum(times[: first + 1]), *times[first + 1 : last], sum(times[last:])]
    return Histogram(TIME_LADDER[first:last], counts)


def calendar(totals: PlayerTotals, today: date) -> list[list[tuple[date, bool]]]:
    """List the latest weeks from Monday to Sunday, each day with whether it was solved."""
    start = daily.monday_of(today) - timedelta(weeks=CALENDAR_WEEKS - 1)
    solved = totals.days_since(start)
    last = start + timedelta(weeks=CALENDAR_WEEKS) - daily.ONE_DAY
    days = [(day, day in solved) for day in daily.days_from(start, last)]
    return [days[monday : monday + 7] for monday in range(0, len(days), 7)]


def rating_line(totals: PlayerTotals) -> RatingLine | None:
    return line_through(totals.line)


def line_through(line: Sequence[Sequence[int]]) -> RatingLine | None:
    """Lay out a line of days, each as its ordinal, its last rating and the results so far."""
    if not line:
        return None
    grid = _grid([rating for _, rating, _ in line])
    first_day, span = line[0][0], line[-1][0] - line[0][0]

    def y(rating: int) -> float:
        return round(100 * (grid[-1] - rating) / (grid[-1] - grid[0]), 1)

    def x(day: int) -> float:
        return round(100 * (day - first_day) / span, 1) if span else 50

    points = [Point(date.fromordinal(day), value, x(day), y(value)) for day, value, _ in line]
    unsure = sum(rated < PROVISIONAL_RESULTS for _, _, rated in line)
    provisional = points[: unsure + 1] if unsure else []
    return RatingLine(provisional, points[unsure:], [(rating, y(rating)) for rating in grid])


def days_played_late(user: User, game: Game, slot: Slot) -> list[date]:
    """List the dailies that were posted after their day."""
    wanted = {"user_id": user.id, "game": game.slug, "slot": slot.key}
    return list(db.session.connection().scalars(_PLAYED_LATE, wanted))


def last_slot(user: User, game: Game) -> Slot | None:
    """Find the slot that a player last finished a puzzle at."""
    key = db.session.connection().scalar(_LAST_SLOT, {"user_id": user.id, "game": game.slug})
    return game.slot(key) if key else None


def _grid(ratings: list[int]) -> range:
    """Choose a few round ratings that have all of these between them."""
    low, high = min(ratings), max(ratings)
    for step in GRID_STEPS:
        grid = range((low - 1) // step * step, (high // step + 1) * step + 1, step)
        if len(grid) <= MOST_GRID_GAPS + 1:
            break
    return grid
