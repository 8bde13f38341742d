"""The stones, and the shapes on a board that the rules speak of."""

from functools import cache
from typing import Final, NamedTuple

from uo.engines.grid import grid_of

EMPTY: Final = 0
BLACK: Final = 1
WHITE: Final = 2
COLOURS: Final = (BLACK, WHITE)


def opposite(colour: int) -> int:
    return BLACK + WHITE - colour


class Seam(NamedTuple):
    """Where a cell of the border meets the next."""

    cell: int
    next: int
    inner: list[int]
    """The two cells that complete its block."""

    shade: int
    """That block's, on a chessboard."""


class Layout:
    def __init__(self, width: int, height: int) -> None:
        self.grid = grid = grid_of(width, height)
        self.blocks = [
            (cell, cell + 1, cell + width, cell + width + 1)
            for row in grid.rows[:-1]
            for cell in row[:-1]
        ]

        # For each cell and each block that holds it, the other three: across, along and diagonal.
        self.mates: list[list[tuple[int, int, int]]] = [[] for _ in range(grid.size)]
        for block in self.blocks:
            for corner, cell in enumerate(block):
                self.mates[cell].append((block[corner ^ 1], block[corner ^ 2], block[corner ^ 3]))

        sides = grid.rows[0] + grid.columns[-1] + grid.rows[-1][::-1] + grid.columns[0][::-1]
        # Clockwise from the top left.
        self.border = list(dict.fromkeys(sides))
        pairs = zip(self.border, self.border[1:] + self.border[:1], strict=True)
        self.seams = [self._seam(*pair) for pair in pairs] if self.blocks else []

    def _seam(self, cell: int, following: int) -> Seam:
        mates = next(block for block in self.mates[cell] if following in block)
        shade = sum(divmod(min(cell, *mates), self.grid.width)) % 2
        return Seam(cell, following, [mate for mate in mates if mate != following], shade)


@cache
def layout_of(width: int, height: int) -> Layout:
    return Layout(width, height)
