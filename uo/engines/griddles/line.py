"""All that can be known about one row or column. Bit `i` of a mask stands for its cell `i`."""

from collections.abc import Sequence
from typing import NamedTuple


class Reading(NamedTuple):
    """What every way of laying out a line's runs has in common."""

    filled: int
    crossed: int


def read_line(runs: Sequence[int], length: int, filled: int, crossed: int) -> Reading | None:
    """Return None if the runs cannot be laid out over the marks.

    Each run takes the empty cell after it along, so the line is given one more at its end. A pass
    from the front finds where each run could start, given those before it; a pass from the back
    keeps the starts that also leave a way for those after it.
    """
    cells = (1 << length) - 1
    may_fill = cells & ~crossed
    may_skip = (cells << 1 | 1) & ~filled
    finish = 1 << (length + 1)

    reached = [_skip_forward(1, may_skip)]
    starts = []
    for run in runs:
        starts.append(reached[-1] & _room_for(run, may_fill) & (may_skip >> run))
        reached.append(_skip_forward(starts[-1] << (run + 1), may_skip))
    if not reached[-1] & finish:
        return None

    finishing = _skip_back(finish, may_skip)
    can_fill = 0
    can_skip = reached[-1] & (finishing >> 1)
    for index, run in reversed(list(enumerate(runs))):
        starts[index] &= finishing >> (run + 1)
        finishing = _skip_back(starts[index], may_skip)
        can_fill |= _covered_by(run, starts[index])
        can_skip |= (starts[index] << run) | (reached[index] & (finishing >> 1))
    return Reading(cells & ~(can_skip & may_skip), cells & ~can_fill)


def _skip_forward(places: int, may_skip: int) -> int:
    while further := ((places & may_skip) << 1) & ~places:
        places |= further
    return places


def _skip_back(places: int, may_skip: int) -> int:
    while further := (places >> 1) & may_skip & ~places:
        places |= further
    return places


def _room_for(run: int, may_fill: int) -> int:
    starts = may_fill
    for offset in range(1, run):
        starts &= may_fill >> offset
    return starts


def _covered_by(run: int, starts: int) -> int:
    cells = starts
    for offset in range(1, run):
        cells |= starts << offset
    return cells
