"""What solvers do when no single line gives more: edge logic, two-way logic and the what-if."""

from typing import NamedTuple

from uo.engines.deduction import BROKEN
from uo.engines.griddles.position import Change, Line, Position
from uo.engines.griddles.state import CROSSED, FILLED, UNKNOWN


class Foresight(NamedTuple):
    """How a supposition is followed up: by turns of the rows and of the columns."""

    rows_first: bool
    turns: int


EDGE_TURNS = 3
"""Along the edge, inwards along the lines that cross it, and along those that lie beside it."""

GLANCE = Foresight(rows_first=True, turns=4)
LONG_LOOK = Foresight(rows_first=True, turns=16)


def follow(position: Position, supposition: Change, foresight: Foresight) -> Position | None:
    """Find where a supposed mark leads, or None if it breaks a line."""
    supposed = position.copy()
    supposed.mark([supposition])
    for turn in range(foresight.turns):
        if supposed.take_turn(rows=foresight.rows_first == (turn % 2 == 0)) == BROKEN:
            return None
        if not supposed.stale:
            break
    return supposed


def edges(position: Position) -> list[Line]:
    """Find the outermost unfinished line on each side."""
    unfinished = [line for line in position.lines if UNKNOWN in position.marks_in(line.cells)]
    rows = [line for line in unfinished if line.is_row]
    columns = [line for line in unfinished if not line.is_row]
    return rows[:1] + rows[1:][-1:] + columns[:1] + columns[1:][-1:]


def edge_logic(position: Position, edge: Line, cell: int) -> list[Change]:
    """A cell on the edge is empty if filling it does not suit the lines just inside.

    A run on the edge starts a run in each line that crosses it, so those are soon decided.
    """
    inwards = Foresight(edge.is_row, EDGE_TURNS)
    return [] if follow(position, (cell, FILLED), inwards) else [(cell, CROSSED)]


def both_ways(position: Position, cell: int, foresight: Foresight) -> list[Change]:
    """Follow a cell both ways.

    If one way fails the other holds, and that is a what-if. If neither does, whatever they agree
    on holds, and that is two-way logic.
    """
    filled = follow(position, (cell, FILLED), foresight)
    if not filled:
        return [(cell, CROSSED)]
    crossed = follow(position, (cell, CROSSED), foresight)
    if not crossed:
        return [(cell, FILLED)]
    return [(other, mark) for other, mark in filled.added if crossed.state[other] == mark]
