"""Joining a mesh's triangles into panes, whose guides are far enough apart to see and to tap."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from uo.engines.low_poly.geometry import Dot, bearing, crosses
from uo.engines.stream import Stream

Edge = tuple[int, int]
Triangle = tuple[int, int, int]

_SMALLEST_ANGLE = math.radians(13)
_TRIES = 12


class Glazed(NamedTuple):
    """A pane, with the triangles that it hides."""

    corners: tuple[int, ...]
    triangles: tuple[Triangle, ...]
    guides: frozenset[Edge]

    @property
    def hidden(self) -> set[Edge]:
        """The guides that the picture uses."""
        return {side for each in self.triangles for side in sides(each)} - set(sides(self.corners))


def sides(corners: Sequence[int]) -> list[Edge]:
    return [(min(pair), max(pair)) for pair in pairwise([*corners, corners[0]])]


def _distance(dot: Dot, a: Dot, b: Dot) -> float:
    """How far a dot is from the nearest part of a line."""
    start, along = complex(a[0], a[1]), complex(b[0] - a[0], b[1] - a[1])
    offset = complex(dot[0], dot[1]) - start
    return abs(offset - along * min(1, max(0, (offset / along).real)))


def _joined(outline: Sequence[int], triangle: Triangle) -> tuple[int, ...] | None:
    """Extend an outline by a triangle that shares exactly one side with it."""
    added = [dot for dot in triangle if dot not in outline]
    for index, dot in enumerate(outline):
        if len(added) == 1 and dot in triangle and outline[index - 1] in triangle:
            return (*outline[:index], *added, *outline[index:])
    return None


class Glazier:
    def __init__(self, points: Sequence[Dot], clearance: float) -> None:
        self._points = points
        self._clearance = clearance

    def _crosses(self, first: Edge, second: Edge) -> bool:
        return crosses(*(self._points[dot] for dot in first + second))

    def _has_room(self, corners: Sequence[int], guide: Edge, others: set[Edge]) -> bool:
        """Tell whether a guide stays inside its pane, clear of other dots, lines and guides."""
        points = self._points
        a, b = (points[dot] for dot in guide)
        if any(_distance(points[d], a, b) < self._clearance for d in corners if d not in guide):
            return False
        for start, end in (guide, guide[::-1]):
            heading = bearing(points[start], points[end])
            for edge in others:
                if start in edge:
                    apart = bearing(points[start], points[sum(edge) - start]) - heading
                    if abs(math.remainder(apart, math.tau)) < _SMALLEST_ANGLE:
                        return False
        return True

    def _flips(self, pane: Glazed) -> Iterator[Edge]:
        """Yield the other diagonal of each two neighbouring triangles, where it lies in them."""
        for first, second in combinations(pane.triangles, 2):
            shared, apart = sorted({*first} & {*second}), sorted({*first} ^ {*second})
            if len(shared) == 2 and self._crosses((shared[0], shared[1]), (apart[0], apart[1])):
                yield apart[0], apart[1]

    def _pane(self, corners: tuple[int, ...], triangles: tuple[Triangle, ...]) -> Glazed | None:
        """Make a pane, if each line that it hides can have a rival of its own."""
        pane = Glazed(corners, triangles, frozenset())
        edges = pane.hidden | set(sides(corners))
        rivals = list(self._flips(pane))
        if len(rivals) < len(pane.hidden):
            return None
        for rival in rivals:
            if not self._has_room(corners, rival, edges):
                return None
            edges.add(rival)
        return pane._replace(guides=frozenset(edges - set(sides(corners))))

    def grown(self, panes: Sequence[Glazed], triangles: Sequence[Triangle]) -> list[Glazed]:
        """List the panes that one more triangle can make of these."""
        found = {}
        for pane in panes:
            for triangle in triangles:
                corners = _joined(pane.corners, triangle)
                if corners and frozenset(corners) not in found:
                    found[frozenset(corners)] = self._pane(corners, (*pane.triangles, triangle))
        return [pane for pane in found.values() if pane]


def glaze(
    glazier: Glazier,
    triangles: Sequence[Triangle],
    pentagons: int,
    appeal: Callable[[Glazed], float],
    stream: Stream,
) -> list[Glazed]:
    """Cover the mesh with four-sided panes and a few five-sided, leaving few triangles bare."""
    bare = [Glazed(triangle, (triangle,), frozenset()) for triangle in triangles]
    fours = glazier.grown(bare, triangles)
    fives = glazier.grown(fours, triangles)
    appeals = {pane: appeal(pane) for pane in fours + fives}

    def attempt() -> list[Glazed]:
        left = set(triangles)
        chosen = []

        def take(pane: Glazed) -> None:
            if left.issuperset(pane.triangles):
                left.difference_update(pane.triangles)
                chosen.append(pane)

        for pane in stream.shuffle(fives[:]):
            if len(chosen) < pentagons:
                take(pane)
        ranked = sorted(fours, key=lambda pane: stream.next() - appeals[pane])
        while ranked := [pane for pane in ranked if left.issuperset(pane.triangles)]:
            # A triangle with one partner left takes it now, or would end up bare.
            options = Counter(triangle for pane in ranked for triangle in pane.triangles)
            last_chances = (p for p in ranked if any(options[each] == 1 for each in p.triangles))
            take(next(last_chances, ranked[0]))
        return chosen + [pane for pane in bare if pane.triangles[0] in left]

    return min((attempt() for _ in range(_TRIES)), key=len)
