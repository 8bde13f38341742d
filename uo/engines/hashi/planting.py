"""Laying islands out: a tree of bridges, grown from one island until nothing more fits."""

from typing import NamedTuple

from uo.engines.grid import grid_of
from uo.engines.hashi.network import Network
from uo.engines.stream import Stream

DIRECTIONS = ((0, -1), (-1, 0), (1, 0), (0, 1))
LONGEST_SPAN = 4

WATER, SHORE, TAKEN = range(3)
"""What a cell is. A bridge may pass the shore beside an island, but no island may stand there."""

Tree = dict[int, int]
"""Each island's cell, and the cell of the island that it grew from, oldest first."""


class Layout(NamedTuple):
    size: int
    places: list[tuple[int, int]]
    network: Network
    tree_gaps: list[int]


def grow_tree(size: int, stream: Stream) -> Tree:
    grid = grid_of(size, size)
    ground = [WATER] * grid.size
    tree: Tree = {}
    growing: list[int] = []

    def add_island(cell: int, parent: int) -> None:
        for neighbour in grid.neighbours[cell]:
            ground[neighbour] = max(ground[neighbour], SHORE)
        stride = 1 if abs(cell - parent) < size else size
        for passed in range(min(cell, parent), max(cell, parent) + 1, stride):
            ground[passed] = TAKEN
        tree[cell] = parent
        growing.append(cell)

    root = stream.int(grid.size)
    add_island(root, root)
    while growing:
        parent = stream.pick(growing)
        if sites := _sites_from(parent, ground, size):
            add_island(stream.pick(sites), parent)
        else:
            growing.remove(parent)
    return tree


def _sites_from(parent: int, ground: list[int], size: int) -> list[int]:
    """List the cells where a new island could be bridged to `parent`."""
    sites = []
    for dx, dy in DIRECTIONS:
        y, x = divmod(parent, size)
        for _ in range(LONGEST_SPAN):
            x, y = x + dx, y + dy
            if not (0 <= x < size and 0 <= y < size) or ground[y * size + x] == TAKEN:
                break
            if ground[y * size + x] == WATER:
                sites.append(y * size + x)
    return sites


def fills_board(tree: Tree, size: int) -> bool:
    """Tell whether islands reach all four sides, and leave no 3×3 block empty."""
    grid = grid_of(size, size)
    sides = (grid.rows[0], grid.rows[-1], grid.columns[0], grid.columns[-1])
    middles = (cell for row in grid.rows[1:-1] for cell in row[1:-1])
    blocks = ([cell, *grid.touching[cell]] for cell in middles)
    return all(not tree.keys().isdisjoint(cells) for cells in (*sides, *blocks))


def layout_of(tree: Tree, size: int) -> Layout:
    cells = sorted(tree)
    places = [(cell % size, cell // size) for cell in cells]
    network = Network(places)
    tree_gaps = [
        gap
        for gap, (first, second) in enumerate(network.gaps)
        if tree[cells[first]] == cells[second] or tree[cells[second]] == cells[first]
    ]
    return Layout(size, places, network, tree_gaps)
