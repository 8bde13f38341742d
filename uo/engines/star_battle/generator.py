"""Making a puzzle: plant an answer, then move the regions' borders until logic finds it."""

from collections.abc import Callable, Sequence

from uo.engines.bitboard import bitboard_of, cells_in
from uo.engines.deduction import STALLED, Rule, rules_up_to, settle
from uo.engines.grid import grid_of
from uo.engines.interface import Made, Slot
from uo.engines.star_battle.planting import Layout, Plan, plant
from uo.engines.star_battle.position import Position, Units
from uo.engines.star_battle.solver import PLAIN_COUNTS, TIERS, what_if
from uo.engines.stream import Stream

SLOTS = (
    Slot(6, "easy"),
    Slot(6, "medium"),
    Slot(8, "easy"),
    Slot(8, "medium"),
    Slot(10, "medium"),
    Slot(10, "hard"),
)

PLANS: dict[int | None, Plan] = {
    6: Plan(size=6, quota=1, smallest=3, largest=11, least_open=14),
    8: Plan(size=8, quota=1, smallest=3, largest=15, least_open=24),
    10: Plan(size=10, quota=2, smallest=5, largest=22, least_open=50),
}

Rules = Sequence[Rule[Position]]
EASY = rules_up_to(TIERS, "easy")
MEDIUM = rules_up_to(TIERS, "medium")
HARD = MEDIUM + PLAIN_COUNTS

Finishing = Callable[[Position], bool]
"""Solves a position as a tier may, and tells whether that finished it."""

MOST_SWEEPS = 2
"""How often a hard puzzle of version 1 may need every open cell tried by a what-if."""

OPEN_CELL_CHANCE = 0.8
"""How often a repair looks at an open cell, where it is likeliest to help."""

MOST_IDLE_REPAIRS = 120
MOST_IDLE_HARDENINGS = 300
MOST_LAYOUTS = 400
RESERVE_SEED = "star-battle|reserve"
"""A seed that is known to give a puzzle at every slot, for a code that runs out of layouts."""


def _move_border(plan: Plan, layout: Layout, cell: int, stream: Stream) -> Layout | None:
    """Hand a starless cell to the region beside it, along with any piece that this cuts off.

    Return None if the move drawn would part two stars or break the limits on size.
    """
    stars, regions = layout
    neighbours = grid_of(plan.size, plan.size).neighbours
    giver = regions[cell]
    across = [neighbour for neighbour in neighbours[cell] if regions[neighbour] != giver]
    if not across or cell in stars:
        return None
    taker = regions[stream.pick(across)]

    own_stars = [star for star in stars if regions[star] == giver]
    kept = own_stars[:1]
    for reached in kept:
        for neighbour in neighbours[reached]:
            if regions[neighbour] == giver and neighbour != cell and neighbour not in kept:
                kept.append(neighbour)
    if len(kept) < plan.smallest or not all(star in kept for star in own_stars):
        return None
    moved = [taker if region == giver else region for region in regions]
    for kept_cell in kept:
        moved[kept_cell] = giver
    return Layout(stars, moved) if moved.count(taker) <= plan.largest else None


def _settled(plan: Plan, layout: Layout, rules: Rules) -> Position:
    """Solve a layout as far as `rules` go."""
    regions = [0] * plan.size
    for cell, region in enumerate(layout.regions):
        regions[region] |= 1 << cell
    position = Position.blank(Units(bitboard_of(plan.size, plan.size), plan.quota, regions))
    settle(position, rules)
    return position


def _repair(plan: Plan, layout: Layout, rules: Rules, stream: Stream) -> Layout | None:
    """Keep each move that leaves no more cells open, until `rules` finish the layout."""
    cells = range(plan.size**2)
    open_cells = list(cells_in(_settled(plan, layout, rules).open))
    idle = 0
    while open_cells and idle < MOST_IDLE_REPAIRS:
        cell = stream.pick(open_cells if stream.chance(OPEN_CELL_CHANCE) else cells)
        if moved := _move_border(plan, layout, cell, stream):
            left = _settled(plan, moved, rules).open
            if left.bit_count() < len(open_cells):
                idle = 0
            if left.bit_count() <= len(open_cells):
                layout, open_cells = moved, list(cells_in(left))
        idle += 1
    return None if open_cells else layout


def _finishes(position: Position, sweeps: int) -> bool:
    """Tell whether the medium rules finish a position, helped by so many sweeps of what-ifs."""
    settle(position, MEDIUM)
    for _ in range(sweeps):
        if what_if(position) == STALLED:
            break
        settle(position, MEDIUM)
    return position.is_decided()


def _by_medium(position: Position) -> bool:
    return _finishes(position, 0)


def _by_what_ifs(position: Position) -> bool:
    return _finishes(position, MOST_SWEEPS)


def _by_counting(position: Position) -> bool:
    return settle(position, HARD) and position.is_decided()


def _harden(
    plan: Plan, layout: Layout, tier: str | None, stream: Stream, by_hard: Finishing
) -> Layout | None:
    """Walk among layouts that the tier finishes, until the tier below stalls early."""
    lower, is_finished = (EASY, _by_medium) if tier == "medium" else (MEDIUM, by_hard)
    open_count = _settled(plan, layout, lower).open.bit_count()
    idle = 0
    while open_count < plan.least_open and idle < MOST_IDLE_HARDENINGS:
        if moved := _move_border(plan, layout, stream.int(plan.size**2), stream):
            position = _settled(plan, moved, lower)
            left = position.open.bit_count()
            if left >= open_count and is_finished(position):
                if left > open_count:
                    idle = 0
                layout, open_count = moved, left
        idle += 1
    return None if open_count < plan.least_open else layout


def _try_layout(plan: Plan, tier: str | None, stream: Stream, by_hard: Finishing) -> Layout | None:
    planted = plant(plan, stream)
    repaired = planted and _repair(plan, planted, EASY if tier == "easy" else MEDIUM, stream)
    if not repaired or tier == "easy":
        return repaired
    return _harden(plan, repaired, tier, stream, by_hard)


def _puzzle_of(plan: Plan, layout: Layout) -> Made:
    """Number the regions in reading order, so that their numbers say nothing about the answer."""
    order = list(dict.fromkeys(layout.regions))
    puzzle = {
        "game": "star-battle",
        "w": plan.size,
        "h": plan.size,
        "stars": plan.quota,
        "regions": [order.index(region) for region in layout.regions],
    }
    return Made(puzzle, [int(cell in layout.stars) for cell in range(plan.size**2)])


def _search(slot: Slot, stream: Stream, most_layouts: int, by_hard: Finishing) -> Made:
    plan = PLANS[slot.size]
    for _ in range(most_layouts):
        if layout := _try_layout(plan, slot.difficulty, stream, by_hard):
            return _puzzle_of(plan, layout)
    return _search(slot, Stream(RESERVE_SEED), MOST_LAYOUTS, by_hard)


def generate(slot: Slot, stream: Stream, most_layouts: int = MOST_LAYOUTS) -> Made:
    """Make a puzzle of version 1, whose hard ones are finished by what-ifs."""
    return _search(slot, stream, most_layouts, _by_what_ifs)


def generate_for_counting(slot: Slot, stream: Stream, most_layouts: int = MOST_LAYOUTS) -> Made:
    """Make a puzzle of version 2, whose hard ones are finished by squeezes and shares."""
    return _search(slot, stream, most_layouts, _by_counting)
