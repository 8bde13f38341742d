"""Tiling a board with galaxies: winding ones while there is room, then bars in the gaps."""

from typing import NamedTuple

from uo.engines.galaxies.sky import LAST_SIDE, NOWHERE, Centre, core_of, pivot_of, steps_of
from uo.engines.grid import Grid
from uo.engines.stream import Stream

# No smaller galaxy can be both centred on a cell and other than a rectangle.
SMALLEST_AIM = 5

# From a cell's top left corner, in half cells: its middle, right side, foot and far corner.
CENTRE_PLACES = ((1, 1), (2, 1), (1, 2), (2, 2))

# A step up or left from one cell is a step down or right from its twin, so two sides do.
GROWING_SIDES = (0, 1)


class Galaxy(NamedTuple):
    centre: Centre
    cells: list[int]


def is_rectangle(grid: Grid, galaxy: Galaxy) -> bool:
    centre, cells = galaxy
    left = min([cell % grid.width for cell in cells])
    top = min(cells) // grid.width
    return (centre[0] - 2 * left) * (centre[1] - 2 * top) == len(cells)


class Tiling:
    def __init__(self, grid: Grid, stream: Stream) -> None:
        self.grid = grid
        self.stream = stream
        self.steps = steps_of(grid)
        self.taken = [False] * grid.size
        self.galaxies: list[Galaxy] = []

    def grow(self, galaxy: Galaxy, size: int) -> None:
        """Add random pairs of twins to a galaxy, up to `size` cells or until there is no room."""
        steps, taken, cells = self.steps, self.taken, galaxy.cells
        pivot = pivot_of(self.grid, galaxy.centre)
        while len(cells) + 2 <= size:
            openings = []
            for start in cells:
                for side in GROWING_SIDES:
                    cell = steps[start][side]
                    if cell == NOWHERE or taken[cell]:
                        continue
                    twin = steps[pivot - start][LAST_SIDE - side]
                    if twin != NOWHERE and not taken[twin]:
                        openings.append(cell)
            if not openings:
                return
            cell = self.stream.pick(openings)
            cells += (cell, pivot - cell)
            taken[cell] = taken[pivot - cell] = True

    def sow(self, centre: Centre) -> Galaxy:
        """Start a galaxy with the cells under its centre."""
        galaxy = Galaxy(centre, list(core_of(self.grid, centre)))
        for cell in galaxy.cells:
            self.taken[cell] = True
        self.galaxies.append(galaxy)
        return galaxy

    def has_room_for(self, centre: Centre) -> bool:
        if centre[0] == 2 * self.grid.width or centre[1] == 2 * self.grid.height:
            return False
        return not any(map(self.taken.__getitem__, core_of(self.grid, centre)))

    def plant_winding(self, cell: int, largest: int) -> None:
        """Try each centre at a free cell, until one grows into something other than a rectangle."""
        y, x = divmod(cell, self.grid.width)
        first = self.stream.int(len(CENTRE_PLACES))
        for across, down in CENTRE_PLACES[first:] + CENTRE_PLACES[:first]:
            centre = (2 * x + across, 2 * y + down)
            if not self.has_room_for(centre):
                continue
            galaxy = self.sow(centre)
            self.grow(galaxy, SMALLEST_AIM + self.stream.int(largest - SMALLEST_AIM + 1))
            if not is_rectangle(self.grid, galaxy):
                return
            for given in galaxy.cells:
                self.taken[given] = False
            self.galaxies.pop()

    def plant_bar(self, cell: int) -> None:
        """Centre a galaxy on the longer run of free cells from the first one: across or down."""
        grid, taken = self.grid, self.taken
        y, x = divmod(cell, grid.width)
        across = down = 1
        while x + across < grid.width and not taken[cell + across]:
            across += 1
        while y + down < grid.height and not taken[cell + down * grid.width]:
            down += 1
        centre = (2 * x + across, 2 * y + 1) if across >= down else (2 * x + 1, 2 * y + down)
        self.grow(self.sow(centre), grid.size)


def plant(grid: Grid, largest: int, stream: Stream) -> list[Galaxy]:
    """Tile a grid with galaxies, first grown to `largest` cells at most, in reading order."""
    tiling = Tiling(grid, stream)
    for cell in stream.shuffle(list(range(grid.size))):
        if not tiling.taken[cell]:
            tiling.plant_winding(cell, largest)
    for galaxy in tiling.galaxies:
        tiling.grow(galaxy, grid.size)
    for cell in range(grid.size):
        if not tiling.taken[cell]:
            tiling.plant_bar(cell)
    return sorted(tiling.galaxies, key=lambda galaxy: galaxy.centre[::-1])
