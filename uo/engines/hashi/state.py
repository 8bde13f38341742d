"""The board's state: for each gap its bridges, or any other value for a pencil mark."""

from uo.engines.hashi.network import DOUBLE, network_of
from uo.engines.interface import Answer, Puzzle, State


def blank(puzzle: Puzzle) -> State:
    return [0] * len(network_of(puzzle).gaps)


def answer_of(puzzle: Puzzle, state: State) -> Answer:
    gaps = network_of(puzzle).gaps
    return [[*ends, value] for ends, value in zip(gaps, state, strict=True) if 1 <= value <= DOUBLE]


def state_of(puzzle: Puzzle, answer: Answer) -> State:
    bridges = {(first, second): count for first, second, count in answer}
    return [bridges.get(gap, 0) for gap in network_of(puzzle).gaps]


def gestures(_puzzle: Puzzle, answer: Answer) -> int:
    return len(answer)
