"""The marks known so far, and line logic: what they force in one row or column."""

from typing import NamedTuple

from uo.engines.bitboard import cells_in
from uo.engines.deduction import BROKEN, PROGRESS, STALLED, Step
from uo.engines.griddles.line import read_line
from uo.engines.griddles.state import CROSSED, FILLED, UNKNOWN
from uo.engines.interface import Puzzle

Change = tuple[int, int]
"""A cell and its mark."""


class Line(NamedTuple):
    runs: list[int]
    cells: range
    is_row: bool


def lines_of(puzzle: Puzzle) -> list[Line]:
    """List the rows, and then the columns."""
    width, size = puzzle["w"], puzzle["w"] * puzzle["h"]
    rows = [
        Line(runs, range(y * width, (y + 1) * width), is_row=True)
        for y, runs in enumerate(puzzle["rows"])
    ]
    columns = [
        Line(runs, range(x, size, width), is_row=False) for x, runs in enumerate(puzzle["cols"])
    ]
    return rows + columns


class Position:
    __slots__ = ("added", "lines", "remembered", "stale", "state")

    def __init__(self, lines: list[Line], original: "Position | None" = None) -> None:
        """Copy `original`. Without one, every cell is unknown."""
        self.lines = lines
        self.state: bytearray = original.state[:] if original else bytearray(lines[-1].cells.stop)
        self.added: list[Change] = []
        """The marks made since this position was set up or copied."""
        self.stale: set[int] = set(original.stale if original else range(len(lines)))
        """The lines that have changed since they were last read."""
        self.remembered: dict[tuple[int, bytes], list[Change] | None] = (
            original.remembered if original else {}
        )
        """What-ifs meet the same marks again and again."""

    def copy(self) -> "Position":
        return Position(self.lines, self)

    def is_decided(self) -> bool:
        return UNKNOWN not in self.state

    def mark(self, changes: list[Change]) -> None:
        width = len(self.lines[0].cells)
        height = len(self.lines) - width
        self.added += changes
        for cell, mark in changes:
            self.state[cell] = mark
            self.stale.add(cell // width)
            self.stale.add(height + cell % width)

    def marks_in(self, cells: range) -> bytes:
        return bytes(self.state[cells.start : cells.stop : cells.step])

    def forced_in(self, index: int) -> list[Change] | None:
        """Return None if the line's runs no longer fit."""
        runs, cells, _ = self.lines[index]
        key = (index, self.marks_in(cells))
        if key not in self.remembered:
            self.remembered[key] = forced(runs, cells, key[1])
        return self.remembered[key]

    def take_turn(self, *, rows: bool) -> Step:
        """One turn of line logic: mark what every row forces, or else every column."""
        step = STALLED
        for index in sorted(self.stale):
            if self.lines[index].is_row != rows:
                continue
            changes = self.forced_in(index)
            if changes is None:
                return BROKEN
            if changes:
                self.mark(changes)
                step = PROGRESS
            self.stale.remove(index)
        return step

    def sweep(self) -> int | None:
        """Take turns until nothing more follows.

        Count the sweeps over the rows and the columns that added something, or return None on a
        contradiction.
        """
        sweeps = 0
        while (step := max(self.take_turn(rows=True), self.take_turn(rows=False))) == PROGRESS:
            sweeps += 1
        return None if step == BROKEN else sweeps


def forced(runs: list[int], cells: range, marks: bytes) -> list[Change] | None:
    """List the marks that runs add to some cells, or return None if they do not fit."""
    masks = [0, 0, 0]
    for place, mark in enumerate(marks):
        masks[mark] |= 1 << place
    reading = read_line(runs, len(cells), masks[FILLED], masks[CROSSED])
    if reading is None:
        return None
    news = (reading.filled | reading.crossed) & masks[UNKNOWN]
    return [
        (cells[place], FILLED if reading.filled >> place & 1 else CROSSED)
        for place in cells_in(news)
    ]
