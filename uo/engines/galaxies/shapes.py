"""Every shape that a galaxy of version 2 can have, and which of them fit a gap.

A set of cells is a number, with bit `STRIDE * y + x` for a cell.
"""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from uo.engines.stream import Stream

MOST_DRAWN = 12

SPAN = 5
"""No shape is wider or taller than this."""

STRIDE = 20
"""The widest board and a margin, so that no part of a shape runs on to another row."""

# From a gap's first cell, all that a shape could cover of that row and of the one below.
_TOP = (1 << SPAN) - 1 | (1 << 2 * SPAN - 1) - 1 << STRIDE - SPAN + 1


class Shape(NamedTuple):
    rows: tuple[int, ...]
    width: int
    height: int
    size: int
    is_rectangle: bool
    indent: int
    """The column of its first cell."""

    cells: int
    """Counted from that cell."""


def first_cell(cells: int) -> int:
    return (cells & -cells).bit_length() - 1


def _shape_of(rows: tuple[int, ...]) -> Shape:
    width, height, indent = max(rows).bit_length(), len(rows), first_cell(rows[0])
    cells = sum(row << STRIDE * y for y, row in enumerate(rows)) >> indent
    size = cells.bit_count()
    return Shape(rows, width, height, size, size == width * height, indent, cells)


def _grown_from(shape: Shape) -> Iterator[tuple[int, ...]]:
    """Yield the rows of each shape that one more pair of twins makes of this one."""
    rows, width, height = shape.rows, shape.width, shape.height

    def has(x: int, y: int) -> bool:
        return x >= 0 and 0 <= y < height and bool(rows[y] >> x & 1)

    for y in range(-1, height):
        for x in range(-1, width):
            # The twin of any other neighbour is one of these.
            if has(x, y) or not (has(x + 1, y) or has(x, y + 1)):
                continue
            left, above = int(x < 0), int(y < 0)
            grown = [0] * above + [row << left for row in rows] + [0] * above
            grown[y + above] |= 1 << x + left
            grown[height - 1 - y + above] |= 1 << width - 1 - x + left
            if len(grown) <= SPAN and width + 2 * left <= SPAN:
                yield tuple(grown)


class Catalogue:
    """The shapes up to a size, in a fixed shuffle, so that any run of them is a fair sample."""

    def __init__(self, largest: int) -> None:
        shapes = [_shape_of(rows) for rows in ((1,), (3,), (1, 1), (3, 3))]
        met = {shape.rows for shape in shapes}
        for shape in shapes:
            for rows in _grown_from(shape) if shape.size + 2 <= largest else ():
                if rows not in met:
                    met.add(rows)
                    shapes.append(_shape_of(rows))
        shapes.sort(key=lambda shape: (shape.size, shape.rows))
        self.shapes = Stream("galaxies|shapes").shuffle(shapes)
        self._by_top: dict[int, list[Shape]] = {}

    def draw(self, gap: int, stream: Stream) -> list[Shape]:
        """Draw some of the shapes that fit the free cells, which are counted from their first."""
        likely, taken = self._likely(gap & _TOP), ~gap
        start = stream.int(len(likely))
        fitting = (shape for shape in likely[start:] + likely[:start] if not shape.cells & taken)
        return list(islice(fitting, MOST_DRAWN))

    def _likely(self, top: int) -> list[Shape]:
        """List the shapes whose first two rows fit."""
        if top not in self._by_top:
            self._by_top[top] = [shape for shape in self.shapes if not shape.cells & _TOP & ~top]
        return self._by_top[top]


@cache
def catalogue_up_to(largest: int) -> Catalogue:
    return Catalogue(largest)
