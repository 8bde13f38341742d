"""Version 2's puzzles: tilings fitted together from shapes, so that few are rectangles."""

from typing import NamedTuple

from uo.engines.galaxies.fitting import Style, fit
from uo.engines.galaxies.generator import first_at_tier
from uo.engines.galaxies.sky import Centre
from uo.engines.interface import Made, Slot
from uo.engines.stream import Stream


class Recipe(NamedTuple):
    resistance: int
    style: Style


# A 7×7 board has so few tilings with only a quarter rectangles that its puzzles would repeat.
RECIPES = {
    Slot(7, "easy"): Recipe(0, Style(drafts=8, most_rectangles=34, noise=20)),
    Slot(7, "medium"): Recipe(15, Style(largest=11, drafts=6, most_rectangles=40, noise=20)),
    Slot(10, "easy"): Recipe(0, Style(odd_cost=2, noise=3)),
    Slot(10, "medium"): Recipe(20, Style(largest=11)),
    Slot(10, "hard"): Recipe(20, Style(largest=11)),
    Slot(12, "medium"): Recipe(25, Style(odd_cost=1)),
    Slot(12, "hard"): Recipe(35, Style()),
    Slot(15, "medium"): Recipe(25, Style(drafts=3, odd_cost=4)),
    Slot(15, "hard"): Recipe(35, Style(drafts=2, odd_cost=4)),
}


def turned(centres: list[Centre], size: int, stream: Stream) -> list[Centre]:
    """Turn and mirror a tiling at random, so that the order of its laying does not show."""
    flips_x, flips_y, swaps = stream.int(2), stream.int(2), stream.int(2)
    moved = []
    for centre in centres:
        x = 2 * size - centre[0] if flips_x else centre[0]
        y = 2 * size - centre[1] if flips_y else centre[1]
        moved.append((y, x) if swaps else (x, y))
    return sorted(moved, key=lambda centre: centre[::-1])


def generate(slot: Slot, stream: Stream) -> Made:
    size = slot.size or 0
    resistance, style = RECIPES[slot]

    def tile() -> list[Centre] | None:
        centres = fit(size, style, stream)
        return centres and turned(centres, size, stream)

    return first_at_tier(slot, resistance, tile)
