"""What makes a Griddles puzzle, and a right answer."""

from collections.abc import Iterable
from itertools import groupby

from uo.engines.grid import grid_of
from uo.engines.interface import Answer, Puzzle
from uo.engines.shapes import BAD_SHAPE, are_whole, require, require_size


def validate(puzzle: Puzzle) -> None:
    width, height = require_size(puzzle)
    for key, count, length in (("rows", height, width), ("cols", width, height)):
        clues = puzzle.get(key)
        fits = (
            isinstance(clues, list)
            and len(clues) == count
            and all(_is_clue(clue, length) for clue in clues)
        )
        require(fits, f"{key} must be {count} lists of runs, each from 1 to {length} long")


def _is_clue(clue: object, length: int) -> bool:
    return isinstance(clue, list) and len(clue) <= length and are_whole(clue, len(clue), 1, length)


def runs_of(cells: Iterable[int]) -> list[int]:
    return [len(list(run)) for filled, run in groupby(cells) if filled]


def clues_of(width: int, height: int, answer: Answer) -> Puzzle:
    """The puzzle that has this answer."""
    grid = grid_of(width, height)
    return {
        "game": "griddles",
        "w": width,
        "h": height,
        "rows": [runs_of(answer[cell] for cell in row) for row in grid.rows],
        "cols": [runs_of(answer[cell] for cell in column) for column in grid.columns],
    }


def check(puzzle: Puzzle, answer: Answer) -> str | None:
    if not are_whole(answer, puzzle["w"] * puzzle["h"], 0, 1):
        return BAD_SHAPE
    drawn = clues_of(puzzle["w"], puzzle["h"], answer)
    if drawn["rows"] != puzzle["rows"]:
        return "row-runs"
    if drawn["cols"] != puzzle["cols"]:
        return "column-runs"
    return None
