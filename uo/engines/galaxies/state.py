"""The board's state: for each edge whether it has a line, then for each cell a pencil mark."""

from functools import cache

from uo.engines.galaxies.sky import centres_of, core_of
from uo.engines.grid import Grid, grid_of
from uo.engines.interface import Answer, Puzzle, State

LINE = 1

# What a cell is read as when the lines around it hold no centre, or several.
NO_CENTRE = -1
CROWDED = -2


@cache
def edges_of(grid: Grid) -> list[tuple[int, int]]:
    """List the pairs of cells that share a side, in reading order."""
    return [
        (cell, other)
        for cell in range(grid.size)
        for other in grid.neighbours[cell]
        if other > cell
    ]


def blank(puzzle: Puzzle) -> State:
    grid = grid_of(puzzle["w"], puzzle["h"])
    return [0] * (len(edges_of(grid)) + grid.size)


def read_enclosures(grid: Grid, puzzle: Puzzle, state: State) -> Answer:
    """Give each cell the centre that it shares an enclosure with. No line cuts through a centre."""
    under = {
        cell: galaxy
        for galaxy, centre in enumerate(centres_of(puzzle))
        for cell in core_of(grid, centre)
    }
    ways: list[list[int]] = [[] for _ in range(grid.size)]
    for (cell, other), value in zip(edges_of(grid), state, strict=False):
        if value != LINE or (cell in under and under[cell] == under.get(other)):
            ways[cell].append(other)
            ways[other].append(cell)

    owners = [NO_CENTRE] * grid.size
    for enclosure in grid.patches(owners, ways):
        if galaxies := {under[cell] for cell in enclosure if cell in under}:
            owner = galaxies.pop() if len(galaxies) == 1 else CROWDED
            for cell in enclosure:
                owners[cell] = owner
    return owners


def answer_of(puzzle: Puzzle, state: State) -> Answer:
    """Read the regions. Stray lines do not count, even if they close a pocket inside a region."""
    grid = grid_of(puzzle["w"], puzzle["h"])
    owners = read_enclosures(grid, puzzle, state)
    for pocket in grid.patches(owners):
        if owners[pocket[0]] != NO_CENTRE:
            continue
        around = {owners[other] for cell in pocket for other in grid.neighbours[cell]} - {NO_CENTRE}
        if len(around) == 1 and (owner := around.pop()) != CROWDED:
            for cell in pocket:
                owners[cell] = owner
    return owners


def state_of(puzzle: Puzzle, answer: Answer) -> State:
    grid = grid_of(puzzle["w"], puzzle["h"])
    lines = [LINE if answer[cell] != answer[other] else 0 for cell, other in edges_of(grid)]
    return [*lines, *[0] * grid.size]


def gestures(puzzle: Puzzle, answer: Answer) -> int:
    """One long drag can go round several galaxies."""
    return max(1, len(puzzle["centers"]) // 4)
