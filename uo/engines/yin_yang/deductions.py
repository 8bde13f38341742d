"""Ways to see that cells must take a colour.

Each returns those cells and changes nothing. Where the position is already impossible, they
include a stone of the other colour.

In the diagrams `X` is a stone of the colour, `O` one of the other, `.` an empty cell, and `x` an
empty cell that must become `X`.

A set of cells is a bitboard: an integer with bit `n` set for cell `n`, counted in reading order.
`&` is "in both", `|` is "in either", and `a ^ b` takes `b` out of an `a` that holds it. `bits.left`
and its like move a whole set one step, so one line tests every block on the board at once. This is
how `two_by_two` finds its cell:

    other    beside = right(other)    pairs = beside & other    beside & down(pairs)
    1 1 0    0 1 1                    0 1 0                     0 0 0
    1 0 0    0 1 0                    0 0 0                     0 1 0

The twin, `static/games/yin-yang/deductions.js`, draws the same conclusions by other means. It walks
cell by cell, which is quick in a browser, and notes the stones behind each finding for its hints.
Its `onlyExit` searches every group, and its `cutCell` recurses where this one keeps a stack.
"""

from collections.abc import Callable, Sequence

from uo.engines.bitboard import cells_in, lowest_bit, mask_of
from uo.engines.yin_yang.layout import opposite
from uo.engines.yin_yang.position import Position

Deduction = Callable[[Position, int], int]


def two_by_two(position: Position, colour: int) -> int:
    """Three stones of a block are the other colour, so the fourth is not.

    | O O |
    | O x |
    """
    bits, other = position.bits, position.stones[opposite(colour)]
    cells = 0
    for beside in (bits.left(other), bits.right(other)):
        pairs = beside & other  # stones with another at their side
        cells |= beside & (bits.up(pairs) | bits.down(pairs))
    return cells


def checkerboard(position: Position, colour: int) -> int:
    """In a block coloured like a checkerboard, joining one pair would part the other.

    | O X |
    | X x |
    """
    bits, own, other = position.bits, position.stones[colour], position.stones[opposite(colour)]
    cells = 0
    for shift in (bits.left, bits.right):
        pairs = own & shift(other)  # stones with one of the other colour at their side
        cells |= shift(own) & (bits.up(pairs) | bits.down(pairs))
    return cells


def enclosed_cell(position: Position, colour: int) -> int:
    """A stone of the other colour would be alone here.

    | . X . . |
    | X x X O |
    | . X . . |
    """
    if not position.stones[opposite(colour)]:
        return 0
    bits = position.bits
    return position.empty & ~bits.neighbours(bits.all ^ position.stones[colour])


def only_exit(position: Position, colour: int) -> int:
    """A group that has yet to join the rest of its colour has one empty neighbour.

    | . O O . . |
    | O X X x . |
    | . O O . X |
    """
    bits, own, empty = position.bits, position.stones[colour], position.empty
    # Most groups have a stone with two exits of its own, and one flood sets them all aside.
    left, right, up, down = bits.left(empty), bits.right(empty), bits.up(empty), bits.down(empty)
    two_exits = (left & right) | (up & down) | ((left | right) & (up | down))
    cells = 0
    for group in bits.patches(own ^ bits.flood(own & two_exits, own)):
        around = bits.neighbours(group) & ~group
        exits = around & empty
        if group != own and exits.bit_count() <= 1:
            cells |= exits or around
    return cells


def border_arc(position: Position, colour: int) -> int:
    """Each colour holds one unbroken stretch of the border.

    | X x x x |
    | O . . x |
    | . . . X |
    """
    border = position.layout.border
    own, other = position.stones[colour], position.stones[opposite(colour)]
    start = next((place for place, cell in enumerate(border) if other >> cell & 1), None)
    if start is None:
        return 0
    walk = border[start:] + border[:start]
    places = [place for place, cell in enumerate(walk) if own >> cell & 1]
    return mask_of(walk[places[0] : places[-1]]) if places else 0


def out_of_reach(position: Position, colour: int) -> int:
    """The other colour has no way to these cells.

    | x x X . |
    | x X . . |
    | X . . O |
    """
    bits, other = position.bits, position.stones[opposite(colour)]
    if not other:
        return 0
    passable = other | position.empty
    return passable ^ bits.flood(lowest_bit(other), passable)


def _depth_first(
    neighbours: Sequence[Sequence[int]], root: int, within: int
) -> tuple[list[tuple[int, int]], list[int]]:
    """List the visits in order, each a cell and its parent, and every cell's depth."""
    size = len(neighbours)
    depth = [size] * size
    visits = []
    unseen = within
    stack = [(root, root, 0)]
    while stack:
        cell, parent, steps = stack.pop()
        if unseen >> cell & 1:
            unseen ^= 1 << cell
            depth[cell] = steps
            visits.append((cell, parent))
            stack += [(onward, cell, steps + 1) for onward in neighbours[cell]]
    return visits, depth


def cut_cell(position: Position, colour: int) -> int:
    """Every way between two stones leads through one empty cell: Tarjan's articulation points.

    | X . O . . |
    | . . x . . |
    | . . O . X |
    """
    own, empty = position.stones[colour], position.empty
    if not own:
        return 0
    neighbours = position.layout.grid.neighbours
    visits, depth = _depth_first(neighbours, next(cells_in(own)), own | empty)

    # How near the root each cell's branch gets by a single step back, and which hold a stone.
    nearest = depth.copy()
    leads_to_stone = own
    cells = 0
    for cell, parent in reversed(visits):
        for near in neighbours[cell]:
            if depth[near] < nearest[cell]:
                nearest[cell] = depth[near]
        nearest[parent] = min(nearest[parent], nearest[cell])
        if leads_to_stone >> cell & 1:
            leads_to_stone |= 1 << parent
            if nearest[cell] >= depth[parent]:
                cells |= 1 << parent
    return cells & empty
