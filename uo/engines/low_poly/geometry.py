"""Exact tests on dots with whole coordinates. A dot is `[x, y, ...]`."""

import math
from collections.abc import Sequence

Dot = Sequence[int]


def turn(a: Dot, b: Dot, c: Dot) -> int:
    """Twice the triangle's area: positive if it runs clockwise on screen, zero if it is flat."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def doubled_area(outline: Sequence[Dot]) -> int:
    return sum(turn(outline[0], outline[i - 1], outline[i]) for i in range(2, len(outline)))


def crosses(a: Dot, b: Dot, c: Dot, d: Dot) -> bool:
    """Tell whether the lines `ab` and `cd` meet at a point inside both."""
    return turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0


def passes_through(a: Dot, b: Dot, dot: Dot) -> bool:
    """Tell whether `dot` lies on the line `ab`, between its ends."""
    if turn(a, b, dot) != 0:
        return False
    return (a[0] - dot[0]) * (b[0] - dot[0]) + (a[1] - dot[1]) * (b[1] - dot[1]) < 0


def bearing(start: Dot, end: Dot) -> float:
    """The direction of a line in radians, rising clockwise on screen."""
    return math.atan2(end[1] - start[1], end[0] - start[0])
