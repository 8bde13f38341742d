"""The ways to fit a unit's missing stars into its open cells, and what they all agree on."""

from functools import lru_cache
from typing import NamedTuple

from uo.engines.bitboard import Bitboard, lowest_bit

MOST_STARS_FITTED = 10
"""The search can double with each star. No unit of a 40×40 board has room for more than this."""


class Agreement(NamedTuple):
    stars: int
    """The cells that are in every placement."""

    crowded: int
    """The cells, inside the unit or out, that every placement touches."""


@lru_cache(maxsize=4096)
def _touching(board: Bitboard, cell: int) -> int:
    return board.touching(cell)


def _find_placement(board: Bitboard, room: int, need: int) -> int:
    """Find `need` cells of `room` that do not touch, or return 0.

    The room's first cell can stand in for any one star that touches it. Two can touch it only if
    one is down and to the left, so that is the one other try.
    """
    if need == 1:
        return lowest_bit(room)
    if room.bit_count() < need:
        return 0
    first = lowest_bit(room)
    if rest := _find_placement(board, (room ^ first) & ~_touching(board, first), need - 1):
        return first | rest
    if slanted := room & board.down(board.left(first)):
        rest = _find_placement(board, (room ^ slanted) & ~_touching(board, slanted), need - 1)
    return rest and slanted | rest


@lru_cache(maxsize=16384)
def capacity(board: Bitboard, room: int, most: int) -> int:
    """Count the stars that fit in some cells without touching, up to `most`."""
    count = min(most, room.bit_count())
    while 1 < count <= MOST_STARS_FITTED and not _find_placement(board, room, count):
        count -= 1
    return count


# A generator meets the same rooms again and again as it moves one border at a time.
@lru_cache(maxsize=8192)
def agreement(board: Bitboard, room: int, need: int) -> Agreement | None:
    """Find what all placements agree on, or None if there is none.

    They are never listed: the first one found names the suspects, and any placement that differs
    clears a suspect.
    """
    if need > MOST_STARS_FITTED:
        return Agreement(0, 0) if room.bit_count() >= need else None
    stars = _find_placement(board, room, need)
    if not stars:
        return None
    crowded = board.touching(stars)
    suspects = stars | crowded
    while suspects:
        cell = lowest_bit(suspects)
        avoided = cell if cell & stars else _touching(board, cell)
        if other := _find_placement(board, room & ~avoided, need):
            stars &= other
            crowded &= board.touching(other)
        suspects = (suspects ^ cell) & (stars | crowded)
    return Agreement(stars, crowded)
