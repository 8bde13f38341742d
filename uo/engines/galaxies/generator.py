"""Choosing a tiling that needs just the tier that was asked for, and version 1's tilings."""

from collections.abc import Callable
from typing import NamedTuple

from uo.engines.deduction import Rule, settle
from uo.engines.galaxies.planting import Galaxy, is_rectangle, plant
from uo.engines.galaxies.position import Position
from uo.engines.galaxies.sky import Centre, Sky
from uo.engines.galaxies.solver import TIERS
from uo.engines.grid import Grid, grid_of
from uo.engines.interface import Made, Puzzle, Slot
from uo.engines.stream import Stream

MOST_TILINGS = 2000


class Recipe(NamedTuple):
    largest: int
    """The most cells that a galaxy is first grown to."""

    resistance: int
    """The percentage of the board that the tier below must leave undecided."""


RECIPES = {
    Slot(7, "easy"): Recipe(largest=9, resistance=0),
    Slot(7, "medium"): Recipe(largest=13, resistance=15),
    Slot(10, "easy"): Recipe(largest=9, resistance=0),
    Slot(10, "medium"): Recipe(largest=13, resistance=20),
    Slot(10, "hard"): Recipe(largest=15, resistance=20),
    Slot(12, "medium"): Recipe(largest=13, resistance=25),
    Slot(12, "hard"): Recipe(largest=15, resistance=35),
    Slot(15, "medium"): Recipe(largest=15, resistance=25),
    Slot(15, "hard"): Recipe(largest=17, resistance=35),
}
SLOTS = tuple(RECIPES)

# By tier, the rules below it and the rules up to it. Medium's find all that easy's do, and sooner.
STAGES: dict[str, tuple[list[Rule[Position]], list[Rule[Position]]]] = {
    "easy": ([], TIERS["easy"]),
    "medium": (TIERS["easy"], TIERS["medium"]),
    "hard": (TIERS["medium"], TIERS["medium"] + TIERS["hard"]),
}


def is_shapely(grid: Grid, galaxies: list[Galaxy]) -> bool:
    """At most half are rectangles, a quarter single cells, and none has a third of the board."""
    sizes = [len(galaxy.cells) for galaxy in galaxies]
    return (
        4 * sizes.count(1) <= len(galaxies)
        and 3 * max(sizes) < grid.size
        and 2 * sum(is_rectangle(grid, galaxy) for galaxy in galaxies) <= len(galaxies)
    )


def puzzle_of(size: int, centres: list[Centre]) -> Puzzle:
    return {"game": "galaxies", "w": size, "h": size, "centers": [list(at) for at in centres]}


def first_at_tier(slot: Slot, resistance: int, tile: Callable[[], list[Centre] | None]) -> Made:
    """Take tilings until the slot's tier finishes one, and the tier below leaves enough to do."""
    size, tier = slot.size or 0, slot.difficulty or ""
    grid = grid_of(size, size)
    gentler, rules = STAGES[tier]

    # At the cap, settle for the last that was too easy. One galaxy alone is a puzzle of sorts.
    too_easy = Made(puzzle_of(size, [(size, size)]), [0] * grid.size)
    for _ in range(MOST_TILINGS):
        centres = tile()
        if not centres:
            continue
        puzzle = puzzle_of(size, centres)
        position = Position.opening(Sky(puzzle))
        settle(position, gentler)
        if position.is_decided():
            too_easy = Made(puzzle, position.owners())
        if 100 * position.undecided < resistance * grid.size:
            continue
        settle(position, rules)
        if position.is_decided():
            return Made(puzzle, position.owners())
    return too_easy


def generate(slot: Slot, stream: Stream) -> Made:
    """Make a puzzle of version 1."""
    grid = grid_of(slot.size or 0, slot.size or 0)
    largest, resistance = RECIPES[slot]

    def tile() -> list[Centre] | None:
        galaxies = plant(grid, largest, stream)
        return [galaxy.centre for galaxy in galaxies] if is_shapely(grid, galaxies) else None

    return first_at_tier(slot, resistance, tile)
