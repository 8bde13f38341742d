"""A rectangle of cells, numbered row by row from the top left."""

from collections.abc import Sequence
from functools import cache

# Both lists run in reading order. Generators draw from them, so the order is frozen.
_SIDES = ((0, -1), (-1, 0), (1, 0), (0, 1))
_SIDES_AND_CORNERS = ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1))


class Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.size = width * height
        self.rows = [list(range(y * width, (y + 1) * width)) for y in range(height)]
        self.columns = [list(range(x, self.size, width)) for x in range(width)]
        self.neighbours = [self._around(cell, _SIDES) for cell in range(self.size)]
        self.touching = [self._around(cell, _SIDES_AND_CORNERS) for cell in range(self.size)]

    def _around(self, cell: int, steps: Sequence[tuple[int, int]]) -> list[int]:
        y, x = divmod(cell, self.width)
        return [
            (y + dy) * self.width + x + dx
            for dx, dy in steps
            if 0 <= x + dx < self.width and 0 <= y + dy < self.height
        ]

    def patches(self, values: Sequence[int], ways: Sequence[Sequence[int]] = ()) -> list[list[int]]:
        """Split the grid into connected patches of equal value, in order of their first cells.

        On a board with walls, `ways` lists the neighbours that each cell is open to.
        """
        ways = ways or self.neighbours
        seen = [False] * self.size
        patches = []
        for start in range(self.size):
            if seen[start]:
                continue
            seen[start] = True
            patch = [start]
            for cell in patch:
                for neighbour in ways[cell]:
                    if not seen[neighbour] and values[neighbour] == values[start]:
                        seen[neighbour] = True
                        patch.append(neighbour)
            patches.append(patch)
        return patches


@cache
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)


def cells_by_region(regions: Sequence[int]) -> list[list[int]]:
    """List each region's cells, with the regions in order of their first cells."""
    cells: dict[int, list[int]] = {}
    for cell, region in enumerate(regions):
        cells.setdefault(region, []).append(cell)
    return list(cells.values())
