"""Aquarium: fill tanks with water, so that each row and column has its number of wet cells."""

from uo.engines.aquarium.generator import generate
from uo.engines.aquarium.rules import check, validate
from uo.engines.aquarium.solver import solve
from uo.engines.aquarium.state import answer_of, blank, gestures, state_of
from uo.engines.interface import Engine, Slot, seeded

ENGINE = Engine(
    slots=(
        Slot(6, "easy"),
        Slot(8, "easy"),
        Slot(8, "medium"),
        Slot(8, "hard"),
        Slot(10, "easy"),
        Slot(10, "medium"),
        Slot(10, "hard"),
        Slot(12, "medium"),
        Slot(12, "hard"),
    ),
    versions=seeded("aquarium", {1: generate}),
    validate=validate,
    check=check,
    solve=solve,
    blank=blank,
    answer_of=answer_of,
    state_of=state_of,
    gestures=gestures,
)
