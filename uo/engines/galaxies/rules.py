"""Each centre owns a connected region that looks the same after a half turn about it."""

from uo.engines.galaxies.sky import NOWHERE, Centre, centres_of, core_of, twin_of
from uo.engines.grid import Grid, grid_of
from uo.engines.interface import Answer, Puzzle
from uo.engines.shapes import BAD_SHAPE, are_whole, is_whole, require, require_size
from uo.engines.symmetry import Symmetry, in_reading_order


def validate(puzzle: Puzzle) -> None:
    width, height = require_size(puzzle)
    centres = puzzle.get("centers")
    fits = isinstance(centres, list) and 0 < len(centres) <= width * height
    require(fits, f"centers must be a list of 1 to {width * height} centres")
    for centre in puzzle["centers"]:
        require(
            isinstance(centre, list)
            and len(centre) == 2
            and is_whole(centre[0], 1, 2 * width - 1)
            and is_whole(centre[1], 1, 2 * height - 1),
            f"each centre must be [X, Y], from [1, 1] to [{2 * width - 1}, {2 * height - 1}]",
        )


def holds_centres(grid: Grid, centres: list[Centre], answer: Answer) -> bool:
    return all(
        answer[cell] == galaxy
        for galaxy, centre in enumerate(centres)
        for cell in core_of(grid, centre)
    )


def is_symmetric(grid: Grid, centres: list[Centre], answer: Answer) -> bool:
    twins = (twin_of(grid, centres[galaxy], cell) for cell, galaxy in enumerate(answer))
    return all(
        twin != NOWHERE and answer[twin] == galaxy
        for twin, galaxy in zip(twins, answer, strict=True)
    )


def is_connected(grid: Grid, centres: list[Centre], answer: Answer) -> bool:
    return len(grid.patches(answer)) == len(centres)


CHECKS = {"holds-centre": holds_centres, "symmetric": is_symmetric, "connected": is_connected}


def check(puzzle: Puzzle, answer: Answer) -> str | None:
    grid, centres = grid_of(puzzle["w"], puzzle["h"]), centres_of(puzzle)
    if not are_whole(answer, grid.size, 0, len(centres) - 1):
        return BAD_SHAPE
    return next((rule for rule, holds in CHECKS.items() if not holds(grid, centres, answer)), None)


def turn(puzzle: Puzzle, symmetry: Symmetry) -> Puzzle:
    width, height = puzzle["w"], puzzle["h"]
    centres = [list(symmetry.point(x, y, 2 * width, 2 * height)) for x, y in puzzle["centers"]]
    return puzzle | symmetry.size(width, height) | {"centers": in_reading_order(centres)}
