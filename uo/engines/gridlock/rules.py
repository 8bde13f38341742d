"""Which moves are legal, and whether a list of them frees the red car."""

import re

from uo.engines.gridlock.lot import (
    EXIT_ROW,
    RED,
    SIDE,
    Car,
    after,
    is_solved,
    read_lot,
    slides,
)
from uo.engines.interface import Answer, Puzzle
from uo.engines.shapes import BAD_SHAPE, is_whole, require

LARGEST_PAR = 99

_CELLS = re.compile(f"[A-Z.]{{{SIDE * SIDE}}}")
_RED_CAR = Car("A", 2, EXIT_ROW * SIDE, 1)


def validate(puzzle: Puzzle) -> None:
    lot = puzzle.get("lot", "")
    require(
        isinstance(lot, str) and _CELLS.fullmatch(lot),
        f"lot must be {SIDE * SIDE} capital letters and dots",
    )
    cars, position = read_lot(lot)
    for car, offset in zip(cars, position, strict=True):
        is_car = car.length in (2, 3) and car.fits(offset)
        require(
            is_car and all(lot[cell] == car.letter for cell in car.cells(offset)),
            f"{car.letter} must be two or three cells in a line",
        )
    require(cars and cars[RED] == _RED_CAR, "A must be two cells along the third row")
    require(
        is_whole(puzzle.get("par", 0), 0, LARGEST_PAR),
        f"par must be a whole number from 0 to {LARGEST_PAR}",
    )


def check(puzzle: Puzzle, answer: Answer) -> str | None:
    """Replay the moves, and name the first illegal one by its number, counting from 1."""
    cars, position = read_lot(puzzle["lot"])
    letters = [car.letter for car in cars]
    for number, move in enumerate(answer, 1):
        if not _is_move(move):
            return f"move {number}: {BAD_SHAPE}"
        letter, cells = move
        if letter not in letters:
            return f"move {number}: no-such-car"
        index = letters.index(letter)
        if not cars[index].fits(position[index] + cells):
            return f"move {number}: off-the-lot"
        if (index, cells) not in slides(cars, position):
            return f"move {number}: blocked"
        position = after(position, index, cells)
    return None if is_solved(position) else "unfinished"


def _is_move(move: object) -> bool:
    match move:
        case [str(), cells]:
            return is_whole(cells, 1 - SIDE, SIDE - 1) and cells != 0
        case _:
            return False
