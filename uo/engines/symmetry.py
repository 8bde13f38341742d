"""Rotations and mirror images of a board, which give one puzzle several looks."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any, NamedTuple


class Symmetry(NamedTuple):
    """Mirror a board left to right, then top to bottom, and then swap its rows and columns."""

    mirrors: bool = False
    upends: bool = False
    transposes: bool = False

    def point(self, x: int, y: int, last_x: int, last_y: int) -> tuple[int, int]:
        """Move a point of a board that runs from (0, 0) to (`last_x`, `last_y`)."""
        x = last_x - x if self.mirrors else x
        y = last_y - y if self.upends else y
        return (y, x) if self.transposes else (x, y)

    def size(self, width: int, height: int) -> dict[str, int]:
        return {"w": height, "h": width} if self.transposes else {"w": width, "h": height}

    def cells(self, values: Sequence[int], width: int, height: int) -> list[int]:
        """Move a value a cell, given and returned in reading order."""

        def row_and_column(cell: int) -> tuple[int, int]:
            x, y = self.point(cell % width, cell // width, width - 1, height - 1)
            return y, x

        return [values[cell] for cell in sorted(range(len(values)), key=row_and_column)]


UPRIGHT = Symmetry()
LEFT_AND_RIGHT = (UPRIGHT, Symmetry(mirrors=True))
UNTRANSPOSED = tuple(Symmetry(*each) for each in product((False, True), repeat=2))
ALL_EIGHT = tuple(Symmetry(*each) for each in product((False, True), repeat=3))

Turn = Callable[[dict[str, Any], Symmetry], dict[str, Any]]


def turn_givens(puzzle: dict[str, Any], symmetry: Symmetry) -> dict[str, Any]:
    """Turn a puzzle whose clues are `givens`, one a cell."""
    size = puzzle["w"], puzzle["h"]
    return puzzle | symmetry.size(*size) | {"givens": symmetry.cells(puzzle["givens"], *size)}


def turn_regions(puzzle: dict[str, Any], symmetry: Symmetry) -> dict[str, Any]:
    """Turn a puzzle's `regions`. They are numbered afresh, so as not to tell how it was turned."""
    size = puzzle["w"], puzzle["h"]
    moved = symmetry.cells(puzzle["regions"], *size)
    numbers = {region: number for number, region in enumerate(dict.fromkeys(moved))}
    return puzzle | symmetry.size(*size) | {"regions": [numbers[region] for region in moved]}


def in_reading_order(clues: list[list[int]]) -> list[list[int]]:
    """Sort clues that each begin with their x and y."""
    return sorted(clues, key=lambda clue: (clue[1], clue[0]))
