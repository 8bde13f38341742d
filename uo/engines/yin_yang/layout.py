"""The stones, and the shapes on a board that the rules speak of."""

from functools import cache
from typing import Final

from uo.engines.grid import grid_of

EMPTY: Final = 0
BLACK: Final = 1
WHITE: Final = 2
COLOURS: Final = (BLACK, WHITE)


def opposite(colour: int) -> int:
    return BLACK + WHITE - colour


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


@cache
def layout_of(width: int, height: int) -> Layout:
    return Layout(width, height)
