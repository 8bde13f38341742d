"""Holding a puzzle from outside to its engine's form."""

from uo.engines import (
    aquarium,
    chess,
    fillomino,
    galaxies,
    griddles,
    hashi,
    star_battle,
    sudoku,
    yin_yang,
)
from uo.engines.interface import Engine, MalformedPuzzle, Puzzle
from uo.formats.brought import quoted
from uo.lib.refusal import Refusal

ENGINES: dict[str, Engine] = {
    "aquarium": aquarium.ENGINE,
    "chess": chess.ENGINE,
    "fillomino": fillomino.ENGINE,
    "galaxies": galaxies.ENGINE,
    "griddles": griddles.ENGINE,
    "hashi": hashi.ENGINE,
    "star-battle": star_battle.ENGINE,
    "sudoku": sudoku.ENGINE,
    "yin-yang": yin_yang.ENGINE,
}
"""The games whose puzzles can be brought, by slug."""


def validate(puzzle: Puzzle) -> str:
    """Return the puzzle's game. Raise a Refusal unless that game's engine can read it."""
    game = puzzle.get("game")
    if not isinstance(game, str):
        raise Refusal('This puzzle has no "game".')
    if game not in ENGINES:
        raise Refusal(f"The game is {quoted(game)}, and this works for {', '.join(ENGINES)}.")
    try:
        ENGINES[game].validate(puzzle)
    except MalformedPuzzle as error:
        raise Refusal(f"This {game} puzzle is malformed: {error}.") from error
    return game
