"""Puzzles that are set for a league, which some of its members have done."""

from datetime import timedelta
from random import Random

from uo import daily
from uo.engines.interface import Slot
from uo.games import registry
from uo.leagues.sets import setting
from uo.models import League, Outcome, User
from uo.ops.demo import results
from uo.play import referee
from uo.play.submissions import Submission
from uo.puzzles.drawing import Kind
from uo.puzzles.sources import PuzzleName, source_of

PUZZLES = 2
LENGTH = timedelta(days=4)


def set_one(league: League, mates: list[User], dice: Random) -> None:
    games = {slug: game for slug, game in registry.puzzle_games().items() if game.engine.state_of}
    keys = [Kind(game, game.engine.slots[0]).key for game in games.values()][:PUZZLES]
    if not keys:
        return
    for puzzle in setting.create(league, "This week’s pair", keys, daily.today() + LENGTH).puzzles:
        game = games[puzzle.game]
        name = PuzzleName(Slot.from_key(puzzle.slot), puzzle.code, puzzle.engine)
        made = source_of(game, name.slot).make(name)
        for mate in mates[:: puzzle.number + 1]:
            seconds = round(game.par[name.slot] * dice.uniform(0.8, 2))
            moves = results.move_log(game, made, seconds * 1000, dice)
            solve = Submission(
                name, Outcome.SOLVED, made.answer, seconds, dice.randrange(2), 0, moves
            )
            referee.finish(mate, game, solve)
