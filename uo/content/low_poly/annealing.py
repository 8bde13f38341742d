"""Fitting a mesh to a picture: dots move, appear and vanish, and sides flip, as it cools.

Every change swaps a few triangles for a few others, so only those are ever costed.
"""

from typing import Any, NamedTuple

import numpy as np
from numba import njit

from uo.content.low_poly.mesh import (
    CORNERS,
    LABELS,
    NONE,
    SIDE,
    Floats,
    Ints,
    Mesh,
    Target,
    best_label,
    blank_mesh,
    sliver,
)

STEPS = 900_000

_HOTTEST, _COLDEST = 22.0, 0.7
_MOVES, _FLIPS, _SPLITS = 0.42, 0.62, 0.88
"""Running shares of the steps. The rest try to remove a dot."""
_SPARE_DOTS = 12
_PRICE_DRIFT = 2e-4
_SETTLING = 0.92
"""From this share of the steps on, the number of dots may only approach the one wanted."""
_LARGEST_FAN = 20

# These steps allocate nothing, so Numba need not count references to the arrays passed to them.
_UNCOUNTED: dict[str, Any] = {"_nrt": False}
_compiled = njit(None, cache=True, fastmath=True, **_UNCOUNTED)


class _Swap(NamedTuple):
    """Scratch space for the change being tried."""

    old: Ints
    new: Ints
    costs: Floats
    weights: Floats


@njit(cache=True, inline="always")
def _put(triangles: Ints, row: int, a: int, b: int, c: int) -> int:
    triangles[row, 0], triangles[row, 1], triangles[row, 2] = a, b, c
    return row + 1


@njit(cache=True, inline="always")
def _draw(bound: int) -> int:
    return int(np.random.random() * bound)


@_compiled
def _try(mesh: Mesh, target: Target, swap: _Swap, olds: int, news: int, budget: float) -> bool:
    """Make the swap if its triangles are playable and add no more than `budget` to the cost."""
    for row in range(olds):
        budget += mesh.cost[swap.old[row, 0], swap.old[row, 1]]
    for row in range(news):
        a, b, c = swap.new[row, 0], swap.new[row, 1], swap.new[row, 2]
        thinness = sliver(target, mesh.points, a, b, c)
        if thinness < -0.5:
            return False
        swap.costs[row] = target.sliver_cost * thinness**2
    for row in range(news):
        a, b, c = swap.new[row, 0], swap.new[row, 1], swap.new[row, 2]
        swap.costs[row] += best_label(target, mesh.points, a, b, c, swap.weights)[1]
        budget -= swap.costs[row]
        if budget < 0:
            return False
    for row in range(olds):
        a, b, c = swap.old[row, 0], swap.old[row, 1], swap.old[row, 2]
        mesh.apex[a, b] = mesh.apex[b, c] = mesh.apex[c, a] = NONE
    for row in range(news):
        a, b, c = swap.new[row, 0], swap.new[row, 1], swap.new[row, 2]
        mesh.apex[a, b], mesh.apex[b, c], mesh.apex[c, a] = c, a, b
        mesh.cost[a, b] = mesh.cost[b, c] = mesh.cost[c, a] = swap.costs[row]
    return True


@_compiled
def _fan(mesh: Mesh, dot: int, triangles: Ints) -> int:
    """List the triangles round a dot, each with that dot first, and count them."""
    count = 0
    for other in range(len(mesh.points)):
        if mesh.apex[dot, other] != NONE:
            count = _put(triangles, count, dot, other, mesh.apex[dot, other])
    return count


@_compiled
def _nudged(coordinate: int, reach: int) -> int:
    """Shift a coordinate, but neither off the frame nor on to it."""
    if coordinate == 0 or coordinate == SIDE:
        return coordinate
    return min(SIDE - 1, max(1, coordinate + _draw(2 * reach + 1) - reach))


@_compiled
def _move(mesh: Mesh, target: Target, swap: _Swap, dot: int, fan: int, budget: float) -> None:
    x, y = mesh.points[dot, 0], mesh.points[dot, 1]
    reach = 1 if _draw(3) else 4
    mesh.points[dot, 0], mesh.points[dot, 1] = _nudged(x, reach), _nudged(y, reach)
    if mesh.points[dot, 0] == x and mesh.points[dot, 1] == y:
        return
    for row in range(fan):
        _put(swap.new, row, dot, swap.old[row, 1], swap.old[row, 2])
    if not _try(mesh, target, swap, fan, fan, budget):
        mesh.points[dot, 0], mesh.points[dot, 1] = x, y


