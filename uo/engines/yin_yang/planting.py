"""Growing a random answer: both colours stay connected while flips break up the solid blocks."""

from uo.engines.stream import Stream
from uo.engines.yin_yang.layout import BLACK, WHITE, Layout, opposite
from uo.engines.yin_yang.rules import solid_blocks

MOST_ROUNDS = 300
TRIES_A_ROUND = 32

SHAKE = 0.3
"""The chance of a flip that breaks no block. Without these, the last few blocks get stuck."""


def plant(layout: Layout, stream: Stream) -> list[int] | None:
    """Return None if the last blocks will not go."""
    stones = _black_arc(layout, stream)
    for _ in range(MOST_ROUNDS):
        blocks = solid_blocks(layout, stones)
        if not blocks:
            return stones
        for _ in range(TRIES_A_ROUND):
            corner = stream.pick(stream.pick(blocks))
            cell = stream.pick(layout.grid.touching[corner])
            if not _can_flip(layout, stones, cell):
                continue
            if _in_solid_block(layout, stones, cell) or stream.chance(SHAKE):
                stones[cell] = opposite(stones[cell])
    return None


def _black_arc(layout: Layout, stream: Stream) -> list[int]:
    """Start all white, but for a quarter to three quarters of the border."""
    border = layout.border
    start = stream.int(len(border))
    length = len(border) // 4 + stream.int(len(border) // 2)
    stones = [WHITE] * layout.grid.size
    for step in range(length):
        stones[border[(start + step) % len(border)]] = BLACK
    return stones


def _can_flip(layout: Layout, stones: list[int], cell: int) -> bool:
    """Both colours stay connected if the cells around are one run of each, with a side in each."""
    mates = layout.mates[cell]
    changes = 0
    for across, along, diagonal in mates:
        changes += (stones[across] != stones[diagonal]) + (stones[along] != stones[diagonal])
    is_inner = len(mates) == 4
    if changes != (2 if is_inner else 1):
        return False
    return any(stones[near] != stones[cell] for near in layout.grid.neighbours[cell])


def _in_solid_block(layout: Layout, stones: list[int], cell: int) -> bool:
    colour = stones[cell]
    return any(colour == stones[a] == stones[b] == stones[c] for a, b, c in layout.mates[cell])
