"""Gridlock: slide cars along their lanes until the red one can leave."""

from uo.engines.gridlock import generator, rules, solver, state
from uo.engines.interface import Engine, seeded

ENGINE = Engine(
    slots=generator.SLOTS,
    versions=seeded("gridlock", {1: generator.generate}),
    validate=rules.validate,
    check=rules.check,
    solve=solver.solve,
    blank=state.blank,
    answer_of=state.answer_of,
    state_of=state.state_of,
    gestures=state.gestures,
    state_grows=True,
)
