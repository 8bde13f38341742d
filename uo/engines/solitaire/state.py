"""The board's state: a number for each move made so far, and 0 for one that was taken back.

A move's number is `1 + source + 20 * target + 400 * cards`.
"""

from itertools import takewhile

from uo.engines.interface import Answer, Puzzle, State
from uo.engines.solitaire.position import FOUNDATIONS, PILES, TURN


def decode(number: int) -> list[int]:
    rest, source = divmod(number - 1, PILES)
    cards, target = divmod(rest, PILES)
    return [source, target, cards]


def blank(puzzle: Puzzle) -> State:
    return []


def answer_of(puzzle: Puzzle, state: State) -> Answer:
    return [decode(number) for number in takewhile(lambda number: number > 0, state)]


def gestures(puzzle: Puzzle, answer: Answer) -> int:
    """Leave out what the board can do unasked: sending cards home, and turning the stock for it."""
    return sum(move[1] not in FOUNDATIONS and move != list(TURN) for move in answer)
