"""Chess puzzles. Nothing here knows how pieces move: import works that out, once for each."""

from uo.engines.chess import rules, state
from uo.engines.chess.bands import BANDS
from uo.engines.chess.bundle import make
from uo.engines.interface import Engine, Slot

ENGINE = Engine(
    slots=tuple(Slot(None, band) for band in BANDS),
    versions={1: make},
    validate=rules.validate,
    check=rules.check,
    solve=None,
    blank=state.blank,
    answer_of=state.answer_of,
    state_of=state.state_of,
    gestures=state.gestures,
)
