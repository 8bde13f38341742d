"""Fillomino by deduction.

Each deduction reads a position and lists its findings, and every finding writes a number, so the
numbers on the board are all that there is to remember.
"""

from collections.abc import Callable, Mapping
from itertools import count, islice
from typing import NamedTuple

from uo.engines.bitboard import bitboard_of, cells_in, lowest_bit, mask_of
from uo.engines.deduction import (
    BROKEN,
    PROGRESS,
    STALLED,
    Rule,
    Step,
    fails_within,
    grade,
    rules_up_to,
    settle,
)
from uo.engines.fillomino.areas import must_join
from uo.engines.fillomino.cases import Split, agreed_by, by_exit, by_number, by_shape
from uo.engines.fillomino.position import DEAD_END, Finding, Patch, Position
from uo.engines.fillomino.shapes import every_shape
from uo.engines.interface import Deduced, Puzzle

Deduction = Callable[[Position], list[Finding]]


class Foresight(NamedTuple):
    """How a what-if is followed up."""

    deduce: Deduction
    rounds: int


def only_exit(position: Position) -> list[Finding]:
    """An unfinished patch that can grow into only one cell takes it."""
    return [
        (patch.number, exits)
        for patch in position.open_patches
        if (exits := position.exits(patch)).bit_count() < 2
    ]


def enclosed_cell(position: Position) -> list[Finding]:
    """A cell with numbers on every side is a 1 or joins a neighbour, and only one may fit."""
    enclosed = position.empty & ~position.board.neighbours(position.empty)
    if not enclosed:
        return []
    fitting = {1: position.fitting(1)}
    for patch in position.open_patches:
        if patch.beside & enclosed:
            fitting[patch.number] = fitting.get(patch.number, 0) | position.exits(patch)
    return _cells_with_one_number(enclosed, fitting)


def needed_cell(position: Position) -> list[Finding]:
    """A patch takes every cell without which it would have too little room."""
    findings = []
    taken, barred = ~position.empty, position.barred
    for patch in position.open_patches:
        # While the cells that gave it room to spare are all still free, it needs none of them.
        leeway = position.leeway.get(patch.cells)
        if leeway and not leeway & (taken | barred[patch.number]):
            continue
        needed = _needed_by(position, patch)
        if needed is None:
            return [DEAD_END]
        if needed:
            findings.append((patch.number, needed))
    return findings


def _needed_by(position: Position, patch: Patch) -> int | None:
    """Find the cells that a patch needs, or None if it has too little room even with them all.

    A needed cell lies in every room that is big enough, so each one found clears some suspects.
    """
    number, cells, beside = patch
    allowing = position.allowing(number)
    start = cells | (beside & allowing)
    leeway = position.room(start, number, allowing)
    if not leeway:
        return None
    needed = 0
    suspects = leeway & position.empty
    while suspects:
        suspect = lowest_bit(suspects)
        if other_room := position.room(start & ~suspect, number, allowing ^ suspect):
            suspects &= other_room
            leeway |= other_room
        else:
            suspects ^= suspect
            needed |= suspect
    if not needed:
        position.leeway[cells] = leeway & position.empty
    return needed


def last_number(position: Position) -> list[Finding]:
    """A cell where only one number both fits and has room takes that number."""
    roomy = {}
    doubtful = position.empty
    seen = 0
    for number in count(1):
        roomy[number] = cells = position.with_room(number, doubtful)
        doubtful &= ~(seen & cells)
        seen |= cells
        if not doubtful or (not cells and position.is_above_all(number)):
            break
    return _cells_with_one_number(doubtful, roomy)


def _cells_with_one_number(cells: int, candidates: Mapping[int, int]) -> list[Finding]:
    """Decide those of `cells` that are listed under just one number."""
    once = twice = 0
    for listed in candidates.values():
        twice |= once & listed
        once |= listed
    if cells & ~once:
        return [DEAD_END]
    decided = cells & ~twice
    return [(number, listed & decided) for number, listed in candidates.items() if listed & decided]


