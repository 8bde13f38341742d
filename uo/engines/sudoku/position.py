"""What is known of an answer: the digits placed, and the candidates left in the other cells."""

from collections.abc import Iterable, Sequence

from uo.engines.sudoku.layout import Layout

Candidate = tuple[int, int]
"""A cell, and a digit that it may hold."""


class Position:
    def __init__(self, layout: Layout, digits: Sequence[int]) -> None:
        self.layout = layout
        self.digits = list(digits)
        lacking = [
            set(layout.digits).difference(digits[cell] for cell in house) for house in layout.houses
        ]
        self.candidates = [
            set() if digit else lacking[row] & lacking[column] & lacking[box]
            for digit, (row, column, box) in zip(digits, layout.houses_of, strict=True)
        ]
        self._places: list[dict[int, list[int]]] | None = None

    def is_decided(self) -> bool:
        return 0 not in self.digits

    def place(self, cell: int, digit: int) -> None:
        self.digits[cell] = digit
        self.candidates[cell].clear()
        for peer in self.layout.peers[cell]:
            self.candidates[peer].discard(digit)
        self._places = None

    def remove(self, cell: int, digit: int) -> None:
        self.candidates[cell].discard(digit)
        self._places = None

    @property
    def places(self) -> list[dict[int, list[int]]]:
        """For each house and each digit that it lacks, the cells where that digit may go."""
        if self._places is None:
            self._places = [{} for _ in self.layout.houses]
            for places, house in zip(self._places, self.layout.houses, strict=True):
                for cell in house:
                    for digit in self.candidates[cell]:
                        places.setdefault(digit, []).append(cell)
        return self._places

    def among(self, cells: Iterable[int], digits: set[int]) -> list[Candidate]:
        """List the candidates that these cells have among these digits."""
        return [(cell, digit) for cell in cells for digit in self.candidates[cell] & digits]