@_compiled
def _flip(mesh: Mesh, target: Target, swap: _Swap, a: int, b: int, budget: float) -> None:
    c, d = mesh.apex[a, b], mesh.apex[b, a]
    if d != NONE:
        _put(swap.old, 0, a, b, c)
        _put(swap.old, 1, b, a, d)
        _put(swap.new, 0, a, d, c)
        _put(swap.new, 1, b, c, d)
        _try(mesh, target, swap, 2, 2, budget)


@_compiled
def _split(mesh: Mesh, target: Target, swap: _Swap, a: int, b: int, budget: float) -> bool:
    """Add a dot near the middle of a side."""
    dot = CORNERS
    while mesh.points[dot, 0] != NONE:
        dot += 1
    for axis in range(2):
        mesh.points[dot, axis] = _nudged((mesh.points[a, axis] + mesh.points[b, axis]) // 2, 3)
    olds = news = 0
    for start, end in ((a, b), (b, a)):
        across = mesh.apex[start, end]
        if across != NONE:
            olds = _put(swap.old, olds, start, end, across)
            news = _put(swap.new, news, start, dot, across)
            news = _put(swap.new, news, dot, end, across)
    if _try(mesh, target, swap, olds, news, budget):
        return True
    mesh.points[dot, 0] = NONE
    return False


@_compiled
def _collapse(mesh: Mesh, target: Target, swap: _Swap, fan: int, into: int, budget: float) -> bool:
    """Remove the dot in the middle of the fan, and give its sides to a neighbour."""
    dot = swap.old[0, 0]
    for axis in range(2):
        edge = mesh.points[dot, axis]
        if (edge == 0 or edge == SIDE) and mesh.points[into, axis] != edge:
            return False
    news = 0
    for row in range(fan):
        b, c = swap.old[row, 1], swap.old[row, 2]
        if b != into and c != into:
            news = _put(swap.new, news, into, b, c)
    if not _try(mesh, target, swap, fan, news, budget):
        return False
    mesh.points[dot, 0] = NONE
    return True


@njit(cache=True, fastmath=True)
def _cool(mesh: Mesh, target: Target, swap: _Swap, wanted: int, steps: int, seed: int) -> None:
    np.random.seed(seed)
    dots = CORNERS
    temperature, cooling = _HOTTEST, (_COLDEST / _HOTTEST) ** (1 / steps)
    price = 0.0
    for step in range(steps):
        temperature *= cooling
        # Each dot is charged for, at a price that drifts until there are as many as are wanted.
        price += _PRICE_DRIFT * temperature * max(-3, min(3, dots - wanted))
        dot = _draw(len(mesh.points))
        if mesh.points[dot, 0] == NONE:
            continue
        fan = _fan(mesh, dot, swap.old)
        neighbour = swap.old[_draw(fan), 1]
        budget = -temperature * np.log(1 - np.random.random())
        leeway = 0 if step > _SETTLING * steps else _SPARE_DOTS
        kind = np.random.random()
        if kind < _MOVES:
            _move(mesh, target, swap, dot, fan, budget)
        elif kind < _FLIPS:
            _flip(mesh, target, swap, dot, neighbour, budget)
        elif kind < _SPLITS:
            if dots < wanted + leeway:
                dots += _split(mesh, target, swap, dot, neighbour, budget - price)
        elif dot >= CORNERS and dots > wanted - leeway:
            dots -= _collapse(mesh, target, swap, fan, neighbour, budget + price)


def anneal(target: Target, dots: int, seed: int, steps: int = STEPS) -> Mesh:
    """Fit a mesh of `dots` dots. Now and then it ends with a few more or fewer."""
    mesh = blank_mesh(dots + _SPARE_DOTS)
    swap = _Swap(
        old=np.zeros((_LARGEST_FAN, 3), dtype=np.int64),
        new=np.zeros((_LARGEST_FAN, 3), dtype=np.int64),
        costs=np.zeros(_LARGEST_FAN, dtype=np.float32),
        weights=np.zeros(LABELS, dtype=np.float32),
    )
    _cool(mesh, target, swap, dots, steps, seed)
    return mesh
