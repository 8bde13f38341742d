"""Sets of cells as big integers, bit `n` for cell `n`: how Python keeps up with typed arrays."""

from collections.abc import Iterable, Iterator
from functools import cache

from uo.engines.grid import grid_of


def mask_of(cells: Iterable[int]) -> int:
    mask = 0
    for cell in cells:
        mask |= 1 << cell
    return mask


def cells_in(mask: int) -> Iterator[int]:
    """Yield the cells in rising order."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def lowest_bit(mask: int) -> int:
    """Keep only the first cell."""
    return mask & -mask


class Bitboard:
    """Moves whole sets of cells about a grid of one size."""

    def __init__(self, width: int, height: int) -> None:
        grid = grid_of(width, height)
        self.width = width
        self.all = (1 << grid.size) - 1
        self.rows = [mask_of(row) for row in grid.rows]
        self.columns = [mask_of(column) for column in grid.columns]
        self._but_first_column = self.all ^ self.columns[0]
        self._but_last_column = self.all ^ self.columns[-1]

    def left(self, mask: int) -> int:
        return mask >> 1 & self._but_last_column

    def right(self, mask: int) -> int:
        return mask << 1 & self._but_first_column

    def up(self, mask: int) -> int:
        return mask >> self.width

    def down(self, mask: int) -> int:
        return mask << self.width & self.all

    def neighbours(self, mask: int) -> int:
        """Find the cells that share a side with a cell of `mask`, which may include its own."""
        sideways = mask >> 1 & self._but_last_column | mask << 1 & self._but_first_column
        return sideways | mask >> self.width | mask << self.width & self.all

    def touching(self, mask: int) -> int:
        """Find the cells that share a side or a corner with a cell of `mask`."""
        sideways = self.left(mask) | self.right(mask)
        return sideways | self.up(mask | sideways) | self.down(mask | sideways)

    def flood(self, start: int, within: int) -> int:
        """Spread from `start` as far as steps through `within` can go."""
        reached = start
        while (grown := reached | self.neighbours(reached) & within) != reached:
            reached = grown
        return reached

    def patches(self, mask: int) -> Iterator[int]:
        """Yield the connected pieces of `mask`, in order of their first cells."""
        while mask:
            patch = self.flood(lowest_bit(mask), mask)
            yield patch
            mask ^= patch


@cache
def bitboard_of(width: int, height: int) -> Bitboard:
    return Bitboard(width, height)
