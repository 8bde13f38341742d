"""Counting over lines that need not be neighbours.

If some units of one kind have room only in some of another, and both need as many stars, the rest
of the second holds none. Between rows and columns, solvers call this a fish. Such sets are read off
a matching of the stars that one kind needs to those that the other does.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations

from uo.engines.star_battle.findings import FAILURE, Finding
from uo.engines.star_battle.position import Position

_Links = dict[int, list[int]]
"""For each unit of one kind, some of the other."""


def _match(position: Position, meets: _Links, takers: Sequence[int]) -> _Links | None:
    """Give each star that one kind of unit needs to a unit of the other, by augmenting paths."""
    givers: _Links = {taker: [] for taker in takers}

    def give(unit: int, seen: set[int]) -> bool:
        for taker in meets[unit]:
            if taker in seen:
                continue
            seen.add(taker)
            held = givers[taker]
            if len(held) < position.need(taker):
                held.append(unit)
                return True
            for place, rival in enumerate(held):
                if give(rival, seen):
                    held[place] = unit
                    return True
        return False

    is_whole = all(give(unit, set()) for unit in meets for _ in range(position.need(unit)))
    return givers if is_whole else None


def _confinements(
    position: Position, units: Sequence[int], others: Sequence[int]
) -> Iterator[Finding]:
    meets = {
        unit: [other for other in others if unit & other & position.open]
        for unit in units
        if position.need(unit)
    }
    givers = _match(position, meets, others)
    if givers is None:
        yield FAILURE
        return
    for start in meets:
        confined, wider = [start], 0
        for unit in confined:
            for taker in meets[unit]:
                if not taker & wider:
                    wider |= taker
                    confined += set(givers[taker]).difference(confined)
        yield Finding(dots=wider & ~sum(confined))


def scattered(position: Position) -> Iterator[Finding]:
    board = position.units.board
    for units, others in permutations((board.rows, board.columns, position.units.regions), 2):
        yield from _confinements(position, units, others)
