"""Made-up boards that are half done."""

from random import Random
from typing import Any

from uo.declaration import Game
from uo.engines.interface import Made
from uo.ops.demo.results import move_log


def half_done(game: Game, made: Made, milliseconds: int, dice: Random) -> dict[str, Any]:
    """Write the save that the play kit would, halfway through a solve that takes twice as long."""
    whole = move_log(game, made, 2 * milliseconds, dice)
    log = [logged for logged in whole if logged[0] <= milliseconds]
    state, undos = game.engine.blank(made.puzzle), []
    for _, index, value in log:
        undos.append([[index, state[index]]])
        state[index] = value
    return {
        "format": 1,
        "revision": len(log) + 1,
        "at": 0,
        "state": state,
        "undos": undos,
        "redos": [],
        "checkpoint": None,
        "log": log,
        "milliseconds": milliseconds,
        "hints": 0,
        "mistakes": 0,
        "outcome": None,
        "ending": None,
    }
