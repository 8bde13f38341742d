"""The numbers known so far, gathered into patches. Sets of cells are bitboards."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from uo.engines.bitboard import Bitboard, cells_in, lowest_bit
from uo.engines.deduction import BROKEN, PROGRESS, STALLED, Step

Finding = tuple[int, int]
"""What a deduction finds: a number, and the cells that hold it. With no cells, a dead end."""

DEAD_END: Finding = (0, 0)


class Patch(NamedTuple):
    number: int
    cells: int
    beside: int
    """The cells next to it that were empty when it last grew."""


class Position:
    __slots__ = ("barred", "board", "empty", "holding", "leeway", "open_patches")

    def __init__(self, board: Bitboard, original: "Position | None" = None) -> None:
        """Copy `original`. Without one, every cell is empty."""
        self.board = board
        self.empty: int = original.empty if original else board.all
        self.holding: dict[int, int] = original.holding.copy() if original else {}
        """For each number on the board, its cells."""
        self.barred: dict[int, int] = original.barred.copy() if original else {}
        """For each number on the board, the cells where it would make a patch too big."""
        self.open_patches: list[Patch] = original.open_patches if original else []
        """The patches that have yet to grow. Copies share the list, so it is only ever replaced."""
        self.leeway: dict[int, int] = original.leeway.copy() if original else {}
        """For a patch's cells, empty cells that gave it room to do without any one."""

    def copy(self) -> "Position":
        return Position(self.board, self)

    def is_decided(self) -> bool:
        return not self.empty

    def numbers(self) -> list[int]:
        numbers = [0] * self.board.all.bit_length()
        for number, cells in self.holding.items():
            for cell in cells_in(cells):
                numbers[cell] = number
        return numbers

    def place(self, number: int, cells: int) -> bool:
        """Write in a number. Return False if a cell has another, or a patch gets too big."""
        held = self.holding.get(number, 0)
        new = cells & ~held
        if new & ~self.fitting(number):
            return False
        self.holding[number] = held = held | new
        self.empty ^= new
        while new:
            patch = self.board.flood(lowest_bit(new), held)
            if patch.bit_count() > number:
                return False
            self._record(Patch(number, patch, self.board.neighbours(patch) & self.empty))
            new &= ~patch
        return True

    def _record(self, patch: Patch) -> None:
        """Let a patch take the place of those that it has swallowed, and bar what it overfills."""
        number, cells, beside = patch
        others = [other for other in self.open_patches if not other.cells & cells]
        spare = number - cells.bit_count()
        barred = self.barred.get(number, 0)
        if spare == 0:
            barred |= beside
        else:
            kin = [other for other in others if other.number == number and other.beside & beside]
            for cell in cells_in(beside) if kin else ():
                joined = sum(other.cells.bit_count() for other in kin if other.beside >> cell & 1)
                if joined >= spare:
                    barred |= 1 << cell
            others.append(patch)
        self.barred[number] = barred
        self.open_patches = others

    def fill(self, givens: Sequence[int]) -> bool:
        """Write in every number of a list that has 0 for none. Return False as `place` does."""
        new: dict[int, int] = {}
        for cell in cells_in(self.empty):
            if number := givens[cell]:
                new[number] = new.get(number, 0) | 1 << cell
        return all(self.place(number, cells) for number, cells in new.items())

    def apply(self, findings: Sequence[Finding]) -> Step:
        """Act on findings all made in the same position, so that their order cannot matter."""
        for number, cells in findings:
            if not (cells and self.place(number, cells)):
                return BROKEN
        return PROGRESS if findings else STALLED

    def fitting(self, number: int) -> int:
        """Find the empty cells that can take a number without making a patch too big."""
        return self.empty & ~self.barred.get(number, 0)

    def allowing(self, number: int) -> int:
        """Find the cells that have a number already, or could take it."""
        return self.holding.get(number, 0) | self.fitting(number)

    def exits(self, patch: Patch) -> int:
        """Find the cells that a patch can grow into next."""
        return patch.beside & self.empty & ~self.barred[patch.number]

    def room(self, start: int, number: int, within: int) -> int:
        """Spread from `start` until there are `number` cells. Return 0 if there are too few."""
        neighbours = self.board.neighbours
        room = start
        while room.bit_count() < number:
            grown = room | neighbours(room) & within
            if grown == room:
                return 0
            room = grown
        return room

    def with_room(self, number: int, cells: int) -> int:
        """Find those of the empty `cells` where a number both fits and has room."""
        allowing = self.allowing(number)
        if number == 1:
            return cells & allowing
        untried = cells & allowing & self.board.neighbours(allowing)
        if number == 2:
            return untried
        roomy = 0
        while untried:
            reach = self.board.flood(lowest_bit(untried), allowing)
            if reach.bit_count() >= number:
                roomy |= reach
            untried &= ~reach
        return cells & roomy

    def candidates(self, cell: int) -> Iterator[int]:
        """Yield the numbers that fit an empty cell and have room there, smallest first."""
        for number in count(1):
            if self.with_room(number, 1 << cell):
                yield number
            elif self.is_above_all(number):
                return

    def is_above_all(self, number: int) -> bool:
        """From such a number up each would need a new patch, and more room than the last."""
        return number > max(self.holding, default=0)
