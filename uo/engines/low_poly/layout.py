"""What follows from a puzzle's drawing alone: its panes, and the ways to cut each one up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from uo.engines.interface import Puzzle
from uo.engines.low_poly.geometry import Dot, bearing, crosses, doubled_area

Cut = tuple[int, ...]
"""Guides that together cut a pane into triangles."""


@dataclass(eq=False)
class Pane:
    corners: list[int]
    guides: list[int] = field(default_factory=list)
    cuts: list[Cut] = field(default_factory=list)

    @property
    def lines_needed(self) -> int:
        return len(self.corners) - 3


def _around(points: Sequence[Dot], lines: Sequence[Sequence[int]]) -> list[list[int]]:
    """List each dot's neighbours along solid lines, clockwise."""
    around: list[list[int]] = [[] for _ in points]
    for a, b in lines:
        around[a].append(b)
        around[b].append(a)
    for dot, neighbours in enumerate(around):
        neighbours.sort(key=lambda other: bearing(points[dot], points[other]))
    return around


def outlines(points: Sequence[Dot], lines: Sequence[Sequence[int]]) -> Iterator[list[int]]:
    """Walk round each area that the lines bound: panes clockwise, the outside the other way."""
    around = _around(points, lines)
    walked = set()
    for start, neighbours in enumerate(around):
        for first in neighbours:
            outline = []
            here, ahead = start, first
            while (here, ahead) not in walked:
                walked.add((here, ahead))
                outline.append(here)
                here, ahead = ahead, around[ahead][around[ahead].index(here) - 1]
            if outline:
                yield outline


class Layout:
    def __init__(self, puzzle: Puzzle) -> None:
        self.points: list[Dot] = puzzle["points"]
        self.guides: list[list[int]] = puzzle["guides"]
        self.panes = [
            Pane(outline)
            for outline in outlines(self.points, puzzle["lines"])
            if doubled_area([self.points[dot] for dot in outline]) > 0
        ]
        self.panes_at: list[list[Pane]] = [[] for _ in self.points]
        for pane in self.panes:
            for dot in pane.corners:
                self.panes_at[dot].append(pane)

        self.guides_at: list[list[int]] = [[] for _ in self.points]
        self.pane_of = [self._pane_entered(*ends) for ends in self.guides]
        for guide, (a, b) in enumerate(self.guides):
            self.guides_at[a].append(guide)
            self.guides_at[b].append(guide)
            self.pane_of[guide].guides.append(guide)

        self.rivals = [self._crossing(guide) for guide in range(len(self.guides))]
        for pane in self.panes:
            pane.cuts = list(self._cuts(pane.guides, pane.lines_needed))

    def _pane_entered(self, start: int, end: int) -> Pane:
        """Find the pane that a line enters as it leaves `start`."""
        origin = self.points[start]
        heading = bearing(origin, self.points[end])

        def turn_from_side(pane: Pane) -> tuple[bool, float]:
            following = pane.corners[(pane.corners.index(start) + 1) % len(pane.corners)]
            side = bearing(origin, self.points[following])
            return side > heading, -side

        return min(self.panes_at[start], key=turn_from_side)

    def _crossing(self, guide: int) -> list[int]:
        return [
            other
            for other in self.pane_of[guide].guides
            if crosses(*self.ends(guide), *self.ends(other))
        ]

    def _cuts(self, guides: list[int], needed: int) -> Iterator[Cut]:
        if needed == 0:
            yield ()
            return
        for index, guide in enumerate(guides):
            clear = [other for other in guides[index + 1 :] if other not in self.rivals[guide]]
            for rest in self._cuts(clear, needed - 1):
                yield (guide, *rest)

    def ends(self, guide: int) -> tuple[Dot, Dot]:
        a, b = self.guides[guide]
        return self.points[a], self.points[b]

    def triangles(self) -> list[tuple[int, int, int]]:
        """List every triangle that can be closed, rightly or wrongly, in rising order."""
        triangles = []
        for pane in self.panes:
            sides = [(pane.corners[i - 1], dot) for i, dot in enumerate(pane.corners)]
            edges = {frozenset(edge) for edge in (*sides, *(self.guides[g] for g in pane.guides))}
            for corners in combinations(sorted(pane.corners), 3):
                if all(frozenset(edge) in edges for edge in combinations(corners, 2)):
                    triangles.append(corners)
        return sorted(triangles)
