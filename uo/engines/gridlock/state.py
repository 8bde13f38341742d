"""The board's state: a number for each move made so far, and 0 for one that was taken back.

A move's number is `11 * letter + cells + 6`, where A is letter 0.
"""

from itertools import takewhile

from uo.engines.gridlock.lot import LETTERS, SIDE
from uo.engines.interface import Answer, Puzzle, State

_DISTANCES = 2 * SIDE - 1


def _decode(number: int) -> list[str | int]:
    letter, rest = divmod(number - 1, _DISTANCES)
    return [LETTERS[letter : letter + 1], rest + 1 - SIDE]


def blank(puzzle: Puzzle) -> State:
    return []


def answer_of(puzzle: Puzzle, state: State) -> Answer:
    return [_decode(number) for number in takewhile(lambda number: number > 0, state)]


def state_of(puzzle: Puzzle, answer: Answer) -> State:
    return [_DISTANCES * LETTERS.index(letter) + cells + SIDE for letter, cells in answer]


def gestures(puzzle: Puzzle, answer: Answer) -> int:
    return len(answer)
