"""Knaves: from what islanders say of each other, tell those who lie from those who never do."""

from uo.engines.interface import Engine, seeded
from uo.engines.knaves.generator import SLOTS, generate
from uo.engines.knaves.rules import check, validate
from uo.engines.knaves.solver import solve
from uo.engines.knaves.state import answer_of, blank, gestures, state_of

ENGINE = Engine(
    slots=SLOTS,
    versions=seeded("knaves", {1: generate}),
    validate=validate,
    check=check,
    solve=solve,
    blank=blank,
    answer_of=answer_of,
    gestures=gestures,
    state_of=state_of,
)
