"""The board's state: a value for each cell."""

from uo.engines.interface import Answer, Puzzle, State

UNKNOWN, FILLED, CROSSED = range(3)


def blank(puzzle: Puzzle) -> State:
    return [UNKNOWN for _ in range(puzzle["w"] * puzzle["h"])]


def answer_of(puzzle: Puzzle, state: State) -> Answer:
    return [int(value == FILLED) for value in state]


def state_of(puzzle: Puzzle, answer: Answer) -> State:
    return list(answer)


def gestures(puzzle: Puzzle, answer: Answer) -> int:
    """A drag keeps to one line, and no line has more cells than the board's longer side."""
    longest: int = max(puzzle["w"], puzzle["h"])
    filled: int = sum(answer)
    return max(1, filled // longest)
