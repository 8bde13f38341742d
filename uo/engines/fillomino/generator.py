"""Making a puzzle: plant an answer, then drop each given that the tier's logic wins back."""

from collections.abc import Sequence

from uo.engines.bitboard import bitboard_of, mask_of
from uo.engines.deduction import Rule, rules_up_to, settle
from uo.engines.fillomino.planting import plant
from uo.engines.fillomino.position import Position
from uo.engines.fillomino.solver import TIERS
from uo.engines.grid import Grid, grid_of
from uo.engines.interface import Made, Slot
from uo.engines.stream import Stream
from uo.engines.thinning import thin

SLOTS = (
    Slot(6, "easy"),
    Slot(6, "medium"),
    Slot(8, "easy"),
    Slot(8, "medium"),
    Slot(8, "hard"),
    Slot(10, "easy"),
    Slot(10, "medium"),
    Slot(10, "hard"),
)

MOST_ATTEMPTS = 40
# The tier below must stall with at least one cell in this many still empty.
STALL_SHARE = 4
# Logic seldom finds a patch above this size that has no given, so little is spent on trying.
LARGEST_HIDDEN = 3
# How many of a tier's first rules are cheap enough to try on every batch of givens.
CHEAP_RULES = 2

Rules = list[Rule[Position]]

EASY = rules_up_to(TIERS, "easy")
MEDIUM = rules_up_to(TIERS, "medium")
HARD = rules_up_to(TIERS, "hard")

# Each tier's rules, and those of the tier below.
RECIPES: dict[str | None, tuple[Rules, Rules | None]] = {
    "easy": (EASY, None),
    "medium": (MEDIUM, EASY),
    "hard": (HARD, MEDIUM),
}


def generate(slot: Slot, stream: Stream) -> Made:
    assert slot.size
    grid = grid_of(slot.size, slot.size)
    rules, below = RECIPES[slot.difficulty]
    for _ in range(MOST_ATTEMPTS):
        answer = plant(grid, stream)
        givens = _choose_givens(grid, answer, rules, stream)
        if not below or _stalls_early(grid, givens, below):
            break
    return Made({"game": "fillomino", "w": slot.size, "h": slot.size, "givens": givens}, answer)


def _choose_givens(grid: Grid, answer: list[int], rules: Rules, stream: Stream) -> list[int]:
    """Thin the answer.

    No rule is weakened by knowing more. So once a dropped given is won back the rest follows, and
    each half of a batch that could not go can carry on from where the whole batch stalled.
    """
    cheap_rules = rules[:CHEAP_RULES]
    large_patches = [patch for patch in grid.patches(answer) if len(patch) > LARGEST_HIDDEN]
    last_tried = [Position(bitboard_of(grid.width, grid.height))] * grid.size

    def deserves_every_rule(givens: list[int], cells: Sequence[int]) -> bool:
        if len(cells) > 1:
            return False
        patch = next((large for large in large_patches if cells[0] in large), None)
        return not patch or any(givens[cell] for cell in patch)

    def recovers(givens: list[int], cells: Sequence[int]) -> bool:
        position = last_tried[cells[0]].copy()
        dropped = mask_of(cells)

        def is_recovered() -> bool:
            return not position.empty & dropped

        position.fill(givens)
        if is_recovered():
            return True
        settle(position, rules if deserves_every_rule(givens, cells) else cheap_rules, is_recovered)
        for cell in cells:
            last_tried[cell] = position
        return is_recovered()

    return thin(answer, stream.shuffle(list(range(grid.size))), recovers, grid.size)


def _stalls_early(grid: Grid, givens: list[int], rules: Rules) -> bool:
    position = Position(bitboard_of(grid.width, grid.height))
    position.fill(givens)
    settle(position, rules)
    return position.empty.bit_count() * STALL_SHARE >= grid.size
