"""The board's state: for each cell, 0 for blank, 1 for water or 2 for air."""

from uo.engines.grid import grid_of
from uo.engines.interface import Answer, Puzzle, State

BLANK = 0
WATER = 1


def blank(puzzle: Puzzle) -> State:
    return [BLANK] * len(puzzle["regions"])


def answer_of(puzzle: Puzzle, state: State) -> Answer:
    return [int(value == WATER) for value in state]


def state_of(puzzle: Puzzle, answer: Answer) -> State:
    return list(answer)


def gestures(puzzle: Puzzle, answer: Answer) -> int:
    """One drag can fill every tank that it meets, so count the separate bodies of water."""
    patches = grid_of(puzzle["w"], puzzle["h"]).patches(answer)
    return sum(answer[patch[0]] for patch in patches)
