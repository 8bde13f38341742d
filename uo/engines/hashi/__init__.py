"""Hashi: join the islands with bridges, giving each its number."""

from uo.engines.hashi.generator import SLOTS, generate
from uo.engines.hashi.rules import check, turn, validate
from uo.engines.hashi.solver import solve
from uo.engines.hashi.state import answer_of, blank, gestures, state_of
from uo.engines.interface import Engine, seeded
from uo.engines.symmetry import ALL_EIGHT

ENGINE = Engine(
    slots=SLOTS,
    versions=seeded("hashi", {1: generate}),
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
