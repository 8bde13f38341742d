"""Solitaire: Klondike, FreeCell and Spider. A deal is only shuffled, so it may not be winnable."""

from uo.engines.interface import Engine, Slot
from uo.engines.solitaire import rules, state
from uo.engines.solitaire.generator import shuffle
from uo.engines.solitaire.position import VARIANTS

ENGINE = Engine(
    slots=tuple(Slot(None, variant) for variant in VARIANTS),
    versions={1: shuffle},
    validate=rules.validate,
    check=rules.check,
    solve=None,
    blank=state.blank,
    answer_of=state.answer_of,
    gestures=state.gestures,
    state_grows=True,
    knows_answer=False,
)
