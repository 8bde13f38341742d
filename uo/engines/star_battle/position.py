"""What is known so far about where the stars go."""

from collections.abc import Sequence
from dataclasses import dataclass

from uo.engines.bitboard import Bitboard


class Units:
    """A puzzle's rows, columns and regions, each a set of cells."""

    def __init__(self, board: Bitboard, quota: int, regions: Sequence[int]) -> None:
        self.board = board
        self.quota = quota
        self.regions = regions
        self.all = [*board.rows, *board.columns, *regions]


@dataclass(slots=True)
class Position:
    units: Units
    stars: int
    open: int
    changed: int
    """The cells that have been decided since the units' stars were last fitted."""

    @classmethod
    def blank(cls, units: Units) -> "Position":
        return cls(units, stars=0, open=units.board.all, changed=units.board.all)

    def copy(self) -> "Position":
        return Position(self.units, self.stars, self.open, self.changed)

    def is_decided(self) -> bool:
        return not self.open

    def need(self, unit: int) -> int:
        """Count the stars that a unit still lacks."""
        return self.units.quota - (unit & self.stars).bit_count()

    def rule_out(self, cells: int) -> None:
        """Close these cells. Those that are not open are left as they are."""
        cells &= self.open
        self.open ^= cells
        self.changed |= cells

    def place_stars(self, cells: int) -> bool:
        """Place stars, ruling out the cells that they touch and the rest of each unit they fill.

        Return False if they cannot all stand.
        """
        closed = self.units.board.touching(cells)
        if cells & (closed | ~self.open):
            return False
        self.stars |= cells
        for unit in self.units.all:
            if unit & cells:
                need = self.need(unit)
                if need < 0:
                    return False
                if need == 0:
                    closed |= unit
        self.rule_out(cells | closed)
        return True
