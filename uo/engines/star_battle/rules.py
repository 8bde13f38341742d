"""What makes a Star Battle answer right."""

from uo.engines.grid import cells_by_region, grid_of
from uo.engines.interface import Answer, Puzzle
from uo.engines.shapes import BAD_SHAPE, LARGEST_SIDE, are_whole, is_whole, require, require_cells

MOST_STARS = LARGEST_SIDE // 2


def validate(puzzle: Puzzle) -> None:
    require_cells(puzzle, "regions", 0, LARGEST_SIDE**2)
    fits = is_whole(puzzle.get("stars"), 1, MOST_STARS)
    require(fits, f"stars must be a whole number from 1 to {MOST_STARS}")


def check(puzzle: Puzzle, answer: Answer) -> str | None:
    """Name the first rule that an answer breaks."""
    grid = grid_of(puzzle["w"], puzzle["h"])
    if not are_whole(answer, grid.size, 0, 1):
        return BAD_SHAPE
    stars = [cell for cell, star in enumerate(answer) if star]
    if any(answer[other] for star in stars for other in grid.touching[star]):
        return "stars-touch"
    counted_units = {
        "row-count": grid.rows,
        "column-count": grid.columns,
        "region-count": cells_by_region(puzzle["regions"]),
    }
    for rule, units in counted_units.items():
        if any(sum(answer[cell] for cell in unit) != puzzle["stars"] for unit in units):
            return rule
    return None
