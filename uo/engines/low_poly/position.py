"""What is known so far about each guide, and what that leaves each dot and pane."""

from collections.abc import Iterable, Sequence

from uo.engines.low_poly.layout import Cut, Layout, Pane
from uo.engines.low_poly.state import DRAWN, OPEN


class Position:
    def __init__(self, layout: Layout, numbers: Sequence[int | None]) -> None:
        self.layout = layout
        self.state = [OPEN] * len(layout.guides)
        self.needs = {dot: number for dot, number in enumerate(numbers) if number is not None}
        """How many more lines each numbered dot takes."""
        self.cuts: dict[Pane, list[Cut]] = {pane: pane.cuts for pane in layout.panes}
        """The ways left to finish each pane, less the lines already drawn."""
        self.changed: list[int] = list(range(len(layout.points)))
        """A growing record of the dots at which something has changed."""

    def is_decided(self) -> bool:
        return OPEN not in self.state

    def open_among(self, guides: Iterable[int]) -> list[int]:
        return [guide for guide in guides if self.state[guide] == OPEN]

    def decide(self, guide: int, value: int) -> None:
        self.state[guide] = value
        pane = self.layout.pane_of[guide]
        self.cuts[pane] = [
            tuple(other for other in cut if other != guide)
            for cut in self.cuts[pane]
            if (guide in cut) == (value == DRAWN)
        ]
        self.changed += pane.corners
        if value == DRAWN:
            for dot in self.layout.guides[guide]:
                if dot in self.needs:
                    self.needs[dot] -= 1
