"""Low Poly: lines drawn along guides close triangles, which fill in to a picture."""

from uo.engines.interface import Engine, Slot
from uo.engines.library import library_of
from uo.engines.low_poly.rules import check, validate
from uo.engines.low_poly.solver import solve
from uo.engines.low_poly.state import answer_of, blank, gestures, state_of

LIBRARY = library_of("low-poly")

ENGINE = Engine(
    slots=(Slot(40, "easy"), Slot(55, "medium"), Slot(90, "hard")),
    versions={1: LIBRARY.make},
    validate=validate,
    check=check,
    solve=solve,
    blank=blank,
    answer_of=answer_of,
    state_of=state_of,
    gestures=gestures,
)
