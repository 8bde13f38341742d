"""Made-up results. They are bare rows, so they must still be added to the summaries."""

from collections.abc import Iterable, Iterator
from datetime import date
from random import Random
from typing import Any

from sqlalchemy import insert

from uo import daily
from uo.declaration import Game
from uo.engines.interface import ALPHABET, Made
from uo.games import registry
from uo.models import Outcome, Result, Timing, db
from uo.ops.demo.players import Player
from uo.puzzles import schedule
from uo.puzzles.sources import PuzzleName, source_of

Row = dict[str, Any]

# The chances for a player whose pace is par. A slower one's are greater.
GIVING_UP = 0.03
LOSING = 0.3
TAKING_HINTS = 0.12
MAKING_MISTAKES = 0.3

PLAYING_ON = 0.12
"""The chance of another puzzle after a daily."""


class Season:
    """The days up to today, with their dailies, and what players make of them."""

    def __init__(self, length: int, dice: Random) -> None:
        self.dice = dice
        today = daily.today()
        self.days = list(daily.days_from(today - (length - 1) * daily.ONE_DAY, today))
        self.dailies: dict[Game, dict[date, schedule.Scheduled]] = {}
        for game in registry.puzzle_games().values():
            if game.since and game.exists_on(today):
                stored = schedule.dailies_between(game, max(game.since, self.days[0]), today)
                self.dailies[game] = {day: schedule.featured(each) for day, each in stored.items()}

    def history(self, player: Player, days: Iterable[date]) -> Iterator[Row]:
        """Yield all that a player does on these days, meeting no puzzle twice."""
        met = set()
        for day in days:
            if self.dice.random() < player.keenness:
                for row in self._visit(player, day):
                    if (puzzle := (row["game"], row["identity"])) not in met:
                        met.add(puzzle)
                        yield row

    def solve(self, player: Player, game: Game, day: date) -> Row:
        """Have a player solve a daily, who might otherwise have given up."""
        solved = {"outcome": Outcome.SOLVED, "timing": Timing.VERIFIED}
        return self._at_daily(player, game, day) | solved

    def _at_daily(self, player: Player, game: Game, day: date) -> Row:
        todays = self.dailies[game][day]
        return self._go(player, game, todays.name, day) | {"daily_id": todays.id}

    def _visit(self, player: Player, day: date) -> Iterator[Row]:
        for game in registry.puzzle_games().values():
            if self.dice.random() >= player.likings[game.slug]:
                continue
            if day in self.dailies.get(game, ()):
                yield self._at_daily(player, game, day)
                if self.dice.random() < PLAYING_ON:
                    yield self._go(player, game, self._another(game, day), day)
            elif not game.has_daily:
                yield self._go(player, game, self._another(game, day), day)

    def _another(self, game: Game, day: date) -> PuzzleName:
        """Choose from Endless, or from the archive where a code must lead into a library."""
        if source_of(game).has_library:
            return self.dice.choice([d for d in self.dailies[game].values() if d.day <= day]).name
        code = "".join(self.dice.choices(ALPHABET, k=game.code_length))
        return PuzzleName(self.dice.choice(game.engine.slots), code, game.engine.version)

    def _go(self, player: Player, game: Game, name: PuzzleName, day: date) -> Row:
        def happens(chance: float) -> bool:
            return self.dice.random() < chance * player.pace**2

        outcome = Outcome.GAVE_UP if happens(GIVING_UP) else Outcome.SOLVED
        if game.can_be_lost and happens(LOSING):
            outcome = Outcome.LOST
        form = self.dice.lognormvariate(0, 0.3)
        return {
            "user_id": player.id,
            "game": game.slug,
            "slot": name.slot.key,
            "code": name.code,
            "engine": name.engine,
            "identity": source_of(game, name.slot).identity(name),
            "daily_id": None,
            "day": day,
            "arrived_at": daily.now() - (self.days[-1] - day),
            "outcome": outcome,
            "timing": Timing.VERIFIED if outcome is Outcome.SOLVED else Timing.UNTIMED,
            "seconds": round(game.par[name.slot] * player.pace * form),
            "hints": self.dice.randint(1, 3) if happens(TAKING_HINTS) else 0,
            "mistakes": int(game.judged_by == "accuracy" and happens(MAKING_MISTAKES)),
        }


def is_solved(row: Row) -> bool:
    return row["outcome"] is Outcome.SOLVED


def store(rows: Iterable[Row]) -> None:
    in_order = sorted(rows, key=lambda row: row["day"])
    db.session.connection().execute(insert(Result), in_order)


def move_log(game: Game, made: Made, milliseconds: int, dice: Random) -> list[list[int]]:
    """Enter an answer in the board's order, at an uneven pace, ending at `milliseconds`."""
    assert game.engine.state_of is not None
    blank, solved = game.engine.blank(made.puzzle), game.engine.state_of(*made)
    changed = [index for index, value in enumerate(solved) if value != blank[index]]
    times = [*sorted(dice.randrange(milliseconds) for _ in changed[1:]), milliseconds]
    return [[time, index, solved[index]] for time, index in zip(times, changed, strict=True)]
