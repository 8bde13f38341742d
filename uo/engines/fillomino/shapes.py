"""The shapes that a patch could end up with, counting the patches that it would run into."""

from collections.abc import Iterator

from uo.engines.bitboard import lowest_bit
from uo.engines.fillomino.position import DEAD_END, Finding, Patch, Position

MOST_TRIED = 600
"""A search gives up after growing this many unfinished shapes."""

MOST_LACKING = 16
"""A patch that lacks more cells has too many shapes to think about."""


def shapes_of(position: Position, patch: Patch, without: int = 0) -> Iterator[int | None]:
    """Yield the empty cells of each way to finish a patch, and last None if there may be more."""
    number, neighbours = patch.number, position.board.neighbours
    kin = [other for other in position.open_patches if other.number == number]
    waiting = [(patch.cells, position.fitting(number) & ~without)]
    for _ in range(MOST_TRIED if number - patch.cells.bit_count() <= MOST_LACKING else 0):
        if not waiting:
            return
        shape, free = waiting.pop()
        if shape.bit_count() == number:
            yield shape & position.empty
            continue
        if not (taken := lowest_bit(neighbours(shape) & free)):
            continue
        # The shape either does without its first exit for good, or takes it.
        waiting.append((shape, free ^ taken))
        grown = shape | taken
        for other in kin:
            if other.beside & taken:
                grown |= other.cells
        if grown.bit_count() <= number:
            waiting.append((grown, free ^ taken))
    yield None


def every_shape(position: Position) -> list[Finding]:
    """A patch takes the cells that are in every shape that it could end up with."""
    findings = []
    for patch in position.open_patches:
        suspects = next(shapes_of(position, patch), 0)
        if suspects == 0:
            return [DEAD_END]
        needed = 0
        while suspects:
            suspect = lowest_bit(suspects)
            other = next(shapes_of(position, patch, without=suspect), 0)
            if other == 0:
                needed |= suspect
            suspects &= other or ~suspect
        if needed:
            findings.append((patch.number, needed))
    return findings
