"""Making a puzzle: plant tanks, then change one level at a time until the tier is just right."""

from typing import NamedTuple

from uo.engines.aquarium.layout import Layout
from uo.engines.aquarium.planting import plant
from uo.engines.aquarium.position import Position
from uo.engines.aquarium.solver import TIERS
from uo.engines.deduction import Rule, rules_up_to, settle
from uo.engines.grid import grid_of
from uo.engines.interface import Made, Slot
from uo.engines.stream import Stream

SLOTS = (
    Slot(6, "easy"),
    Slot(8, "easy"),
    Slot(8, "medium"),
    Slot(8, "hard"),
    Slot(10, "easy"),
    Slot(10, "medium"),
    Slot(10, "hard"),
    Slot(12, "medium"),
    Slot(12, "hard"),
)

# How many tanks a board of each size has.
TANKS = {6: 10, 8: 16, 10: 22, 12: 30}
MOST_LAYOUTS = 200
MOST_CHANGES = 100
LEAST_WET_PERCENT = 40
MOST_WET_PERCENT = 62
# The tier below must stall with at least this much of the board undecided.
STALL_PERCENT = 40
# Known to give a puzzle at every slot, for a code that runs out of layouts.
RESERVE_SEED = "aquarium|reserve"


class Recipe(NamedTuple):
    rules: list[Rule[Position]]
    below: list[Rule[Position]]
    """The rules of the tier below."""


EASY = rules_up_to(TIERS, "easy")
MEDIUM = rules_up_to(TIERS, "medium")
HARD = rules_up_to(TIERS, "hard")

RECIPES: dict[str | None, Recipe] = {
    "easy": Recipe(EASY, []),
    "medium": Recipe(MEDIUM, EASY),
    "hard": Recipe(HARD, MEDIUM),
}


class Trial(NamedTuple):
    levels: list[int]
    faults: int
    """How many cells it is from being a puzzle of the tier."""
    stuck: list[int]
    """The tanks that the tier's rules leave undecided."""


def generate(slot: Slot, stream: Stream, most_layouts: int = MOST_LAYOUTS) -> Made:
    assert slot.size
    grid = grid_of(slot.size, slot.size)
    recipe = RECIPES[slot.difficulty]
    for _ in range(most_layouts):
        regions = plant(grid, TANKS[slot.size], stream)
        layout = Layout(grid.width, grid.height, regions)
        if levels := _choose_levels(layout, recipe, stream):
            totals = layout.totals(levels)
            clues = {
                "regions": regions,
                "rows": totals[: grid.height],
                "cols": totals[grid.height :],
            }
            puzzle = {"game": "aquarium", "w": grid.width, "h": grid.height, **clues}
            return Made(puzzle, layout.water(levels))
    return generate(slot, Stream(RESERVE_SEED))


def _choose_levels(layout: Layout, recipe: Recipe, stream: Stream) -> list[int] | None:
    """Keep each change that leaves no more faults. Return None if some are left at the end."""
    tanks = list(range(len(layout.slices)))

    def any_level(tank: int) -> int:
        return stream.int(len(layout.slices[tank]) + 1)

    best = _judge(layout, [any_level(tank) for tank in tanks], recipe)
    for _ in range(MOST_CHANGES):
        if not best.faults:
            break
        tank = stream.pick(best.stuck or tanks)
        levels = best.levels.copy()
        levels[tank] = any_level(tank)
        if (
            levels != best.levels
            and (trial := _judge(layout, levels, recipe)).faults <= best.faults
        ):
            best = trial
    return None if best.faults else best.levels


def _judge(layout: Layout, levels: list[int], recipe: Recipe) -> Trial:
    size = layout.grid.size
    totals = layout.totals(levels)
    # Any dullness outweighs all other faults, so such a board need not be solved.
    if dullness := _dullness(layout, totals):
        return Trial(levels, size + dullness, [])
    position = Position.blank(layout, totals)
    settle(position, recipe.below)
    too_easy_by = max(0, size * STALL_PERCENT // 100 - position.open_cells())
    settle(position, recipe.rules)
    return Trial(levels, too_easy_by + position.open_cells(), position.open_tanks())


def _dullness(layout: Layout, totals: list[int]) -> int:
    """Count the lines that are all water or all air, and the cells too many of either."""
    grid = layout.grid
    wet = sum(totals[: grid.height])
    least, most = grid.size * LEAST_WET_PERCENT // 100, grid.size * MOST_WET_PERCENT // 100
    return totals.count(0) + totals.count(grid.width) + max(0, least - wet, wet - most)
