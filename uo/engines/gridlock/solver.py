"""Breadth-first search over the positions of a lot."""

from uo.engines.gridlock.lot import Position, after, is_solved, read_lot, slides
from uo.engines.interface import Answer, Deduced, Puzzle

LEAST_PAR = {"easy": 6, "medium": 13, "hard": 25}


def solve(puzzle: Puzzle) -> Deduced:
    """Give the difficulty that a lot's fewest moves put it at, and those moves."""
    moves = shortest(puzzle["lot"])
    if moves is None:
        return Deduced()
    reached = [tier for tier, least in LEAST_PAR.items() if len(moves) >= least]
    return Deduced(reached[-1] if reached else "easy", moves)


def shortest(lot: str) -> Answer | None:
    """Find the fewest moves that free the red car, or None if none do.

    Among equal ways, it takes the lowest key at each step back from the end, so that the order of
    the search does not matter.
    """
    cars, start = read_lot(lot)
    rings, seen = [{start}], {start}
    while not any(map(is_solved, rings[-1])):
        ring = {after(each, *slide) for each in rings[-1] for slide in slides(cars, each)} - seen
        if not ring:
            return None
        rings.append(ring)
        seen |= ring

    position = min(filter(is_solved, rings.pop()), key=_key)
    moves = []
    for ring in reversed(rings):
        ways_back = {after(position, *slide): slide for slide in slides(cars, position)}
        position = min(ways_back.keys() & ring, key=_key)
        index, cells = ways_back[position]
        moves.append([cars[index].letter, -cells])
    return moves[::-1]


def _key(position: Position) -> Position:
    """Order positions as the twin's packed numbers are ordered."""
    return position[::-1]
