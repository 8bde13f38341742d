"""Galaxies: divide the grid into regions that each look the same after a half turn."""

from uo.engines.galaxies import second_version
from uo.engines.galaxies.generator import SLOTS, generate
from uo.engines.galaxies.rules import check, turn, validate
from uo.engines.galaxies.solver import solve
from uo.engines.galaxies.state import answer_of, blank, gestures, state_of
from uo.engines.interface import Engine, seeded
from uo.engines.symmetry import ALL_EIGHT

ENGINE = Engine(
    slots=SLOTS,
    versions=seeded("galaxies", {1: generate, 2: second_version.generate}),
    validate=validate,
    check=check,
    solve=solve,
    blank=blank,
    answer_of=answer_of,
    state_of=state_of,
    gestures=gestures,
    symmetries=ALL_EIGHT,
    turn=turn,
)
