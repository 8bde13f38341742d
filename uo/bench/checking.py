"""What it costs the referee to find a stored daily's clues and check an answer to them."""

from datetime import date

from uo.bench.timing import Times, cpu_milliseconds
from uo.declaration import Game
from uo.engines.interface import Slot
from uo.puzzles import schedule
from uo.puzzles.sources import source_of

REPEATS = 200


def measure(game: Game, day: date) -> tuple[Slot, Times]:
    """Time the hardest of a day's dailies."""
    name = schedule.dailies_on(game, day)[-1].name
    answer = source_of(game).make(name).answer

    def check() -> None:
        game.engine.check(schedule.puzzle_named(game, name), answer)

    check()  # the first one makes the puzzle and keeps it
    return name.slot, Times.of([cpu_milliseconds(check) for _ in range(REPEATS)])
