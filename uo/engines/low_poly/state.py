"""The board's state: a value for each guide."""

from uo.engines.interface import Answer, Puzzle, State

OPEN = 0
DRAWN = 1
RULED_OUT = 2


def blank(puzzle: Puzzle) -> State:
    return [OPEN] * len(puzzle["guides"])


def answer_of(puzzle: Puzzle, state: State) -> Answer:
    return [guide for guide, value in enumerate(state) if value == DRAWN]


def state_of(puzzle: Puzzle, answer: Answer) -> State:
    return [DRAWN if guide in answer else OPEN for guide in range(len(puzzle["guides"]))]


def gestures(puzzle: Puzzle, answer: Answer) -> int:
    """One drag can run on from dot to dot, so count the groups of lines that touch."""
    groups: list[set[int]] = []
    for guide in answer:
        ends = set(puzzle["guides"][guide])
        joined = ends.union(*(group for group in groups if group & ends))
        groups = [*(group for group in groups if not group & ends), joined]
    return len(groups)
