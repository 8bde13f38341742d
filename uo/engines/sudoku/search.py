"""Trial and error, which tells much sooner than the techniques whether givens have one answer.

All of a board's candidates are the bits of one number, so that a few shifts look at every house.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from uo.engines.sudoku.layout import Layout


class Kind(NamedTuple):
    """Groups of candidates that have one shape, and one right member each: a digit in a row."""

    firsts: int
    """The first bit of each group."""

    offsets: list[int]
    """How far each member is from the first."""

    shape: int
    """The offsets as bits. Multiplying by it spreads a first bit over its group."""

    @classmethod
    def of(cls, groups: list[list[int]]) -> "Kind":
        offsets = [bit - groups[0][0] for bit in groups[0]]
        return cls(_bits([group[0] for group in groups]), offsets, _bits(offsets))


class Search:
    def __init__(self, layout: Layout) -> None:
        self.size = len(layout.cells)
        self.everything = (1 << self.size * layout.side) - 1
        by_cell = [[self.bit(cell, digit) for digit in layout.digits] for cell in layout.cells]
        by_house = [
            [
                [self.bit(cell, digit) for cell in layout.houses[house]]
                for house in houses
                for digit in layout.digits
            ]
            for houses in (layout.boxes, layout.rows, layout.columns)
        ]
        self.kinds = [Kind.of(groups) for groups in (by_cell, *by_house)]
        self.spared = [self.everything] * (self.size * layout.side)
        """For each candidate, those that are left once it is placed."""
        for groups in (by_cell, *by_house):
            for group in groups:
                members = _bits(group)
                for bit in group:
                    self.spared[bit] &= ~members | 1 << bit

    def bit(self, cell: int, digit: int) -> int:
        return (digit - 1) * self.size + cell

    def has_other_answer(
        self, givens: Sequence[int], answer: Sequence[int], cells: Sequence[int]
    ) -> bool:
        """Tell whether the givens have an answer that differs from this one at any of `cells`."""
        left, placed = self.everything, 0
        for cell, digit in enumerate(givens):
            if digit:
                bit = self.bit(cell, digit)
                left &= self.spared[bit]
                placed |= 1 << bit
        for cell in cells:
            bit = self.bit(cell, answer[cell])
            if self._can_finish(left & ~(1 << bit), placed):
                return True
            left &= self.spared[bit]
        return False

    def _can_finish(self, left: int, placed: int) -> bool:
        """Place singles. Where there is none, try a candidate and then do without it."""
        while True:
            two_way = 0
            for firsts, offsets, shape in self.kinds:
                once = twice = thrice = 0
                for offset in offsets:
                    members = left >> offset & firsts
                    thrice |= twice & members
                    twice |= once & members
                    once |= members
                if once != firsts:
                    return False
                if singles := (once ^ twice) * shape & left & ~placed:
                    placed |= singles
                    left = self._after_placing(left, singles)
                    break
                two_way = two_way or (twice ^ thrice) * shape & left
            else:
                if left == placed:
                    return True
                guess = (two_way or left ^ placed).bit_length() - 1
                if self._can_finish(left & self.spared[guess], placed | 1 << guess):
                    return True
                left ^= 1 << guess

    def _after_placing(self, left: int, singles: int) -> int:
        while singles:
            bit = singles.bit_length() - 1
            left &= self.spared[bit]
            singles ^= 1 << bit
        return left


@cache
def search_of(layout: Layout) -> Search:
    return Search(layout)


def _bits(numbers: Sequence[int]) -> int:
    return sum(1 << number for number in numbers)
