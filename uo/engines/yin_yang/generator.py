"""Making a puzzle: plant an answer, then take away every given that logic can win back."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from uo.engines.bitboard import mask_of
from uo.engines.deduction import settle
from uo.engines.interface import Made, Slot
from uo.engines.stream import Stream
from uo.engines.thinning import thin
from uo.engines.yin_yang.layout import BLACK, WHITE, Layout, layout_of
from uo.engines.yin_yang.planting import plant
from uo.engines.yin_yang.position import Position
from uo.engines.yin_yang.solver import EASY, UP_TO_MEDIUM, what_if

SLOTS = (
    Slot(6, "easy"),
    Slot(6, "medium"),
    Slot(8, "easy"),
    Slot(8, "medium"),
    Slot(8, "hard"),
    Slot(10, "medium"),
    Slot(10, "hard"),
    Slot(12, "medium"),
    Slot(12, "hard"),
)

MOST_ATTEMPTS = 500
BATCH = {"easy": 2, "medium": 2, "hard": 1}

BORDER_FIRST = 0.9
"""The chance that a hard puzzle tries dropping a border cell before any inner one."""

LEAST_LEFT = 0.3
"""The share of the board that the tier below must leave empty."""

MOST_LOPSIDED = 3
"""How many givens one colour may have for each of the other's."""

RESERVE_SEED = "yin-yang|reserve"
"""Known to give a puzzle at every slot, for a code that runs out of attempts."""


def generate(slot: Slot, stream: Stream, most_attempts: int = MOST_ATTEMPTS) -> Made:
    size, tier = cast(tuple[int, str], slot)
    layout = layout_of(size, size)
    for _ in range(most_attempts):
        answer = plant(layout, stream)
        if answer is None:
            continue
        order = _dropping_order(tier, layout, stream)
        givens = thin(answer, order, partial(_recovers, tier, layout), BATCH[tier])
        if _is_balanced(givens) and _needs(tier, layout, givens):
            return Made({"game": "yin-yang", "w": size, "h": size, "givens": givens}, answer)
    return generate(slot, Stream(RESERVE_SEED))


def _dropping_order(tier: str, layout: Layout, stream: Stream) -> list[int]:
    """Givens on the border make for long free arcs, so a hard puzzle loses most of them first."""
    order = stream.shuffle(list(range(layout.grid.size)))
    if tier != "hard":
        return order
    early = {cell for cell in layout.border if stream.chance(BORDER_FIRST)}
    return sorted(order, key=lambda cell: cell not in early)


def _recovers(tier: str, layout: Layout, givens: list[int], cells: Sequence[int]) -> bool:
    position = Position.of(layout, givens)
    dropped = mask_of(cells)
    rules = EASY if tier == "easy" else UP_TO_MEDIUM
    if tier == "hard":
        # Suppositions further from what was dropped cost much and seldom help.
        nearby = dropped | position.bits.touching(dropped)
        rules = [*rules, partial(what_if, among=nearby)]

    def recovered() -> bool:
        return not position.empty & dropped

    settle(position, rules, recovered)
    return recovered()


def _is_balanced(givens: list[int]) -> bool:
    fewer, more = sorted([givens.count(BLACK), givens.count(WHITE)])
    return more <= MOST_LOPSIDED * fewer


def _needs(tier: str, layout: Layout, givens: list[int]) -> bool:
    if tier == "easy":
        return True
    position = Position.of(layout, givens)
    settle(position, EASY if tier == "medium" else UP_TO_MEDIUM)
    return position.empty.bit_count() >= LEAST_LEFT * layout.grid.size
