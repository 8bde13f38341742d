"""Tanks, and how each one's level bears on the rows and columns.

A slice is a tank's cells in one row. A tank's level is how many of its slices are wet.
"""

from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from uo.engines.grid import cells_by_region, grid_of


class Share(NamedTuple):
    """The cells that a tank has in a line."""

    tank: int
    line: int
    wet: list[int]
    """How many of them are wet at each level."""


class Layout:
    def __init__(self, width: int, height: int, regions: Sequence[int]) -> None:
        self.grid = grid_of(width, height)
        self.lines = self.grid.rows + self.grid.columns
        self.slices = [
            [list(row) for _, row in groupby(cells, lambda cell: cell // width)][::-1]
            for cells in cells_by_region(regions)
        ]
        """Each tank's slices, from the bottom up."""
        self.tank_shares = [self._shares_of(tank) for tank in range(len(self.slices))]
        self.line_shares: list[list[Share]] = [[] for _ in self.lines]
        for shares in self.tank_shares:
            for share in shares:
                self.line_shares[share.line].append(share)

    def _shares_of(self, tank: int) -> list[Share]:
        slices = self.slices[tank]
        added: dict[int, list[int]] = {}
        for level, cells in enumerate(slices, start=1):
            for cell in cells:
                y, x = divmod(cell, self.grid.width)
                for line in (y, self.grid.height + x):
                    added.setdefault(line, [0] * (len(slices) + 1))[level] += 1
        return [Share(tank, line, list(accumulate(counts))) for line, counts in added.items()]

    def water(self, levels: Sequence[int]) -> list[int]:
        """Give each cell a 1 if it is wet at these levels, or else a 0."""
        water = [0] * self.grid.size
        for slices, level in zip(self.slices, levels, strict=True):
            for cells in slices[:level]:
                for cell in cells:
                    water[cell] = 1
        return water

    def totals(self, levels: Sequence[int]) -> list[int]:
        """Count the wet cells of each line at these levels."""
        return [sum(wet[levels[tank]] for tank, _, wet in shares) for shares in self.line_shares]