def what_if_exit(position: Position, foresight: Foresight) -> list[Finding]:
    """A patch takes an exit when each of its other exits leads to a dead end."""
    findings = []
    for patch in position.open_patches:
        exits = cells_in(position.exits(patch))
        surviving = (cell for cell in exits if _survives(position, cell, patch.number, foresight))
        left = list(islice(surviving, 2))
        if len(left) < 2:
            findings.append((patch.number, mask_of(left)))
    return findings


def what_if_number(position: Position, foresight: Foresight) -> list[Finding]:
    """A cell takes a number when each of its other numbers leads to a dead end.

    Only cells beside a number are tried: out in the open it is slow, and seldom finds anything.
    """
    findings = []
    board = position.board
    for cell in cells_in(position.empty & board.neighbours(board.all ^ position.empty)):
        numbers = position.candidates(cell)
        surviving = (number for number in numbers if _survives(position, cell, number, foresight))
        left = list(islice(surviving, 2))
        if len(left) < 2:
            findings.append((left[0], 1 << cell) if left else DEAD_END)
    return findings


def _survives(position: Position, cell: int, number: int, foresight: Foresight) -> bool:
    supposed = position.copy()
    supposed.place(number, 1 << cell)
    return not fails_within(supposed, _applying(foresight.deduce), foresight.rounds)


def _applying(deduce: Deduction) -> Rule[Position]:
    return lambda position: position.apply(deduce(position))


def _direct(position: Position) -> list[Finding]:
    return only_exit(position) + enclosed_cell(position)


def _counting(position: Position) -> list[Finding]:
    return needed_cell(position) + last_number(position)


def _fitting(position: Position) -> list[Finding]:
    return _counting(position) or must_join(position) or every_shape(position)


GLANCE = Foresight(needed_cell, rounds=2)
LONG_LOOK = Foresight(_counting, rounds=8)
CLOSE_LOOK = Foresight(_fitting, rounds=16)

MOST_EMPTY_FOR_CLOSE_LOOK = 200
"""Its cost grows with the square of the empty cells, and a board with many answers keeps many."""

TIERS = {
    "easy": [_applying(_direct)],
    "medium": [_applying(needed_cell), _applying(last_number)],
    "hard": [_applying(lambda position: what_if_exit(position, GLANCE))],
}
"""The rules that each tier adds, for the puzzles that we make."""


def _splitting(split: Split, foresight: Foresight) -> Rule[Position]:
    """Go over the board once, with the medium tier's rules after each finding."""

    def rule(position: Position) -> Step:
        step = STALLED
        if foresight is CLOSE_LOOK and position.empty.bit_count() > MOST_EMPTY_FOR_CLOSE_LOOK:
            return step
        for cell in cells_in(position.board.all):
            cases = split(position, cell)
            if findings := agreed_by(
                position, cases, _applying(foresight.deduce), foresight.rounds
            ):
                if position.apply(findings) == BROKEN or not settle(position, _UP_TO_MEDIUM):
                    return BROKEN
                step = PROGRESS
        return step

    return rule


_UP_TO_MEDIUM = rules_up_to(TIERS, "medium")

# Other people's puzzles often ask for more than a glance.
_BEYOND_A_GLANCE = [
    _applying(every_shape),
    _applying(must_join),
    _applying(lambda position: what_if_exit(position, LONG_LOOK)),
    _applying(lambda position: what_if_number(position, LONG_LOOK)),
    *(
        _splitting(split, foresight)
        for foresight in (LONG_LOOK, CLOSE_LOOK)
        for split in (by_exit, by_number, by_shape)
    ),
]


def solve(puzzle: Puzzle) -> Deduced:
    position = Position(bitboard_of(puzzle["w"], puzzle["h"]))
    tiers = TIERS | {"hard": TIERS["hard"] + _BEYOND_A_GLANCE}
    tier = grade(position, tiers) if position.fill(puzzle["givens"]) else None
    return Deduced(tier, position.numbers()) if tier else Deduced()
