"""Counting the cells of an area that finished patches shut in, against what its patches need."""

from uo.engines.bitboard import cells_in, lowest_bit
from uo.engines.fillomino.position import DEAD_END, Finding, Patch, Position
from uo.engines.fillomino.shapes import MOST_LACKING


def must_join(position: Position) -> list[Finding]:
    """Patches of one number join up if their area is too small for them to stay apart."""
    findings = []
    unfinished = position.empty | sum(patch.cells for patch in position.open_patches)
    for area in position.board.patches(unfinished):
        by_number: dict[int, list[Patch]] = {}
        for patch in position.open_patches:
            if patch.cells & area:
                by_number.setdefault(patch.number, []).append(patch)
        spare = area.bit_count() - sum(map(_least_covered, by_number.values()))
        if spare < 0:
            return [DEAD_END]
        for number, kin in by_number.items():
            if len(kin) > 1 and number > spare and _least_covered(kin) == number:
                findings += _links_between(position, kin)
    return findings


def _least_covered(kin: list[Patch]) -> int:
    """Count the fewest cells that some patches of one number can end up with."""
    size = sum(patch.cells.bit_count() for patch in kin)
    return size + -size % kin[0].number


def _links_between(position: Position, kin: list[Patch]) -> list[Finding]:
    """Find the cells without which the patches cannot all be joined."""
    number = kin[0].number
    cells = sum(patch.cells for patch in kin)
    lacking = number - cells.bit_count()
    if lacking > MOST_LACKING:
        return []
    first = min(kin, key=lambda patch: lowest_bit(patch.cells))

    def reach(free: int) -> int:
        reached = first.cells
        for _ in range(lacking):
            reached |= position.board.neighbours(reached) & free
            reached |= sum(patch.cells for patch in kin if patch.beside & reached & free)
        return reached

    free = position.fitting(number)
    reached = reach(free)
    if cells & ~reached:
        return [DEAD_END]
    links = sum(1 << cell for cell in cells_in(reached & free) if cells & ~reach(free ^ 1 << cell))
    return [(number, links)] if links else []
