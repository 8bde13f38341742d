"""Which steps are legal, and whether a list of them reaches the target."""

import operator
from typing import Any

from uo.engines.interface import Answer, Puzzle
from uo.engines.shapes import BAD_SHAPE, are_whole, is_whole, require

TILES = 6
LARGEST_NUMBER = 100
LARGEST_TARGET = 999
LARGEST_RESULT = LARGEST_NUMBER**TILES
"""No step can give more, and JavaScript is exact well beyond it."""

_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}
SIGNS = tuple(_OPERATIONS)


def validate(puzzle: Puzzle) -> None:
    fits = are_whole(puzzle.get("numbers"), TILES, 1, LARGEST_NUMBER)
    require(fits, f"numbers must be {TILES} whole numbers from 1 to {LARGEST_NUMBER}")
    fits = is_whole(puzzle.get("target"), 1, LARGEST_TARGET)
    require(fits, f"target must be a whole number from 1 to {LARGEST_TARGET}")


def fault(a: int, sign: str, b: int) -> str | None:
    """Name the rule that a step's result would break."""
    if sign == "-" and a <= b:
        return "not-positive"
    if sign == "/" and a % b:
        return "not-whole"
    return None


def result_of(a: int, sign: str, b: int) -> int:
    """Work out a step that has no fault."""
    result: int = _OPERATIONS[sign](a, b)
    return result


def check(puzzle: Puzzle, answer: Answer) -> str | None:
    """Replay the steps, and name the first illegal one by its number, counting from 1."""
    unused = list(puzzle["numbers"])
    for number, step in enumerate(answer, 1):
        if broken := _take(unused, step):
            return f"step {number}: {broken}"
    return None if answer and unused[-1] == puzzle["target"] else "off-target"


def _take(unused: list[int], step: Any) -> str | None:
    """Swap a step's two numbers for its result, which goes last, or name the rule it breaks."""
    match step:
        case [a, sign, b] if sign in SIGNS and are_whole([a, b], 2, 1, LARGEST_RESULT):
            for number in (a, b):
                if number not in unused:
                    return "no-such-number"
                unused.remove(number)
            if broken := fault(a, sign, b):
                return broken
            unused.append(result_of(a, sign, b))
            return None
        case _:
            return BAD_SHAPE
