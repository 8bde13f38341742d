"""Symmetry.

If the numbers are their own mirror image, then the mirror image of an answer is an answer too, so
a puzzle with one answer has a symmetric picture.
"""

from uo.engines.griddles.position import Change, Line, Position, forced
from uo.engines.griddles.state import CROSSED, FILLED, UNKNOWN

MOST_BRANCHES = 10_000


def mirrored_lines(position: Position) -> list[Line]:
    """List the lines that must read the same from both ends: the rows, the columns, all or none."""
    mirrored = []
    for rows in (True, False):
        along = [line for line in position.lines if line.is_row == rows]
        across = [line.runs for line in position.lines if line.is_row != rows]
        if across == across[::-1] and all(line.runs == line.runs[::-1] for line in along):
            mirrored += along
    return mirrored if mirrored and _has_one_answer(position) else []


def _has_one_answer(position: Position) -> bool:
    """A person takes this on trust. Here a capped search makes sure, and is used for no more."""
    waiting = [position.copy()]
    answers = 0
    for _ in range(MOST_BRANCHES):
        if not waiting or answers > 1:
            return answers == 1
        branch = waiting.pop()
        if branch.sweep() is None:
            continue
        if branch.is_decided():
            answers += 1
            continue
        cell = branch.state.index(UNKNOWN)
        other = branch.copy()
        branch.mark([(cell, FILLED)])
        other.mark([(cell, CROSSED)])
        waiting += [other, branch]
    return False


def by_symmetry(position: Position, line: Line) -> list[Change]:
    """A mirrored line has its middle run, or a gap, at its centre, and half the rest each side."""
    runs, cells, _ = line
    half, has_middle_run = divmod(len(runs), 2)
    # The centre reaches from the cross at `side` to its mirror image.
    side = (len(cells) - (runs[half] if has_middle_run else 0) - 1) // 2
    changes = [
        (cell, FILLED if depth > side else CROSSED)
        for place, cell in enumerate(cells)
        if (depth := min(place, len(cells) - 1 - place)) >= side and position.state[cell] == UNKNOWN
    ]
    for from_end in (cells, cells[::-1]):
        part = from_end[: max(side, 0)]
        changes += forced(runs[:half], part, bytes(position.state[cell] for cell in part)) or []
    return changes
