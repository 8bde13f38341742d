"""Star Battle: stars in every row, column and region, with no two touching."""

from uo.engines.interface import Engine, seeded
from uo.engines.star_battle.generator import SLOTS, generate, generate_for_counting
from uo.engines.star_battle.rules import check, validate
from uo.engines.star_battle.solver import solve
from uo.engines.star_battle.state import answer_of, blank, gestures, state_of
from uo.engines.symmetry import ALL_EIGHT, turn_regions

ENGINE = Engine(
    slots=SLOTS,
    versions=seeded("star-battle", {1: generate, 2: generate_for_counting}),
    validate=validate,
    check=check,
    solve=solve,
    blank=blank,
    answer_of=answer_of,
    state_of=state_of,
    gestures=gestures,
    symmetries=ALL_EIGHT,
    turn=turn_regions,
)
