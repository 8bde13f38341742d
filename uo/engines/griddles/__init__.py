"""Griddles: numbers give each line's runs of filled cells, and the cells make a picture."""

from uo.engines.griddles.rules import check, validate
from uo.engines.griddles.solver import solve
from uo.engines.griddles.state import answer_of, blank, gestures, state_of
from uo.engines.interface import Engine, Slot
from uo.engines.library import library_of

ENGINE = Engine(
    slots=(Slot(10, "easy"), Slot(15, "medium"), Slot(20, "hard")),
    versions={1: library_of("griddles").make},
    validate=validate,
    check=check,
    solve=solve,
    blank=blank,
    answer_of=answer_of,
    state_of=state_of,
    gestures=gestures,
)
