"""The board's state: for each cell 0 if it is blank, 1 for a star, 2 for a dot."""

from uo.engines.interface import Answer, Puzzle, State

BLANK = 0
STAR = 1


def blank(puzzle: Puzzle) -> State:
    return [BLANK] * len(puzzle["regions"])


def answer_of(puzzle: Puzzle, state: State) -> Answer:
    return [int(value == STAR) for value in state]


def state_of(puzzle: Puzzle, answer: Answer) -> State:
    return list(answer)


def gestures(puzzle: Puzzle, answer: Answer) -> int:
    """Count the stars: a right-click places one, and no drag places several."""
    return answer.count(1)
