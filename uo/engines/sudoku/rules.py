"""Sudoku's rules: no digit comes twice in a row, a column or a box."""

from uo.engines.interface import Answer, Puzzle
from uo.engines.shapes import BAD_SHAPE, are_whole, require, require_cells, require_size
from uo.engines.sudoku.layout import BOX_WIDTHS, layout_of


def validate(puzzle: Puzzle) -> None:
    width, height = require_size(puzzle)
    require(width == height and width in BOX_WIDTHS, "w and h must both be 4, 6 or 9")
    require_cells(puzzle, "givens", 0, width)


def check(puzzle: Puzzle, answer: Answer) -> str | None:
    layout = layout_of(puzzle["w"])
    if not are_whole(answer, len(layout.cells), 0, layout.side):
        return BAD_SHAPE
    if 0 in answer:
        return "empty-cell"
    if any(given not in (0, answer[cell]) for cell, given in enumerate(puzzle["givens"])):
        return "given-changed"
    for kind, houses in (("row", layout.rows), ("column", layout.columns), ("box", layout.boxes)):
        for house in houses:
            if len({answer[cell] for cell in layout.houses[house]}) < layout.side:
                return f"twice-in-{kind}"
    return None
