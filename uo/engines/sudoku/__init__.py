"""Sudoku: put each digit once in every row, column and box."""

from uo.engines.digits import answer_of, blank, state_of
from uo.engines.interface import Engine, seeded
from uo.engines.sudoku.generator import SLOTS, generate
from uo.engines.sudoku.rules import check, validate
from uo.engines.sudoku.solver import solve
from uo.engines.symmetry import UNTRANSPOSED, turn_givens

ENGINE = Engine(
    slots=SLOTS,
    versions=seeded("sudoku", {1: generate}),
    validate=validate,
    check=check,
    solve=solve,
    blank=blank,
    answer_of=answer_of,
    state_of=state_of,
    # No gesture writes in more than one cell.
    gestures=lambda puzzle, _answer: puzzle["givens"].count(0),
    # A 6×6 board's boxes are wider than they are tall.
    symmetries=UNTRANSPOSED,
    turn=turn_givens,
)
