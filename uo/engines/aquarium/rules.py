"""A tank fills from the bottom to one flat level, and the numbers count each line's wet cells."""

from uo.engines.grid import cells_by_region, grid_of
from uo.engines.interface import Answer, Puzzle
from uo.engines.shapes import BAD_SHAPE, are_whole, is_whole, require, require_cells, require_size
from uo.engines.symmetry import Symmetry, turn_regions


def validate(puzzle: Puzzle) -> None:
    width, height = require_size(puzzle)
    require_cells(puzzle, "regions", 0, width * height)
    for key, lines, length in (("rows", height, width), ("cols", width, height)):
        clues = puzzle.get(key)
        require(
            isinstance(clues, list)
            and len(clues) == lines
            and all(clue is None or is_whole(clue, 0, length) for clue in clues),
            f"{key} must be {lines} clues, each null or a whole number from 0 to {length}",
        )


def check(puzzle: Puzzle, answer: Answer) -> str | None:
    grid = grid_of(puzzle["w"], puzzle["h"])
    if not are_whole(answer, grid.size, 0, 1):
        return BAD_SHAPE
    for tank in cells_by_region(puzzle["regions"]):
        surface = next((cell // grid.width for cell in tank if answer[cell]), grid.height)
        if not all(answer[cell] for cell in tank if cell // grid.width >= surface):
            return "water-level"
    for rule, key, lines in (
        ("row-total", "rows", grid.rows),
        ("column-total", "cols", grid.columns),
    ):
        totals = (sum(answer[cell] for cell in line) for line in lines)
        if any(clue not in (None, total) for clue, total in zip(puzzle[key], totals, strict=True)):
            return rule
    return None


def turn(puzzle: Puzzle, symmetry: Symmetry) -> Puzzle:
    totals = puzzle["cols"]
    return turn_regions(puzzle, symmetry) | {"cols": totals[::-1] if symmetry.mirrors else totals}
