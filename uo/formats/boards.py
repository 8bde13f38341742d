"""Making each game's puzzle from plain clues, and refusing what our rules cannot hold."""

from collections.abc import Iterable, Sequence

from uo.engines.grid import Grid
from uo.engines.hashi.rules import LARGEST_NUMBER
from uo.engines.interface import Puzzle
from uo.engines.sudoku.layout import BOX_WIDTHS
from uo.lib.refusal import Refusal

UNKNOWN = -1
"""A clue that is shown as a question mark."""

_AIR = -1

Numbers = Sequence[int | None]
"""A number for each place, or None where it is blank."""

Walls = Sequence[int]
"""Whether each of `wall_places` has a wall."""


def holes() -> Refusal:
    return Refusal("This grid has holes, and our boards are whole rectangles.")


def given_borders() -> Refusal:
    return Refusal("This Fillomino has given borders, and ours has only given numbers.")


def variant_rule(rule: str) -> Refusal:
    return Refusal(f"This is a variant with a rule of its own ({rule}). We play the usual rules.")


def _puzzle(game: str, grid: Grid, **clues: object) -> Puzzle:
    return {"game": game, "w": grid.width, "h": grid.height, **clues}


def _require_range(numbers: Numbers, holder: str, low: int, high: int) -> None:
    if UNKNOWN in numbers:
        raise Refusal(f"{holder} has an unknown number, shown as ?. Our rules need the number.")
    for number in numbers:
        if number is not None and not low <= number <= high:
            raise Refusal(f"{holder} has the number {number}. It must be from {low} to {high}.")


def hashi(grid: Grid, numbers: Numbers) -> Puzzle:
    _require_range(numbers, "An island", 1, LARGEST_NUMBER)
    islands = [
        [cell % grid.width, cell // grid.width, number]
        for cell, number in enumerate(numbers)
        if number
    ]
    if not islands:
        raise Refusal("This Hashi has no islands.")
    return _puzzle("hashi", grid, islands=islands)


def fillomino(grid: Grid, numbers: Numbers) -> Puzzle:
    _require_range(numbers, "A cell", 1, grid.size)
    return _puzzle("fillomino", grid, givens=[number or 0 for number in numbers])


def sudoku(grid: Grid, numbers: Numbers) -> Puzzle:
    if grid.width != grid.height or grid.width not in BOX_WIDTHS:
        sizes = ", ".join(f"{side}×{side}" for side in BOX_WIDTHS)
        raise Refusal(f"This Sudoku's size is {grid.width}×{grid.height}. Ours are {sizes}.")
    _require_range(numbers, "A cell", 1, grid.width)
    return _puzzle("sudoku", grid, givens=[number or 0 for number in numbers])


def yin_yang(grid: Grid, stones: Sequence[int]) -> Puzzle:
    return _puzzle("yin-yang", grid, givens=list(stones))


def dot_places(grid: Grid) -> int:
    """Count where a galaxy's centre can be: on each cell, inner edge and inner corner."""
    return (2 * grid.width - 1) * (2 * grid.height - 1)


def galaxies(grid: Grid, dots: Iterable[int]) -> Puzzle:
    """`dots` are the centres' places, in reading order."""
    across = 2 * grid.width - 1
    centres = [[dot % across + 1, dot // across + 1] for dot in dots]
    if not centres:
        raise Refusal("This Galaxies puzzle has no centres.")
    return _puzzle("galaxies", grid, centers=centres)


def griddles(rows: list[list[int]], columns: list[list[int]]) -> Puzzle:
    grid = Grid(len(columns), len(rows))
    for kind, clues, length in (("Row", rows, grid.width), ("Column", columns, grid.height)):
        for number, runs in enumerate(clues, 1):
            _require_range(runs, f"{kind} {number}", 1, length)
            if sum(runs) + len(runs) - 1 > length:
                raise Refusal(f"{kind} {number}'s runs do not fit in its {length} cells.")
    return _puzzle("griddles", grid, rows=rows, cols=columns)


def wall_places(grid: Grid) -> list[tuple[int, int]]:
    """List the pairs of cells that are side by side, and then those one above the other."""
    beside = [(cell, cell + 1) for row in grid.rows for cell in row[:-1]]
    return beside + [(cell, cell + grid.width) for cell in range(grid.size - grid.width)]


def walls_between(grid: Grid, regions: Sequence[object]) -> list[int]:
    return [int(regions[cell] != regions[other]) for cell, other in wall_places(grid)]


def regions_within(grid: Grid, walls: Walls) -> list[int]:
    """Number the regions that the walls close, in reading order."""
    ways: list[list[int]] = [[] for _ in range(grid.size)]
    for (cell, other), wall in zip(wall_places(grid), walls, strict=True):
        if not wall:
            ways[cell].append(other)
            ways[other].append(cell)
    regions = [0] * grid.size
    for region, cells in enumerate(grid.patches(regions, ways)):
        for cell in cells:
            regions[cell] = region
    return regions


def star_battle(grid: Grid, stars: int, walls: Walls) -> Puzzle:
    return _puzzle("star-battle", grid, stars=stars, regions=regions_within(grid, walls))


def aquarium(grid: Grid, walls: Walls, totals: Numbers, *, level_tanks: bool) -> Puzzle:
    """`totals` are the columns' and then the rows'.

    Without `level_tanks`, only water that is joined up shares a level.
    """
    regions = regions_within(grid, walls)
    if walls_between(grid, regions) != list(walls):
        raise Refusal("This Aquarium has walls that close no tank, and our rules have none.")
    if not level_tanks and _has_separate_pools(grid, regions):
        raise Refusal(
            "This Aquarium lets the separate legs of a tank fill to different levels. "
            "Our rule is one level for a whole tank, which puzz.link marks with r/ in an address."
        )
    columns, rows = list(totals[: grid.width]), list(totals[grid.width :])
    _require_range(columns, "A column", 0, grid.height)
    _require_range(rows, "A row", 0, grid.width)
    return _puzzle("aquarium", grid, regions=regions, rows=rows, cols=columns)


def _has_separate_pools(grid: Grid, regions: list[int]) -> bool:
    """Tell whether some tank, filled to some level, holds water in more than one piece."""
    for surface in range(grid.width, grid.size, grid.width):
        flooded = [_AIR] * surface + regions[surface:]
        if len(grid.patches(flooded)) > len(set(flooded)):
            return True
    return False
