"""The board's state: a number for each of the player's moves, 0 until it is played.

A move is `start + 64 * end + 4096 * promotion`, with a1 as square 0, b1 as 1 and h8 as 63.
"""

from itertools import takewhile

from uo.engines.interface import Answer, Puzzle, State

_SQUARES = [file + rank for rank in "12345678" for file in "abcdefgh"]
_PROMOTIONS = ("", "q", "r", "b", "n")
_MOVE_NUMBERS = range(1, len(_SQUARES) ** 2 * len(_PROMOTIONS))


def encode(move: str) -> int:
    start, end = _SQUARES.index(move[:2]), _SQUARES.index(move[2:4])
    return start + len(_SQUARES) * (end + len(_SQUARES) * _PROMOTIONS.index(move[4:]))


def decode(number: int) -> str:
    rest, start = divmod(number, len(_SQUARES))
    promotion, end = divmod(rest, len(_SQUARES))
    return _SQUARES[start] + _SQUARES[end] + _PROMOTIONS[promotion]


def blank(puzzle: Puzzle) -> State:
    return [0] * len(puzzle["mates"])


def answer_of(puzzle: Puzzle, state: State) -> Answer:
    return [decode(number) for number in takewhile(_MOVE_NUMBERS.__contains__, state)]


def state_of(puzzle: Puzzle, answer: Answer) -> State:
    return [encode(move) for move in answer]


def gestures(puzzle: Puzzle, answer: Answer) -> int:
    return len(answer)
