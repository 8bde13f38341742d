"""Sharing the stars of a band of lines among the regions that it meets.

A region can put only so many stars inside the band, and must put there any that do not fit
outside. What the other regions cannot supply, or cannot help supplying, settles one's share.
"""

from collections.abc import Iterator

from uo.engines.star_battle.findings import FAILURE, Finding, following
from uo.engines.star_battle.placements import capacity
from uo.engines.star_battle.position import Position

MOST_LEFT_OVER = 4
"""Leftovers that hold more stars than this are too loose to tell anything."""


def _bands(position: Position, widest: int) -> Iterator[tuple[int, int]]:
    """Yield the cells and the need of each band that begins and ends with an unfinished line."""
    board = position.units.board
    for lines in (board.rows, board.columns):
        needs = [position.need(line) for line in lines]
        for first in range(len(lines)):
            band = need = 0
            for last in range(first, min(first + widest, len(lines))):
                band |= lines[last]
                need += needs[last]
                if needs[first] and needs[last]:
                    yield band, need


def _rooms(position: Position) -> list[tuple[int, int]]:
    """List each unfinished region's open cells, with the stars that it needs."""
    regions = position.units.regions
    return [(room, position.need(region)) for region in regions if (room := region & position.open)]


def shares(position: Position, widest: int) -> Iterator[Finding]:
    board = position.units.board
    rooms = _rooms(position)
    for band, need in _bands(position, widest):
        met = []
        spare, unclaimed = -need, need
        for room, own in rooms:
            if inside := room & band:
                fewest = own - capacity(board, room ^ inside, own)
                most = capacity(board, inside, own)
                met.append((room, own, fewest, most))
                spare += most
                unclaimed -= fewest
        if spare < 0 or unclaimed < 0:
            yield FAILURE
            return
        for room, own, fewest, most in met:
            if most - spare > fewest:
                yield following(position, room & band, most - spare)
            if fewest + unclaimed < most:
                yield following(position, room & ~band, own - fewest - unclaimed)


def leftovers(position: Position, widest: int) -> Iterator[Finding]:
    """Count innies and outies.

    The regions wholly inside a band leave the rest of it a known number of stars, and the regions
    that cover it have a known number left for their cells outside.
    """
    rooms = _rooms(position)
    for band, need in _bands(position, widest):
        met = [(room, own) for room, own in rooms if room & band]
        cut = sum(room for room, _ in met if room & ~band)
        innies = cut & band, need - sum(own for room, own in met if not room & ~band)
        outies = cut & ~band, sum(own for _, own in met) - need
        for room, least in (innies, outies):
            if 1 <= least <= MOST_LEFT_OVER:
                yield following(position, room, least)
