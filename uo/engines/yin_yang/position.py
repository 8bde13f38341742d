"""The stones known so far, as a bitboard for each colour."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from uo.engines.bitboard import Bitboard, bitboard_of, mask_of
from uo.engines.deduction import BROKEN, PROGRESS, STALLED, Step
from uo.engines.yin_yang.layout import BLACK, COLOURS, EMPTY, WHITE, Layout, opposite


@dataclass(slots=True)
class Position:
    layout: Layout
    bits: Bitboard
    stones: dict[int, int]

    @classmethod
    def of(cls, layout: Layout, givens: Sequence[int]) -> Self:
        stones = {
            colour: mask_of([cell for cell, given in enumerate(givens) if given == colour])
            for colour in COLOURS
        }
        return cls(layout, bitboard_of(layout.grid.width, layout.grid.height), stones)

    @property
    def empty(self) -> int:
        return self.bits.all ^ (self.stones[BLACK] | self.stones[WHITE])

    def copy(self) -> "Position":
        return Position(self.layout, self.bits, self.stones.copy())

    def is_decided(self) -> bool:
        return not self.empty

    def at(self, cell: int) -> int:
        if self.stones[BLACK] >> cell & 1:
            return BLACK
        return WHITE if self.stones[WHITE] >> cell & 1 else EMPTY

    def place(self, colour: int, cells: int) -> Step:
        if cells & self.stones[opposite(colour)]:
            return BROKEN
        if not cells & ~self.stones[colour]:
            return STALLED
        self.stones[colour] |= cells
        return PROGRESS
