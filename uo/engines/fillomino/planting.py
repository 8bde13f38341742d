"""Making an answer: the grid cut into patches, no two of a size side by side."""

from uo.engines.grid import Grid
from uo.engines.stream import Stream

# How often each size is chosen, from 1 up. Leftover gaps add plenty of small patches.
SIZE_WEIGHTS = (1, 3, 4, 5, 5, 4, 3, 3, 2)
MOST_SOWINGS = 100


def plant(grid: Grid, stream: Stream) -> list[int]:
    """Return a number for each cell, none above the grid's width or above 9."""
    largest = min(grid.width, len(SIZE_WEIGHTS))
    for _ in range(MOST_SOWINGS):
        numbers = _sow(grid, largest, stream)
        if max(numbers) <= largest:
            break
    return numbers


def _sow(grid: Grid, largest: int, stream: Stream) -> list[int]:
    """Start a patch at each free cell in turn.

    The result always obeys the rules, but a merger may leave a patch above `largest`.
    """
    numbers = [0] * grid.size
    for start in range(grid.size):
        if numbers[start]:
            continue
        shoot = _grow(grid, numbers, start, largest, stream)
        sizes = _weighted_sizes(grid, numbers, shoot)
        patch = shoot[: stream.pick(sizes)] if sizes else _merged(grid, numbers, start)
        for cell in patch:
            numbers[cell] = len(patch)
    return numbers


def _grow(grid: Grid, numbers: list[int], start: int, largest: int, stream: Stream) -> list[int]:
    """Spread at random over free cells. However short the list is cut, its cells are connected."""
    shoot: list[int] = []
    frontier = [start]
    while len(shoot) < largest and frontier:
        cell = frontier.pop(stream.int(len(frontier)))
        shoot.append(cell)
        for neighbour in grid.neighbours[cell]:
            if not numbers[neighbour] and neighbour not in shoot and neighbour not in frontier:
                frontier.append(neighbour)
    return shoot


def _weighted_sizes(grid: Grid, numbers: list[int], shoot: list[int]) -> list[int]:
    """List the lengths at which a shoot would touch no patch of its own size, each by weight."""
    beside: set[int] = set()
    sizes = []
    for size, cell in enumerate(shoot, start=1):
        beside.update(numbers[neighbour] for neighbour in grid.neighbours[cell])
        if size not in beside:
            sizes += [size] * SIZE_WEIGHTS[size - 1]
    return sizes


def _merged(grid: Grid, numbers: list[int], start: int) -> list[int]:
    """For a gap that no size suits: swallow a neighbour of equal size as long as there is one."""
    patches = grid.patches(numbers)
    patch = [start]

    def is_rival(other: list[int]) -> bool:
        return numbers[other[0]] == len(patch) and any(
            neighbour in patch for cell in other for neighbour in grid.neighbours[cell]
        )

    while rival := next(filter(is_rival, patches), None):
        patch += rival
    return patch
