"""The board's state: each cell's number (0 for none), then each cell's pencil marks."""

from uo.engines.interface import Answer, Puzzle, State


def blank(puzzle: Puzzle) -> State:
    return [*puzzle["givens"], *[0] * len(puzzle["givens"])]


def answer_of(puzzle: Puzzle, state: State) -> Answer:
    return state[: len(puzzle["givens"])]


def state_of(puzzle: Puzzle, answer: Answer) -> State:
    return [*answer, *[0] * len(answer)]


def gestures(puzzle: Puzzle, answer: Answer) -> int:
    """One drag can wander over the whole board, but it writes only one number."""
    return len({answer[cell] for cell, given in enumerate(puzzle["givens"]) if not given})
