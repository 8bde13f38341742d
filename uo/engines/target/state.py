"""The board's state: a number for each step made so far, and 0 for one that was taken back.

A step's number is `1 + first + 6 * second + 36 * sign`, where `first` and `second` are places on
the board. Its result takes the second place, and leaves the first empty.
"""

from uo.engines.interface import Answer, Puzzle, State
from uo.engines.target.rules import SIGNS, TILES, fault, result_of

_LARGEST_STEP = TILES * TILES * len(SIGNS)


def blank(puzzle: Puzzle) -> State:
    return []


def answer_of(puzzle: Puzzle, state: State) -> Answer:
    """Read the steps up to the first that no board would make."""
    tiles = dict(enumerate(puzzle["numbers"]))
    answer = []
    for number in state:
        if not 1 <= number <= _LARGEST_STEP:
            break
        rest, first = divmod(number - 1, TILES)
        index, second = divmod(rest, TILES)
        a, sign, b = tiles.pop(first, None), SIGNS[index], tiles.get(second)
        if a is None or b is None or fault(a, sign, b):
            break
        tiles[second] = result_of(a, sign, b)
        answer.append([a, sign, b])
    return answer


def gestures(puzzle: Puzzle, answer: Answer) -> int:
    """A step's result stays chosen, so each step after the first may take only two taps."""
    return 1 + 2 * len(answer)
