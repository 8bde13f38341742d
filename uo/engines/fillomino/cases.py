"""Two-way logic, for any number of ways: what every case leads to is sure."""

from collections.abc import Callable, Iterable
from itertools import islice

from uo.engines.bitboard import cells_in, lowest_bit
from uo.engines.deduction import Rule, fails_within
from uo.engines.fillomino.position import DEAD_END, Finding, Patch, Position
from uo.engines.fillomino.shapes import shapes_of

Split = Callable[[Position, int], Iterable[Finding]]
"""Lists cases of which one must hold, about a cell or the patch that begins there, or else none."""

MOST_CASES = 100


def by_exit(position: Position, cell: int) -> list[Finding]:
    patch = _patch_from(position, cell)
    return [(patch.number, 1 << way) for way in cells_in(position.exits(patch))] if patch else []


def by_number(position: Position, cell: int) -> Iterable[Finding]:
    """Only a cell beside a number is split: out in the open it seldom finds anything."""
    bit, empty = 1 << cell, position.empty
    if not (bit & empty and position.board.neighbours(bit) & ~empty):
        return []
    if position.with_room(MOST_CASES + 1, bit):
        return []
    return ((number, bit) for number in position.candidates(cell))


def by_shape(position: Position, cell: int) -> list[Finding]:
    if not (patch := _patch_from(position, cell)):
        return []
    shapes = list(islice(shapes_of(position, patch), MOST_CASES + 1))
    if len(shapes) > MOST_CASES or None in shapes:
        return []
    return [(patch.number, shape) for shape in shapes if shape]


def _patch_from(position: Position, cell: int) -> Patch | None:
    patches = (patch for patch in position.open_patches if lowest_bit(patch.cells) == 1 << cell)
    return next(patches, None)


def agreed_by(
    position: Position, cases: Iterable[Finding], play_round: Rule[Position], rounds: int
) -> list[Finding]:
    """Find the numbers that are written in every case that does not fail."""
    agreed: list[Finding] | None = None
    has_failed = False
    for number, cells in cases:
        supposed = position.copy()
        if not supposed.place(number, cells) or fails_within(supposed, play_round, rounds):
            has_failed = True
            continue
        written = supposed.holding
        so_far = agreed or [(each, position.empty) for each in written]
        agreed = [(each, both) for each, held in so_far if (both := held & written.get(each, 0))]
        if not agreed:
            return []
    return agreed or ([DEAD_END] if has_failed else [])
