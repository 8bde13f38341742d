"""The geometry of half turns. A centre is `[X, Y]` in half cells from the top left corner."""

from functools import cache

from uo.engines.bitboard import bitboard_of, mask_of
from uo.engines.grid import Grid, grid_of
from uo.engines.interface import Puzzle

Centre = tuple[int, int]

NOWHERE = -1

# Up, left, right and down: a half turn maps side `n` to side `LAST_SIDE - n`.
LAST_SIDE = 3


def centres_of(puzzle: Puzzle) -> list[Centre]:
    return [(across, down) for across, down in puzzle["centers"]]


@cache
def core_of(grid: Grid, centre: Centre) -> tuple[int, ...]:
    """List the one, two or four cells under a centre, in reading order."""
    across, down = centre
    return tuple(
        y * grid.width + x
        for y in range((down - 1) // 2, down // 2 + 1)
        for x in range((across - 1) // 2, across // 2 + 1)
    )


def pivot_of(grid: Grid, centre: Centre) -> int:
    """Return what the numbers of a cell and of its twin add up to, when both are on the board."""
    return (centre[1] - 1) * grid.width + centre[0] - 1


def twin_of(grid: Grid, centre: Centre, cell: int) -> int:
    """Return the cell opposite `cell` across a centre, or NOWHERE if that is off the board."""
    x = centre[0] - 1 - cell % grid.width
    y = centre[1] - 1 - cell // grid.width
    return y * grid.width + x if 0 <= x < grid.width and 0 <= y < grid.height else NOWHERE


@cache
def steps_of(grid: Grid) -> list[list[int]]:
    """List by cell and side where a step leads: a neighbour, or NOWHERE at the rim."""
    return [
        [
            (y + dy) * grid.width + x + dx
            if 0 <= x + dx < grid.width and 0 <= y + dy < grid.height
            else NOWHERE
            for dx, dy in ((0, -1), (-1, 0), (1, 0), (0, 1))
        ]
        for y in range(grid.height)
        for x in range(grid.width)
    ]


@cache
def _frame_of(grid: Grid, centre: Centre) -> int:
    """Find the cells whose twins across a centre are on the board."""
    cells = range(grid.size)
    return mask_of(cell for cell in cells if twin_of(grid, centre, cell) != NOWHERE)


class Sky:
    """A puzzle's centres, with what follows from their places alone. Sets are bitboards."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.grid = grid = grid_of(puzzle["w"], puzzle["h"])
        self.board = bitboard_of(grid.width, grid.height)
        centres = centres_of(puzzle)
        self.cores = [mask_of(core_of(grid, centre)) for centre in centres]
        self.pivots = [pivot_of(grid, centre) for centre in centres]
        self._frames = [_frame_of(grid, centre) for centre in centres]

    def turned(self, cells: int) -> int:
        """Give `cells` a half turn about the middle of the board."""
        return int(f"{cells:0{self.grid.size}b}"[::-1], 2)

    def twins(self, galaxy: int, turned: int) -> int:
        """Find the twins of some cells, which come `turned`: one turn serves every galaxy."""
        return turned << self.pivots[galaxy] >> self.grid.size - 1 & self._frames[galaxy]
