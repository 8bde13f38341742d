"""Solving by deduction, in three tiers."""

from uo.engines.bitboard import cells_in, mask_of
from uo.engines.deduction import BROKEN, PROGRESS, STALLED, Rule, Step, fails_within, grade, settle
from uo.engines.interface import Deduced, Puzzle
from uo.engines.yin_yang.deductions import (
    Deduction,
    border_arc,
    checkerboard,
    cut_cell,
    enclosed_cell,
    only_exit,
    out_of_reach,
    two_by_two,
)
from uo.engines.yin_yang.layout import COLOURS, EMPTY, layout_of, opposite
from uo.engines.yin_yang.patterns import border_pair, border_parity, two_by_three
from uo.engines.yin_yang.position import Position

WHAT_IF_ROUNDS = 4
EVERY_CELL = ~0


def round_of(*deductions: Deduction) -> Rule[Position]:
    """Draw every conclusion before placing any, so that no order of work can change the result."""

    def play(position: Position) -> Step:
        found = [(colour, deduce(position, colour)) for deduce in deductions for colour in COLOURS]
        return max([position.place(colour, cells) for colour, cells in found])

    return play


EASY = [round_of(deduce) for deduce in (two_by_two, checkerboard, enclosed_cell, only_exit)]
MEDIUM = [round_of(deduce) for deduce in (border_arc, out_of_reach, cut_cell)]
UP_TO_MEDIUM = EASY + MEDIUM
_WHAT_IF_DEDUCTIONS = (two_by_two, checkerboard, only_exit, border_arc, out_of_reach)
_PATTERNS = (two_by_three, border_pair, border_parity)
_WHAT_IF_ROUND = round_of(*_WHAT_IF_DEDUCTIONS)
_PATTERN_ROUND = round_of(*_WHAT_IF_DEDUCTIONS, cut_cell, *_PATTERNS)


def _fails(position: Position, cell: int, colour: int, play_round: Rule[Position]) -> bool:
    supposed = position.copy()
    supposed.place(colour, 1 << cell)
    return fails_within(supposed, play_round, WHAT_IF_ROUNDS)


def what_if(
    position: Position, among: int = EVERY_CELL, play_round: Rule[Position] = _WHAT_IF_ROUND
) -> Step:
    """A stone that soon leads to a broken rule must be the other colour."""
    step = STALLED
    for cell in cells_in(position.empty & among):
        for colour in COLOURS:
            if position.at(cell) == EMPTY and _fails(position, cell, colour, play_round):
                position.place(opposite(colour), 1 << cell)
                # What follows cheaply from this stone spares the rest of the sweep many trials.
                if not settle(position, UP_TO_MEDIUM):
                    return BROKEN
                step = PROGRESS
    return step


def pattern_what_if(position: Position) -> Step:
    """Follow the patterns too, for puzzles from elsewhere: those that we generate never need it."""
    # Nothing follows from a stone alone in open space.
    near_stones = position.bits.touching(position.bits.all ^ position.empty)
    return what_if(position, near_stones | mask_of(position.layout.border), _PATTERN_ROUND)


TIERS: dict[str, list[Rule[Position]]] = {
    "easy": EASY,
    "medium": MEDIUM,
    "hard": [round_of(*_PATTERNS), what_if, pattern_what_if],
}


def solve(puzzle: Puzzle) -> Deduced:
    layout = layout_of(puzzle["w"], puzzle["h"])
    position = Position.of(layout, puzzle["givens"])
    tier = grade(position, TIERS)
    if tier is None:
        return Deduced()
    return Deduced(tier, [position.at(cell) for cell in range(layout.grid.size)])
