"""Griddles by deduction: line logic, and looking ahead where that stalls."""

from collections.abc import Iterable
from typing import NamedTuple

from uo.engines.deduction import BROKEN, PROGRESS, STALLED, Rule, Step, settle
from uo.engines.griddles.lookahead import GLANCE, LONG_LOOK, Foresight, both_ways, edge_logic, edges
from uo.engines.griddles.mirror import by_symmetry, mirrored_lines
from uo.engines.griddles.position import Change, Position, lines_of
from uo.engines.griddles.state import UNKNOWN, answer_of
from uo.engines.interface import Deduced, Puzzle, State

EASY_EFFORT = 10
MEDIUM_EFFORT = 15


class Swept(NamedTuple):
    state: State
    sweeps: int


def sweep(puzzle: Puzzle) -> Swept | None:
    """Go as far as line logic alone goes. Return None on a contradiction."""
    position = Position(lines_of(puzzle))
    sweeps = position.sweep()
    return None if sweeps is None else Swept(list(position.state), sweeps)


def _act_on(position: Position, findings: Iterable[list[Change]]) -> Step:
    """Line logic follows each finding, before the next one is looked for."""
    step = STALLED
    for changes in filter(None, findings):
        position.mark(changes)
        if position.sweep() is None:
            return BROKEN
        step = PROGRESS
    return step


def _along_edges(position: Position) -> Step:
    findings = (
        edge_logic(position, edge, cell)
        for edge in edges(position)
        for cell in edge.cells
        if position.state[cell] == UNKNOWN
    )
    return _act_on(position, findings)


def _every_cell(foresight: Foresight) -> Rule[Position]:
    def rule(position: Position) -> Step:
        cells = (cell for cell, mark in enumerate(position.state) if mark == UNKNOWN)
        return _act_on(position, (both_ways(position, cell, foresight) for cell in cells))

    return rule


def _symmetry(position: Position) -> Step:
    lines = [] if position.is_decided() else mirrored_lines(position)
    return _act_on(position, (by_symmetry(position, line) for line in lines))


LOOKING_AHEAD = [_along_edges, _every_cell(GLANCE), _every_cell(LONG_LOOK), _symmetry]


def tier_of(puzzle: Puzzle, sweeps: int) -> str:
    """Longer lines make a puzzle harder, and so does going over them more often."""
    effort = max(puzzle["w"], puzzle["h"], sweeps)
    if effort <= EASY_EFFORT:
        return "easy"
    return "medium" if effort <= MEDIUM_EFFORT else "hard"


def solve(puzzle: Puzzle) -> Deduced:
    position = Position(lines_of(puzzle))
    sweeps = position.sweep()
    if sweeps is None:
        return Deduced()
    tier = tier_of(puzzle, sweeps) if position.is_decided() else "hard"
    if not (settle(position, LOOKING_AHEAD) and position.is_decided()):
        return Deduced()
    return Deduced(tier, answer_of(puzzle, list(position.state)))
