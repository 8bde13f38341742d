"""What makes a Hashi puzzle well formed, and an answer right."""

from collections.abc import Callable
from itertools import pairwise

from uo.engines.hashi.network import DOUBLE, Bridges, Network, network_of, numbers_of
from uo.engines.interface import Answer, Puzzle
from uo.engines.shapes import BAD_SHAPE, are_whole, is_whole, require, require_size
from uo.engines.symmetry import Symmetry, in_reading_order

LARGEST_NUMBER = 4 * DOUBLE


def validate(puzzle: Puzzle) -> None:
    width, height = require_size(puzzle)
    islands = puzzle.get("islands", [])
    require(isinstance(islands, list) and islands, "islands must be a list of [x, y, number]")
    for index, island in enumerate(islands):
        require(
            isinstance(island, list)
            and len(island) == 3
            and is_whole(island[0], 0, width - 1)
            and is_whole(island[1], 0, height - 1)
            and is_whole(island[2], 1, LARGEST_NUMBER),
            f"island {index} must be [x, y, number], on the board "
            f"and numbered from 1 to {LARGEST_NUMBER}",
        )
    cells = [y * width + x for x, y, _ in islands]
    in_order = all(earlier < later for earlier, later in pairwise(cells))
    require(in_order, "islands must run row by row from the top left, no two on one cell")


def _is_link(link: object, islands: int) -> bool:
    if not are_whole(link, 3, 0, max(islands, DOUBLE)):
        return False
    first, second, count = link
    return first < second < islands and 1 <= count <= DOUBLE


def _never_cross(network: Network, bridges: Bridges, _numbers: list[int]) -> bool:
    return not any(count and network.is_blocked(gap, bridges) for gap, count in enumerate(bridges))


def _meet_numbers(network: Network, bridges: Bridges, numbers: list[int]) -> bool:
    return network.totals(bridges) == numbers


def _join_all(network: Network, bridges: Bridges, _numbers: list[int]) -> bool:
    return len(network.groups(bridges)) == 1


_RULES: dict[str, Callable[[Network, Bridges, list[int]], bool]] = {
    "crossing": _never_cross,
    "island-number": _meet_numbers,
    "connected": _join_all,
}


def check(puzzle: Puzzle, answer: Answer) -> str | None:
    numbers = numbers_of(puzzle)
    if not all(_is_link(link, len(numbers)) for link in answer):
        return BAD_SHAPE
    counts = {(first, second): count for first, second, count in answer}
    if len(counts) < len(answer):
        return BAD_SHAPE
    network = network_of(puzzle)
    if counts.keys() - network.gaps:
        return "line-of-sight"
    bridges = [counts.get(ends, 0) for ends in network.gaps]
    return next(
        (name for name, holds in _RULES.items() if not holds(network, bridges, numbers)), None
    )


def turn(puzzle: Puzzle, symmetry: Symmetry) -> Puzzle:
    width, height = puzzle["w"], puzzle["h"]
    islands = [
        [*symmetry.point(x, y, width - 1, height - 1), number] for x, y, number in puzzle["islands"]
    ]
    return puzzle | symmetry.size(width, height) | {"islands": in_reading_order(islands)}
