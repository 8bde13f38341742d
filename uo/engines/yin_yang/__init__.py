"""Yin-Yang: each colour is connected, and no 2×2 block is all one colour."""

from uo.engines.interface import Engine, seeded
from uo.engines.symmetry import ALL_EIGHT, turn_givens
from uo.engines.yin_yang.generator import SLOTS, generate
from uo.engines.yin_yang.rules import check, validate
from uo.engines.yin_yang.solver import solve
from uo.engines.yin_yang.state import answer_of, blank, gestures, state_of

ENGINE = Engine(
    slots=SLOTS,
    versions=seeded("yin-yang", {1: generate}),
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
