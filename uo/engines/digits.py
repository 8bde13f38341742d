"""The state of a board that numbers are written on: each cell's number, then its pencil marks."""

from uo.engines.interface import Answer, Puzzle, State


def blank(puzzle: Puzzle) -> State:
    return state_of(puzzle, puzzle["givens"])


def answer_of(puzzle: Puzzle, state: State) -> Answer:
    return state[: len(puzzle["givens"])]


def state_of(puzzle: Puzzle, answer: Answer) -> State:
    return [*answer, *[0] * len(answer)]
