"""Choosing the numbers to show: as few as logic of the wanted tier can do with."""

from collections.abc import Collection

from uo.engines.low_poly.layout import Layout
from uo.engines.low_poly.position import Position
from uo.engines.low_poly.solver import deduce
from uo.engines.stream import Stream


def choose_numbers(
    layout: Layout, answer: Collection[int], tier: str, stream: Stream
) -> list[int | None] | None:
    """Return each dot's number or None. None if this tier is too weak, or is not needed."""
    counts = [sum(guide in answer for guide in guides) for guides in layout.guides_at]
    numbers: list[int | None] = list(counts)
    if deduce(Position(layout, numbers), tier) is None:
        return None

    def subtlety(dot: int) -> float:
        gives_itself_away = counts[dot] in (0, len(layout.guides_at[dot]))
        return stream.next() + (counts[dot] > 0) + (not gives_itself_away)

    needed = None
    for dot in sorted(range(len(counts)), key=subtlety):
        numbers[dot] = None
        if finished_by := deduce(Position(layout, numbers), tier):
            needed = finished_by
        else:
            numbers[dot] = counts[dot]
    return numbers if needed == tier else None
