"""Checks on JSON from outside, made before any rule reads it."""

from typing import Any, TypeGuard

from uo.engines.interface import MalformedPuzzle, Puzzle

LARGEST_SIDE = 40

BAD_SHAPE = "shape"
"""The rule that an answer breaks when it is not even of the right form."""


def is_whole(value: object, low: int, high: int) -> TypeGuard[int]:
    """Tell a whole number from `low` to `high` from anything else, `true` and `1.0` included."""
    return type(value) is int and low <= value <= high


def are_whole(values: object, length: int, low: int, high: int) -> TypeGuard[list[int]]:
    return (
        isinstance(values, list)
        and len(values) == length
        and all(is_whole(value, low, high) for value in values)
    )


def require(condition: Any, expected: str) -> None:
    if not condition:
        raise MalformedPuzzle(expected)


def require_size(puzzle: Puzzle) -> tuple[int, int]:
    """Return the width and the height."""
    for side in ("w", "h"):
        fits = is_whole(puzzle.get(side), 1, LARGEST_SIDE)
        require(fits, f"{side} must be a whole number from 1 to {LARGEST_SIDE}")
    return puzzle["w"], puzzle["h"]


def require_cells(puzzle: Puzzle, key: str, low: int, high: int) -> list[int]:
    """Return the clue `key`, which holds a number for each cell."""
    width, height = require_size(puzzle)
    fits = are_whole(puzzle.get(key), width * height, low, high)
    require(fits, f"{key} must be {width * height} whole numbers from {low} to {high}")
    return list(puzzle[key])
