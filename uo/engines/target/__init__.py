"""Target: reach a number from six others. Any way that keeps the rules is accepted."""

from uo.engines.interface import Engine, seeded
from uo.engines.target import generator, rules, state

ENGINE = Engine(
    slots=generator.SLOTS,
    versions=seeded("target", {1: generator.generate}),
    validate=rules.validate,
    check=rules.check,
    solve=None,
    blank=state.blank,
    answer_of=state.answer_of,
    gestures=state.gestures,
    state_grows=True,
)
