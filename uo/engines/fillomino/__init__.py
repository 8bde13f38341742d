"""Fillomino: cut the grid into patches, each filled with the number that is its size."""

from uo.engines.fillomino.generator import SLOTS, generate
from uo.engines.fillomino.rules import check, validate
from uo.engines.fillomino.solver import solve
from uo.engines.fillomino.state import answer_of, blank, gestures, state_of
from uo.engines.interface import Engine, seeded
from uo.engines.symmetry import ALL_EIGHT, turn_givens

ENGINE = Engine(
    slots=SLOTS,
    versions=seeded("fillomino", {1: generate}),
    validate=validate,
    check=check,
    solve=solve,
    blank=blank,
    answer_of=answer_of,
    state_of=state_of,
    gestures=gestures,
    symmetries=ALL_EIGHT,
    turn=turn_givens,
)
