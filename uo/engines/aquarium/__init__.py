"""Aquarium: fill tanks with water, so that each row and column has its number of wet cells."""

from uo.engines.aquarium.generator import SLOTS, generate
from uo.engines.aquarium.rules import check, turn, validate
from uo.engines.aquarium.solver import solve
from uo.engines.aquarium.state import answer_of, blank, gestures, state_of
from uo.engines.interface import Engine, seeded
from uo.engines.symmetry import LEFT_AND_RIGHT

ENGINE = Engine(
    slots=SLOTS,
    versions=seeded("aquarium", {1: generate}),
    validate=validate,
    check=check,
    solve=solve,
    blank=blank,
    answer_of=answer_of,
    state_of=state_of,
    gestures=gestures,
    symmetries=LEFT_AND_RIGHT,  # water falls
    turn=turn,
)
