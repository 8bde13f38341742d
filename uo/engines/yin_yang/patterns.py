"""The patterns that solvers of hand-made puzzles learn.

They return cells as those of `deductions.py` do, and the diagrams use the same signs.
"""

from uo.engines.bitboard import mask_of
from uo.engines.yin_yang.layout import opposite
from uo.engines.yin_yang.position import Position


def two_by_three(position: Position, colour: int) -> int:
    """With the other colour here, the cell below would make a solid block or a checkerboard.

    | X x O |
    | O . O |
    """
    bits, own, other = position.bits, position.stones[colour], position.stones[opposite(colour)]
    sideways, upright = (bits.left, bits.right), (bits.up, bits.down)
    cells = 0
    for (back, on), (out, home) in ((sideways, upright), (upright, sideways)):
        between_unlike = back(own) & on(other) | back(other) & on(own)
        between_others = back(other) & on(other)
        cells |= between_unlike & (out(between_others) | home(between_others))
    return cells


def _footholds(position: Position, colour: int) -> list[tuple[int, int]]:
    """List where a colour is known to be on the border, each as a first and a last place.

    That is at one of its stones, or on one of the two cells beside a pair of the other colour.
    """
    own, other = position.stones[colour], position.stones[opposite(colour)]
    footholds = []
    for place, (cell, following, (one, another), _) in enumerate(position.layout.seams):
        if own >> cell & 1:
            footholds.append((place, place))
        elif other >> one & other >> another & ~own >> following & 1:
            footholds.append((place, place + 1))
    return footholds


def border_pair(position: Position, colour: int) -> int:
    """A pair one step in from the border needs the other colour's stretch to run beside it.

    | X x x x . . |
    | . . . O O . |
    | O . . . . . |
    """
    border = position.layout.border
    own, others = _footholds(position, colour), _footholds(position, opposite(colour))
    # A stone says all that any other foothold of its colour could.
    stones = [(first, last) for first, last in others if first == last]
    cells = 0
    for start, end in stones[:1] or others:
        spans = (((first - start) % len(border), last - first) for first, last in own)
        clear = sorted(
            (at, at + more) for at, more in spans if end - start < at < len(border) - more
        )
        if len(clear) > 1:
            walk = border[start:] + border[:start]
            cells |= mask_of(walk[clear[0][1] : clear[-1][0] + 1])
    return cells


def border_parity(position: Position, colour: int) -> int:
    """The border can change colour only at every other seam.

    No block is solid or a checkerboard, so the line between the colours passes through the middle
    of every block just once. Shade those middles like a chessboard, and it takes the two shades in
    turn. With an odd number of blocks, both its ends are at the shade of the corners. With an even
    number, its ends are at different shades.

    | . X x . |
    | . . . . |
    | . . . . |
    | . . . . |
    """
    layout, own = position.layout, position.stones[colour]
    end, shut = None, 1
    if len(layout.blocks) % 2 == 0:
        ends = (
            seam
            for seam in layout.seams
            if position.at(seam.cell) == opposite(position.at(seam.next))
        )
        if (end := next(ends, None)) is None:
            return 0
        shut = end.shade
    cells = 0
    for seam in layout.seams:
        if (
            seam.shade == shut
            and seam is not end
            and own & (pair := 1 << seam.cell | 1 << seam.next)
        ):
            cells |= pair
    return cells
