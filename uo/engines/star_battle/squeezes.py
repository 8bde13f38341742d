"""The squeeze: two neighbouring lines that have only just the room for their stars.

A 2×2 block holds one star at most, so each is then confined to a short stretch of the pair.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from uo.engines.star_battle.findings import FAILURE, Finding, following
from uo.engines.star_battle.position import Position


def _packed(places: Iterable[int]) -> list[int]:
    """Put stars along a pair of lines, each at the earliest of its open places that it can take."""
    taken: list[int] = []
    for place in places:
        if not taken or abs(place - taken[-1]) > 1:
            taken.append(place)
    return taken


def _squeeze(position: Position, room: int, need: int, across: Sequence[int]) -> Iterator[Finding]:
    places = [place for place, line in enumerate(across) if line & room]
    earliest = _packed(places)
    if len(earliest) < need:
        yield FAILURE
    if len(earliest) != need:
        return
    latest = reversed(_packed(reversed(places)))
    stretches = [
        room & sum(across[first : last + 1]) for first, last in zip(earliest, latest, strict=True)
    ]
    for stretch in stretches:
        yield following(position, stretch, 1)
    # Stretches in one region count against it together.
    for region in position.units.regions:
        together = count = 0
        for stretch in stretches:
            if stretch & region == stretch:
                together |= stretch
                count += 1
        if count > 1:
            yield following(position, together, count)


def squeezes(position: Position) -> Iterator[Finding]:
    board = position.units.board
    for lines, across in ((board.rows, board.columns), (board.columns, board.rows)):
        for one, other in pairwise(lines):
            needs = position.need(one), position.need(other)
            if all(needs):
                yield from _squeeze(position, (one | other) & position.open, sum(needs), across)
