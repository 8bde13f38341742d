"""The Register: work out each guest's room, hour and luggage from statements, and so the thief."""

from uo.engines.interface import Engine, Slot
from uo.engines.the_register.generator import generate
from uo.engines.the_register.rules import check, validate
from uo.engines.the_register.solver import TIERS, solve
from uo.engines.the_register.state import answer_of, blank, gestures, state_of

ENGINE = Engine(
    slots=tuple(Slot(None, difficulty) for difficulty in TIERS),
    versions={1: generate},
    validate=validate,
    check=check,
    solve=solve,
    blank=blank,
    answer_of=answer_of,
    gestures=gestures,
    state_of=state_of,
)
