"""The board's state: a number for each cell, 0 for empty, 1 for black and 2 for white."""

from uo.engines.interface import Answer, Puzzle, State


def blank(puzzle: Puzzle) -> State:
    return list(puzzle["givens"])


def answer_of(puzzle: Puzzle, state: State) -> Answer:
    return list(state)


def state_of(puzzle: Puzzle, answer: Answer) -> State:
    return list(answer)


def gestures(puzzle: Puzzle, answer: Answer) -> int:
    """A drag may wander over a whole colour, so count the colours that have stones to place."""
    return len({stone for stone, given in zip(answer, puzzle["givens"], strict=True) if not given})
