"""What one player's results in one game add up to, one result at a time."""

from bisect import bisect_right
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from uo import daily
from uo.declaration import Game
from uo.games import days_off
from uo.models import Result, Timing
from uo.scoring import definitions
from uo.scoring.ratings import glicko, scoring
from uo.scoring.summaries import sort_keys

TIME_LADDER = (
    *(5, 10, 15, 20, 30, 45, 60, 75, 90, 120, 150, 180, 240),
    *(300, 360, 480, 600, 720, 900, 1200, 1500, 1800, 2700, 3600),
)
"""The seconds at which a histogram may part its bars. A change needs a rebuild."""

LINE_DAYS = 60


@dataclass
class SlotRecord:
    played: int = 0
    solved: int = 0
    clean: int = 0
    times: list[int] = field(default_factory=lambda: [0] * (len(TIME_LADDER) + 1))
    """How many times fall below each rung of the ladder, and above the last."""

    total_seconds: int = 0
    best: int | None = None
    """The fastest unaided time."""

    ranked: list[int] | None = None
    """The sort key and the id of the result that stands on the all-time leaderboard."""

    def count(self, game: Game, result: Result) -> None:
        self.played += 1
        if result.is_solve:
            self.solved += 1
            self.clean += scoring.is_clean(result)
            if definitions.has_time(result):
                self._count_time(game, result)

    def _count_time(self, game: Game, result: Result) -> None:
        self.times[bisect_right(TIME_LADDER, result.seconds)] += 1
        self.total_seconds += result.seconds
        if definitions.may_be_best(game, result) and (
            self.best is None or result.seconds < self.best
        ):
            self.best = result.seconds
        sort_key = sort_keys.of_solve(game, result)
        may_stand = (game.ranks_any_time or result.daily_id) and not definitions.is_void(result)
        if sort_key is not None and may_stand and not definitions.is_special(result):
            self.ranked = min(self.ranked or [sort_key, result.id], [sort_key, result.id])


@dataclass
class PlayerTotals:
    """Days are held as ordinals, and the rest as lists, so that it is JSON as it stands."""

    slots: dict[str, SlotRecord] = field(default_factory=dict)
    runs: list[list[int]] = field(default_factory=list)
    """The first and last of each run of solved days, oldest first."""

    streak: int = 0
    """As it stood after the latest result: see `streak_on`."""

    best_streak: int = 0
    rating: float = glicko.START
    deviation: float = glicko.WIDEST_DEVIATION
    rated: int = 0
    line: list[list[int]] = field(default_factory=list)
    """For recent days with a rated result: the day, the rating after it, and `rated` by then."""

    reached: int = 0
    """The day that the adding up has got to. A result from before it cannot simply be added."""

    unsettled: date | None = None

    uncarried: "PlayerTotals | None" = None
    """The same counts and streaks without the results that were carried over, if any were."""

    @classmethod
    def from_summary(cls, summary: dict[str, Any], unsettled: date | None) -> "PlayerTotals":
        totals = cls(**summary, unsettled=unsettled)
        totals.slots = {key: SlotRecord(**record) for key, record in summary["slots"].items()}
        if "uncarried" in summary:
            totals.uncarried = cls.from_summary(summary["uncarried"], None)
        return totals

    def summary(self) -> dict[str, Any]:
        values = dict(vars(self), slots={key: vars(each) for key, each in self.slots.items()})
        del values["unsettled"], values["uncarried"]
        return values | {"uncarried": self.uncarried.summary()} if self.uncarried else values

    @property
    def public(self) -> "PlayerTotals":
        """Give the counts and streaks that may be compared with other players'."""
        return self.uncarried or self

    @property
    def carried(self) -> int:
        return self.played - self.public.played

    @property
    def played(self) -> int:
        return sum(record.played for record in self.slots.values())

    @property
    def solved(self) -> int:
        return sum(record.solved for record in self.slots.values())

    @property
    def last_day(self) -> date | None:
        return date.fromordinal(self.runs[-1][1]) if self.runs else None

    @property
    def is_provisional(self) -> bool:
        return self.rated < scoring.PROVISIONAL_RESULTS

    def days_since(self, start: date) -> set[date]:
        """List the days with an on-the-day solve, or with any solve in a game with no daily."""
        spans = (range(max(first, start.toordinal()), last + 1) for first, last in self.runs)
        return {date.fromordinal(day) for span in spans for day in span}

    def streak_on(self, game: Game, day: date) -> int:
        if game.streak_of == "wins":
            return self.streak
        due = self.next_day_due(game)
        return self.streak if due and day <= due else 0

    def next_day_due(self, game: Game) -> date | None:
        """Find the last day on which a solve keeps the streak going."""
        last = self.last_day
        return last and daily.next_day_due(last, days_off.calendar().of_game(game.slug))

    def count(self, game: Game, result: Result) -> None:
        """Add a result to everything but the rating."""
        if result.timing is Timing.CARRIED:
            self.uncarried = self.uncarried or deepcopy(self)
        elif self.uncarried:
            self.uncarried.count(game, result)
        self.reached = result.day.toordinal()
        if result.timing is Timing.STRUCK:
            return
        if definitions.is_played(game, result):
            self.slots.setdefault(result.slot, SlotRecord()).count(game, result)
        marks_day = result.is_solve and bool(result.daily_id or not game.has_daily)
        if game.streak_of == "wins":
            self.streak = self.streak + 1 if result.is_solve else 0
        elif marks_day and result.day != self.last_day:
            self.streak = self.streak_on(game, result.day) + 1
        if marks_day:
            self._mark(self.reached)
        self.best_streak = max(self.best_streak, self.streak)

    def _mark(self, day: int) -> None:
        if self.runs and day <= self.runs[-1][1] + 1:
            self.runs[-1][1] = day
        else:
            self.runs.append([day, day])

    def rate(self, result: Result) -> None:
        """Add a result that has been scored to the rating."""
        if definitions.is_void(result):
            return
        day = result.day.toordinal()
        idle = day - self.line[-1][0] if self.line else 0
        before = glicko.after_idling(glicko.Rating(self.rating, self.deviation), idle)
        self.rating, self.deviation = glicko.after_bouts(before, [scoring.bout_of(result)])
        self.rated += 1
        earlier = self.line if idle else self.line[:-1]
        self.line = [*earlier, [day, round(self.rating), self.rated]][-LINE_DAYS:]
