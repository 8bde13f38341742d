"""A day's dailies side by side, and how one player stands with them."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import exists, select

from uo import daily
from uo.declaration import Game
from uo.games import days_off, registry
from uo.models import Daily, Outcome, Result, Timing, User, db
from uo.puzzles import schedule
from uo.puzzles.schedule import Scheduled
from uo.scoring import definitions, streaks

DAYS_SENT = 400
"""How far back a browser is told of solves, unless the running streak is longer."""

STATE_WORDS = {
    "unstarted": "Not started",
    "playing": "In progress",
    "solved": "Solved",
    "gave-up": "Given up",
    "shown": "Solution shown",
    "struck": "Not counted",
}


@dataclass(frozen=True)
class Row:
    game: Game
    dailies: list[Scheduled]
    result: Result | None

    @property
    def label(self) -> str:
        return schedule.featured(self.dailies).label

    @property
    def unsolved_state(self) -> str:
        """Name the state that giving up leaves this game in."""
        return "shown" if self.game.judged_by == "accuracy" else "gave-up"

    @property
    def state(self) -> str:
        if self.result is None:
            return "unstarted"
        if self.result.timing is Timing.STRUCK:
            return "struck"
        return "solved" if self.result.outcome is Outcome.SOLVED else self.unsolved_state

    @property
    def seconds(self) -> int | None:
        if self.result is None or self.state != "solved":
            return None
        return _believed(self.result)

    def as_json(self) -> dict[str, Any]:
        game, result = self.game, self.result
        verdict = result and {
            "state": self.state,
            "seconds": self.seconds,
            "slot": result.slot,
            "isUnaided": not definitions.is_aided(game, result),
            "beatBest": definitions.is_new_best(game, result),
        }
        return {
            "slug": game.slug,
            "title": game.title,
            "emoji": game.emoji,
            "since": str(game.since),
            "byAccuracy": game.judged_by == "accuracy",
            "unsolvedState": self.unsolved_state,
            "puzzles": [each.name.as_json() for each in self.dailies],
            "verdict": verdict,
        }


@dataclass(frozen=True)
class Overview:
    day: date | None
    """None in the static export, whose script finds the day and its dailies."""

    rows: list[Row]
    user: User | None = None
    streak: int = 0
    best: int = 0
    sweeps: int = 0
    recount_id: str | None = None
    was_late: bool = False
    """Whether a solve of the day before's arrived on this one."""

    @property
    def done(self) -> int:
        return sum(row.state == "solved" for row in self.rows)

    @property
    def next_row(self) -> Row | None:
        return next((row for row in self.rows if row.result is None), None)

    def as_json(self) -> dict[str, Any]:
        account = self.user and {
            "user": self.user.id,
            "streak": self.streak,
            "best": self.best,
            "sweeps": self.sweeps,
            "wasLate": self.was_late,
            # What `solve_log` says of earlier days changes only with the day, or with a recount.
            "edition": f"{self.day}/{self.recount_id}",
        }
        games = [row.as_json() for row in self.rows]
        day = self.day and str(self.day)
        overview = {"day": day, "games": games, "words": STATE_WORDS, "account": account}
        former = self._former_games()
        return overview | {"formerGames": former} if former else overview

    def _former_games(self) -> list[dict[str, Any]]:
        """List the dailies that are off, but that a sweep of some earlier day needed."""
        calendar = days_off.last_read()
        on = {slug for slug, game in registry.puzzle_games().items() if game.has_daily}
        return [
            {"slug": slug, "since": str(since), "daysOff": calendar.not_in_sweeps(slug)}
            for slug, since in calendar.first_dailies.items()
            if self.day and slug not in on and calendar.ever_counted(slug, self.day)
        ]


def of_day(day: date, user: User | None) -> Overview:
    """Gather a day in two queries at most, once the worker has met its dailies."""
    games = schedule.games_on(day)
    results = _results_on(day, user, games) if user else []
    by_game = _by_game(results)
    rows = [Row(game, schedule.dailies_on(game, day), by_game.get(game.slug)) for game in games]
    if user is None:
        return Overview(day, rows)
    days, sweeps = theirs = streaks.of(user.id)
    figures = (theirs.running(day), days.best, sweeps.total, days.recount_id)
    was_late = any(each.is_solve and not each.daily_id for each in results)
    return Overview(day, rows, user, *figures, was_late=was_late)


def solve_log(user: User, today: date) -> dict[str, Any]:
    """List recent solves in the form of a guest's log, and the days that staff have struck."""
    days = max(DAYS_SENT, streaks.of(user.id).running(today))
    solves = select(Result).where(
        Result.user_id == user.id,
        Result.game.in_(list(registry.puzzle_games())),
        Result.daily_id.is_not(None),
        Result.outcome == Outcome.SOLVED,
        Result.day >= today - days * daily.ONE_DAY,
    )
    items: dict[str, dict[str, Any]] = defaultdict(dict)
    struck = defaultdict(list)
    for solve in db.session.scalars(solves.order_by(Result.id)):
        if solve.timing is Timing.STRUCK:
            struck[solve.game].append(str(solve.day))
        else:
            items[solve.game].setdefault(str(solve.day), _log_entry(solve))
    return {"items": items, "struck": struck}


def _log_entry(solve: Result) -> dict[str, Any]:
    entry = {"s": _believed(solve), "b": solve.slot}
    return (
        entry | {"a": True}
        if definitions.is_aided(registry.puzzle_games()[solve.game], solve)
        else entry
    )


def _believed(solve: Result) -> int | None:
    return solve.seconds if definitions.has_time(solve) or solve.timing is Timing.HELD else None


def _results_on(day: date, user: User, games: list[Game]) -> list[Result]:
    """List the results on a day's dailies, and any on the day before's that arrived late."""
    is_the_day_befores = exists().where(
        Daily.game == Result.game,
        Daily.day == day - daily.ONE_DAY,
        Daily.identity == Result.identity,
    )
    query = select(Result).where(
        Result.user_id == user.id,
        Result.game.in_([game.slug for game in games]),  # so that the index reaches the day
        Result.day == day,
        Result.daily_id.is_not(None) | is_the_day_befores,
    )
    return list(db.session.scalars(query))


def _by_game(results: list[Result]) -> dict[str, Result]:
    """Find each game's result. Of several, on a day with three dailies, the first solve wins."""

    def weight(result: Result) -> tuple[bool, int]:
        return result.is_solve, -result.id

    return {result.game: result for result in sorted(results, key=weight) if result.daily_id}
