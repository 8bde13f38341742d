"""Fillomino's rules: every connected patch of equal numbers has that many cells."""

from uo.engines.grid import grid_of
from uo.engines.interface import Answer, Puzzle
from uo.engines.shapes import BAD_SHAPE, are_whole, require_cells, require_size


def validate(puzzle: Puzzle) -> None:
    width, height = require_size(puzzle)
    require_cells(puzzle, "givens", 0, width * height)


def check(puzzle: Puzzle, answer: Answer) -> str | None:
    grid = grid_of(puzzle["w"], puzzle["h"])
    if not are_whole(answer, grid.size, 0, grid.size):
        return BAD_SHAPE
    if 0 in answer:
        return "empty-cell"
    if any(given not in (0, answer[cell]) for cell, given in enumerate(puzzle["givens"])):
        return "given-changed"
    patches = grid.patches(answer)
    if any(len(patch) > answer[patch[0]] for patch in patches):
        return "patch-too-big"
    if any(len(patch) < answer[patch[0]] for patch in patches):
        return "patch-too-small"
    return None
