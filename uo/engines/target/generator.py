"""Dealing six numbers, and drawing targets until one is as hard as was asked."""

from typing import NamedTuple

from uo.engines.interface import Made, Slot
from uo.engines.stream import Stream
from uo.engines.target.rules import TILES
from uo.engines.target.solver import Solver, count_different, gentlest, steps_of


class Grade(NamedTuple):
    large: tuple[int, ...]
    large_count: int
    """How many of the six are drawn from `large`."""

    targets: range
    steps: int
    """The fewest steps that reach the target."""

    ways: range
    """How many really different ways are that short."""


GRADES = {
    "easy": Grade((11, 12, 13, 14, 15, 20, 25), 1, range(41, 151), steps=2, ways=range(3, 100)),
    "medium": Grade((25, 50, 75), 1, range(151, 501), steps=3, ways=range(2, 4)),
    "hard": Grade((25, 50, 75, 100), 2, range(301, 1000), steps=4, ways=range(1, 3)),
}
SLOTS = tuple(Slot(None, difficulty) for difficulty in GRADES)

SMALL = range(1, 11)
DEALS = 40
TARGETS_A_DEAL = 30


def generate(slot: Slot, stream: Stream, deals: int = DEALS) -> Made:
    grade = GRADES[slot.key]
    for _ in range(deals):
        numbers = _deal(grade, stream)
        solver = Solver(numbers)
        for _ in range(TARGETS_A_DEAL):
            target = stream.pick(grade.targets)
            ways = solver.shortest_ways(target, grade.steps)
            if count_different(ways) not in grade.ways:
                continue
            answer = steps_of(gentlest(ways))
            if len(answer) == grade.steps:
                return Made({"game": "target", "numbers": numbers, "target": target}, answer)
    return generate(slot, Stream("reserve"))


def _deal(grade: Grade, stream: Stream) -> list[int]:
    small = stream.shuffle(list(SMALL))[: TILES - grade.large_count]
    large = stream.shuffle(list(grade.large))[: grade.large_count]
    return sorted(small + large)
