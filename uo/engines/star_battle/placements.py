"""The ways to fit a unit's missing stars into its open cells, and what they all agree on."""

from functools import lru_cache
from typing import NamedTuple

from uo.engines.bitboard import Bitboard, lowest_bit

MOST_STARS_FITTED = 5
"""The search grows exponentially with the stars, so a unit that needs more is only counted."""


class Agreement(NamedTuple):
    stars: int
    """The cells that are in every placement."""

    crowded: int
    """The cells, inside the unit or out, that every placement touches."""


@lru_cache(maxsize=4096)
def _touching(board: Bitboard, cell: int) -> int:
    return board.touching(cell)


def _find_placement(board: Bitboard, room: int, need: int) -> int:
    """Find `need` cells of `room` that do not touch, or return 0."""
    if need == 1:
        return lowest_bit(room)
    while room.bit_count() >= need:
        cell = lowest_bit(room)
        room ^= cell
        if rest := _find_placement(board, room & ~_touching(board, cell), need - 1):
            return cell | rest
    return 0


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
