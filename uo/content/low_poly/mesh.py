"""A triangulation of the square, compiled for the annealer's inner loop.

Triangles run clockwise on screen. `apex[a, b]` is the third corner of the triangle that has the
side from `a` to `b`, so that one table holds both the triangles and their neighbours.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

SIDE = 64
PIXELS_A_UNIT = 2
PIXELS = SIDE * PIXELS_A_UNIT
LABELS = 8
CORNERS = 4
NONE = -1
SMALLEST_ANGLE = np.radians(20)

_SMALLEST_SINE = float(np.sin(SMALLEST_ANGLE))

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]


class Mesh(NamedTuple):
    points: Ints
    """A row for each possible dot, the square's corners first. An unused one has x NONE."""
    apex: Ints
    cost: Floats
    """Each triangle's cost, filed like its apex."""


class Target(NamedTuple):
    """What a mesh is fitted to, and the room that a finger needs on the board."""

    row_sums: Floats
    """[y, x, label]: the weight of a label's pixels in row y, left of x."""
    confusion: Floats
    """[shown, true]: the cost of showing one label in the place of another."""
    spacing: float
    """The least distance between two dots."""
    clearance: float
    """The least distance between a dot and a line."""
    sliver_cost: float


def blank_mesh(capacity: int) -> Mesh:
    """The square, cut along one diagonal."""
    points = np.full((capacity, 2), NONE, dtype=np.int64)
    points[:CORNERS] = [(0, 0), (SIDE, 0), (SIDE, SIDE), (0, SIDE)]
    apex = np.full((capacity, capacity), NONE, dtype=np.int64)
    for a, b, c in ((0, 1, 2), (0, 2, 3)):
        apex[a, b], apex[b, c], apex[c, a] = c, a, b
    return Mesh(points, apex, np.full(apex.shape, 1e6, dtype=np.float32))


@njit(cache=True, fastmath=True, inline="always")
def _add_side(sums: Floats, points: Ints, a: int, b: int, weights: Floats) -> None:
    """Add what lies left of a side going down, or take away what lies left of one going up."""
    sign = np.float32(1)
    if points[a, 1] > points[b, 1]:
        a, b, sign = b, a, -sign
    top, bottom = points[a, 1] * PIXELS_A_UNIT, points[b, 1] * PIXELS_A_UNIT
    slope = (points[b, 0] - points[a, 0]) * PIXELS_A_UNIT / max(1, bottom - top)
    x = points[a, 0] * PIXELS_A_UNIT + slope / 2 + 0.5
    for y in range(top, bottom):
        for label in range(LABELS):
            weights[label] += sign * sums[np.uint32(y), np.uint32(x), label]
        x += slope


@njit(cache=True, fastmath=True, inline="always")
def best_label(
    target: Target, points: Ints, a: int, b: int, c: int, weights: Floats
) -> tuple[int, float]:
    """Choose the label that suits a triangle best, with its error. `weights` is scratch space."""
    for label in range(LABELS):
        weights[label] = 0
    _add_side(target.row_sums, points, a, b, weights)
    _add_side(target.row_sums, points, b, c, weights)
    _add_side(target.row_sums, points, c, a, weights)
    best, least = 0, 1e30
    for shown in range(LABELS):
        error = np.float32(0)
        for true in range(LABELS):
            error += target.confusion[shown, true] * weights[true]
        if error < least:
            best, least = shown, float(error)
    return best, least


@njit(cache=True, fastmath=True, inline="always")
def sliver(target: Target, points: Ints, a: int, b: int, c: int) -> float:
    """Rate a triangle from 0 if equilateral up to 1 if flat, or NONE if too tight to play in."""
    x1, y1 = points[b, 0] - points[a, 0], points[b, 1] - points[a, 1]
    x2, y2 = points[c, 0] - points[a, 0], points[c, 1] - points[a, 1]
    doubled_area = x1 * y2 - y1 * x2
    squares = (x1 * x1 + y1 * y1, x2 * x2 + y2 * y2, (x2 - x1) ** 2 + (y2 - y1) ** 2)
    shortest, longest = min(squares), max(squares)
    total = squares[0] + squares[1] + squares[2]
    if (
        doubled_area <= 0
        or shortest < target.spacing**2
        or doubled_area**2 < target.clearance**2 * longest
        or doubled_area**2 < _SMALLEST_SINE**2 * longest * (total - shortest - longest)
    ):
        return NONE
    return float(1 - 12 * doubled_area**2 / total**2)
