"""Tiling a board with few rectangles, by a beam search.

Shapes are laid in reading order, and a few drafts go on side by side: those with the fewest
rectangles and the least cramped gaps.
"""

from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from uo.engines.galaxies.shapes import STRIDE, Shape, catalogue_up_to, first_cell
from uo.engines.galaxies.sky import Centre
from uo.engines.stream import Stream

RECTANGLE_COST = 10
SHUT_IN_COST = 5
"""For a free cell with no free neighbour, which will be a rectangle."""


class Style(NamedTuple):
    largest: int = 12
    """The most cells in a galaxy."""

    drafts: int = 4
    """How many go on side by side."""

    most_rectangles: int = 25
    """As a percentage of the galaxies."""

    odd_cost: int = 0
    """The cost of a centre in mid-cell. It gives away only one cell, so many make a puzzle hard."""

    noise: int = 0
    """Each shape's cost is raised at random by less than this, for variety."""


class Draft(NamedTuple):
    cost: int
    """That of its shapes, and the cramp of its free cells."""

    free: int
    laid: tuple[tuple[Shape, int], ...]
    """Each shape, and its first cell."""


def cramp_of(free: int) -> int:
    """Rate how awkward cells are to fill: 1 for each with just two free neighbours, 2 with one."""
    left, right, above, below = free << 1, free >> 1, free << STRIDE, free >> STRIDE
    either_side, both_sides = left | right, left & right
    either_end, both_ends = above | below, above & below
    one = either_side | either_end
    two = both_sides | both_ends | either_side & either_end
    three = both_sides & either_end | both_ends & either_side
    shut_in = (free & ~one).bit_count()
    return SHUT_IN_COST * shut_in + (free & ~two).bit_count() + (free & ~three).bit_count()


def extensions(before: Draft, style: Style, stream: Stream) -> Iterator[Draft]:
    """Try some of the shapes that fit a draft's first gap."""
    first = first_cell(before.free)
    gap = before.free >> first
    of_shapes = before.cost - cramp_of(gap)
    for shape in catalogue_up_to(style.largest).draw(gap, stream):
        rest = gap ^ shape.cells
        cost = of_shapes + cramp_of(rest)
        if shape.is_rectangle:
            cost += RECTANGLE_COST
        if shape.size % 2:
            cost += style.odd_cost
        if style.noise:
            cost += stream.int(style.noise)
        yield Draft(cost, rest << first, (*before.laid, (shape, first)))


def has_few_rectangles(draft: Draft, style: Style) -> bool:
    rectangles = sum(shape.is_rectangle for shape, _ in draft.laid)
    return 100 * rectangles <= style.most_rectangles * len(draft.laid)


def centre_of(shape: Shape, first: int) -> Centre:
    top, x = divmod(first, STRIDE)
    return 2 * (x - shape.indent) + shape.width, 2 * top + shape.height


def fit(size: int, style: Style, stream: Stream) -> list[Centre] | None:
    """Find the centres of a tiling, or None if every draft ends with too many rectangles."""
    drafts = [Draft(0, sum((1 << size) - 1 << STRIDE * y for y in range(size)), ())]
    while drafts:
        tried = [draft for before in drafts for draft in extensions(before, style, stream)]
        for draft in tried:
            if not draft.free and has_few_rectangles(draft, style):
                return [centre_of(*placed) for placed in draft.laid]
        unfinished = (draft for draft in tried if draft.free)
        drafts = sorted(unfinished, key=attrgetter("cost"))[: style.drafts]
    return None
