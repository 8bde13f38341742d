"""A first layout: stars that obey the rules, and regions grown around them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from uo.engines.grid import Grid, grid_of
from uo.engines.stream import Stream

MOST_ROWS_TRIED = 60
APPETITES = (1, 1, 2, 4, 6)
"""A region draws one of these as its share of the growth, so that sizes come out uneven."""

FREE = -1


class Plan(NamedTuple):
    size: int
    quota: int
    """The stars in each unit: one or two."""

    smallest: int
    """The fewest cells in a region."""

    largest: int
    least_open: int
    """The cells that the tier below must leave open, so that a grade is earned."""


class Layout(NamedTuple):
    stars: list[int]
    """Their cells, in rising order."""

    regions: list[int]
    """The region of each cell."""


def _spaced_out(columns: Sequence[int], count: int) -> list[list[int]]:
    """List the ways to choose `count` of these columns with no two side by side."""
    if count == 0:
        return [[]]
    return [
        [first, *rest]
        for first in columns
        for rest in _spaced_out([column for column in columns if column > first + 1], count - 1)
    ]


def _plant_stars(plan: Plan, stream: Stream) -> list[int] | None:
    """Place stars row by row, backing up at dead ends. Return None if that takes too long."""
    size = plan.size
    rows_tried = 0

    def fill_from(y: int, needs: list[int], above: list[int]) -> list[int] | None:
        nonlocal rows_tried
        if y == size:
            return []
        # Two columns side by side hold at most one star in any two rows.
        most = (size - y + 1) // 2
        if any(left + right > most for left, right in pairwise(needs)):
            return None
        rows_tried += 1
        if rows_tried > MOST_ROWS_TRIED:
            return None
        free = [x for x in range(size) if needs[x] and all(abs(star - x) > 1 for star in above)]
        for row in stream.shuffle(_spaced_out(free, plan.quota)):
            below = fill_from(y + 1, [need - (x in row) for x, need in enumerate(needs)], row)
            if below is not None:
                return [y * size + x for x in row] + below
        return None

    return fill_from(0, [plan.quota] * size, [])


def _path_to_partner(grid: Grid, layout: Layout, start: int) -> list[int] | None:
    """Find a shortest path over free cells from one star to another, unless it is walled in."""
    paths = [[start]]
    seen = {start}
    for path in paths:
        for cell in grid.neighbours[path[0]]:
            if cell in seen or layout.regions[cell] != FREE:
                continue
            if cell in layout.stars:
                return [cell, *path]
            seen.add(cell)
            paths.append([cell, *path])
    return None


def _seed_regions(plan: Plan, layout: Layout, stream: Stream) -> list[list[int]] | None:
    """Start each region as one star, or as a path between two, and return their cells."""
    grid = grid_of(plan.size, plan.size)
    seeds: list[list[int]] = []
    for star in stream.shuffle(list(layout.stars)):
        if layout.regions[star] != FREE:
            continue
        seed = [star] if plan.quota == 1 else _path_to_partner(grid, layout, star)
        if seed is None:
            return None
        for cell in seed:
            layout.regions[cell] = len(seeds)
        seeds.append(seed)
    return seeds


def _grow(
    grid: Grid,
    regions: list[int],
    members: list[list[int]],
    tickets: Sequence[int],
    limit: int,
    stream: Stream,
) -> None:
    """Grow regions a cell at a time, each as often as it has tickets, up to `limit` cells."""
    while tickets:
        region = stream.pick(tickets)
        # A cell is listed once for each side that it shares, so hollows tend to fill.
        frontier = [
            neighbour
            for cell in members[region]
            for neighbour in grid.neighbours[cell]
            if regions[neighbour] == FREE
        ]
        if frontier and len(members[region]) < limit:
            cell = stream.pick(frontier)
            regions[cell] = region
            members[region].append(cell)
        else:
            tickets = [ticket for ticket in tickets if ticket != region]


def plant(plan: Plan, stream: Stream) -> Layout | None:
    """Return a layout that has a solution, though seldom only one, or None after bad luck."""
    grid = grid_of(plan.size, plan.size)
    stars = _plant_stars(plan, stream)
    if stars is None:
        return None
    layout = Layout(stars, [FREE] * grid.size)
    members = _seed_regions(plan, layout, stream)
    if members is None:
        return None
    _grow(grid, layout.regions, members, range(plan.size), plan.smallest, stream)
    if not all(plan.smallest <= len(cells) <= plan.largest for cells in members):
        return None
    tickets = [region for region in range(plan.size) for _ in range(stream.pick(APPETITES))]
    _grow(grid, layout.regions, members, tickets, plan.largest, stream)
    return None if FREE in layout.regions else layout
