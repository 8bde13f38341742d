"""Cutting the grid into tanks."""

from uo.engines.grid import Grid, cells_by_region
from uo.engines.stream import Stream

FREE = -1
# The most cells that a tank takes in a turn, drawn for each tank so that sizes vary.
APPETITES = (1, 1, 2, 3)
# How often a tank grows from its newest cell, which gives it arms and overhangs.
WANDERING = 0.6


def plant(grid: Grid, tanks: int, stream: Stream) -> list[int]:
    """Give each cell its tank, numbered in reading order. No tank is a single cell."""
    regions = [FREE] * grid.size
    growing = _sow(grid, regions, tanks, stream)
    while growing:
        growing = [
            (cells, appetite)
            for cells, appetite in growing
            if all(_grow(grid, regions, cells, stream) for _ in range(appetite))
        ]
    for tank, cells in enumerate(cells_by_region(regions)):
        for cell in cells:
            regions[cell] = tank
    return regions


def _sow(grid: Grid, regions: list[int], tanks: int, stream: Stream) -> list[tuple[list[int], int]]:
    """Start each tank with two cells, and an appetite."""
    sown: list[tuple[list[int], int]] = []
    for cell in stream.shuffle(list(range(grid.size))):
        if len(sown) < tanks and regions[cell] == FREE and _free_beside(grid, regions, [cell]):
            regions[cell] = len(sown)
            cells = [cell]
            _grow(grid, regions, cells, stream)
            sown.append((cells, stream.pick(APPETITES)))
    return sown


def _grow(grid: Grid, regions: list[int], cells: list[int], stream: Stream) -> bool:
    """Add a free neighbour to a tank's cells. Return False if there is none."""
    ahead = _free_beside(grid, regions, cells[-1:]) if stream.chance(WANDERING) else []
    choices = ahead or _free_beside(grid, regions, cells)
    if not choices:
        return False
    cell = stream.pick(choices)
    regions[cell] = regions[cells[0]]
    cells.append(cell)
    return True


def _free_beside(grid: Grid, regions: list[int], cells: list[int]) -> list[int]:
    return [beside for cell in cells for beside in grid.neighbours[cell] if regions[beside] == FREE]
