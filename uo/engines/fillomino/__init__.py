"""Fillomino: cut the grid into patches, each filled with the number that is its size."""

from uo.engines.fillomino.generator import generate
from uo.engines.fillomino.rules import check, validate
from uo.engines.fillomino.solver import solve
from uo.engines.fillomino.state import answer_of, blank, gestures, state_of
from uo.engines.interface import Engine, Slot, seeded

ENGINE = Engine(
    slots=(
        Slot(6, "easy"),
        Slot(6, "medium"),
        Slot(8, "easy"),
        Slot(8, "medium"),
        Slot(8, "hard"),
        Slot(10, "easy"),
        Slot(10, "medium"),
        Slot(10, "hard"),
    ),
    versions=seeded("fillomino", {1: generate}),
    validate=validate,
    check=check,
    solve=solve,
    blank=blank,
    answer_of=answer_of,
    state_of=state_of,
    gestures=gestures,
)
