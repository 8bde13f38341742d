"""A lot: its cars, the lanes that they keep to, and where along them they stand."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

SIDE = 6
EXIT_ROW = 2
EMPTY = "."
LETTERS = ascii_uppercase

RED = 0
"""The red car's place among the cars."""

AT_EXIT = SIDE - 2

Position = tuple[int, ...]
"""For each car, how many cells of its lane lie before it."""


class Car(NamedTuple):
    letter: str
    length: int
    first: int
    """The first cell of its lane."""

    stride: int
    """From one cell of its lane to the next."""

    def cells(self, offset: int) -> range:
        start = self.first + offset * self.stride
        return range(start, start + self.length * self.stride, self.stride)

    def fits(self, offset: int) -> bool:
        return 0 <= offset <= SIDE - self.length


def read_lot(text: str) -> tuple[list[Car], Position]:
    """Read the cells, by rows, as cars in the order of their letters, and where they stand."""
    cars, position = [], []
    for letter in sorted(set(text) - {EMPTY}):
        cell = text.index(letter)
        row, column = divmod(cell, SIDE)
        is_across = text.startswith(letter, cell + 1)
        first, stride = (row * SIDE, 1) if is_across else (column, SIDE)
        cars.append(Car(letter, text.count(letter), first, stride))
        position.append(column if is_across else row)
    return cars, tuple(position)


def slides(cars: list[Car], position: Position) -> Iterator[tuple[int, int]]:
    """Yield each legal move, as a car's place among the cars and how far it goes."""
    taken = {cell for car, offset in zip(cars, position, strict=True) for cell in car.cells(offset)}
    for index, ((_, length, first, stride), offset) in enumerate(zip(cars, position, strict=True)):
        for nose, step in ((offset, -1), (offset + length - 1, 1)):
            along = nose + step
            while 0 <= along < SIDE and first + along * stride not in taken:
                yield index, along - nose
                along += step


def after(position: Position, index: int, cells: int) -> Position:
    return (*position[:index], position[index] + cells, *position[index + 1 :])


def is_solved(position: Position) -> bool:
    return position[RED] == AT_EXIT
