"""What is known so far: the lowest and the highest level that each tank can have."""

from collections.abc import Sequence
from dataclasses import dataclass

from uo.engines.aquarium.layout import Layout, Share
from uo.engines.deduction import BROKEN, PROGRESS, STALLED, Step

Finding = tuple[int, int, int]
"""A tank, and the lowest and highest level that a deduction leaves it."""


@dataclass(slots=True)
class Position:
    layout: Layout
    low: list[int]
    high: list[int]
    water: list[int]
    """For each line, how many more of its cells may be water."""
    air: list[int]
    """For each line, how many more of its cells may be air."""
    changed: set[int]
    """The lines that the direct rules have yet to look at again."""

    @classmethod
    def blank(cls, layout: Layout, clues: Sequence[int | None]) -> "Position":
        """A line with no clue may be all water or all air."""
        lengths = [len(line) for line in layout.lines]
        lines = list(zip(clues, lengths, strict=True))
        return cls(
            layout,
            low=[0] * len(layout.slices),
            high=[len(slices) for slices in layout.slices],
            water=[length if clue is None else clue for clue, length in lines],
            air=[length - (clue or 0) for clue, length in lines],
            changed=set(range(len(lines))),
        )

    def copy(self) -> "Position":
        lists = (self.low[:], self.high[:], self.water[:], self.air[:])
        return Position(self.layout, *lists, self.changed.copy())

    def is_decided(self) -> bool:
        return self.low == self.high

    def open_tanks(self) -> list[int]:
        return [tank for tank, low in enumerate(self.low) if low < self.high[tank]]

    def open_shares(self, line: int) -> list[Share]:
        """List the shares of a line that still have undecided cells."""
        return [
            share
            for share in self.layout.line_shares[line]
            if share.wet[self.low[share.tank]] < share.wet[self.high[share.tank]]
        ]

    def has_clue(self, line: int) -> bool:
        """A line with no clue has more water and air to give than it has undecided cells."""
        low, high, shares = self.low, self.high, self.layout.line_shares[line]
        undecided = sum(wet[high[tank]] - wet[low[tank]] for tank, _, wet in shares)
        return undecided == self.water[line] + self.air[line]

    def open_cells(self) -> int:
        """Count the cells that are not yet known to be water or air."""
        slices, low, high = self.layout.slices, self.low, self.high
        return sum(
            len(row) for tank in self.open_tanks() for row in slices[tank][low[tank] : high[tank]]
        )

    def narrow(self, tank: int, low: int, high: int) -> bool:
        """Return False if that leaves the tank no level, or a line too much water or air."""
        was_low, was_high = self.low[tank], self.high[tank]
        low, high = max(low, was_low), min(high, was_high)
        if low > high:
            return False
        self.low[tank], self.high[tank] = low, high
        for _, line, wet in self.layout.tank_shares[tank]:
            wetted, dried = wet[low] - wet[was_low], wet[was_high] - wet[high]
            if wetted or dried:
                self.water[line] -= wetted
                self.air[line] -= dried
                self.changed.add(line)
                if self.water[line] < 0 or self.air[line] < 0:
                    return False
        return True

    def apply(self, findings: Sequence[Finding]) -> Step:
        """Act on findings all made in the same position, so that their order cannot matter."""
        if not findings:
            return STALLED
        return PROGRESS if all(self.narrow(*finding) for finding in findings) else BROKEN
