"""Line logic: read every row, then every column, until a sweep adds nothing."""

from typing import NamedTuple

from uo.engines.grid import grid_of
from uo.engines.griddles.line import read_line
from uo.engines.griddles.state import CROSSED, FILLED, UNKNOWN, answer_of, blank
from uo.engines.interface import Deduced, Puzzle, State

EASY_EFFORT = 10
MEDIUM_EFFORT = 15


class Swept(NamedTuple):
    state: State
    sweeps: int


def sweep(puzzle: Puzzle) -> Swept | None:
    """Go as far as line logic goes. Return None on a contradiction."""
    grid = grid_of(puzzle["w"], puzzle["h"])
    lines = list(zip(puzzle["rows"] + puzzle["cols"], grid.rows + grid.columns, strict=True))
    state = blank(puzzle)
    stale = [True] * len(lines)
    sweeps = 0
    while any(stale):
        unknown = state.count(UNKNOWN)
        for index, (runs, cells) in enumerate(lines):
            if not stale[index]:
                continue
            decided = _decide(runs, cells, state)
            if decided is None:
                return None
            for cell in decided:
                stale[cell // grid.width] = stale[grid.height + cell % grid.width] = True
            stale[index] = False
        sweeps += state.count(UNKNOWN) < unknown
    return Swept(state, sweeps)


def _decide(runs: list[int], cells: list[int], state: State) -> list[int] | None:
    """Mark what one line forces, and list those cells."""
    marks = [0, 0, 0]
    for place, cell in enumerate(cells):
        marks[state[cell]] |= 1 << place
    reading = read_line(runs, len(cells), marks[FILLED], marks[CROSSED])
    if reading is None:
        return None
    news = (reading.filled | reading.crossed) & marks[UNKNOWN]
    decided = []
    for place, cell in enumerate(cells):
        if news >> place & 1:
            state[cell] = FILLED if reading.filled >> place & 1 else CROSSED
            decided.append(cell)
    return decided


def tier_of(puzzle: Puzzle, sweeps: int) -> str:
    """Longer lines make a puzzle harder, and so does going over them more often."""
    effort = max(puzzle["w"], puzzle["h"], sweeps)
    if effort <= EASY_EFFORT:
        return "easy"
    return "medium" if effort <= MEDIUM_EFFORT else "hard"


def solve(puzzle: Puzzle) -> Deduced:
    swept = sweep(puzzle)
    if swept is None or UNKNOWN in swept.state:
        return Deduced()
    return Deduced(tier_of(puzzle, swept.sweeps), answer_of(puzzle, swept.state))
