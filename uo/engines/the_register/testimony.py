"""Drawing statements that are true of a register."""

from collections.abc import Sequence
from itertools import permutations

from uo.engines.stream import Stream
from uo.engines.the_register.statements import COMPARISONS, GUEST, KINDS, Row, Statement


def draw_statement(recipe: str, rows: Sequence[Row], stream: Stream) -> Statement:
    """Alternatives are sorted, so that their order gives nothing away."""
    people = stream.shuffle(list(rows))
    if recipe in COMPARISONS:
        return {"form": recipe, "items": _compared(recipe, people, stream)}
    kinds = stream.shuffle(list(KINDS))
    if recipe == "pair":
        return {"form": recipe, "items": _paired(people, kinds, stream)}
    one, other, third = ([row[kind] for kind in kinds] for row in people[:3])
    items = {
        "same": sorted([one[0], one[1]]),
        "not": sorted([one[0], other[1]]),
        "neither": [one[0], *sorted([other[1], third[1]])],
        "one-of": [one[0], *sorted([one[1], other[1]])],
        "either": [one[0], *sorted([one[1], other[2]])],
        "strangers": sorted([one[0], other[1], third[2]]),
    }
    return {"form": "either" if recipe == "one-of" else recipe, "items": items[recipe]}


def _compared(form: str, people: list[Row], stream: Stream) -> list[int]:
    scale, fits = COMPARISONS[form]
    pairs = [pair for pair in permutations(people, 2) if fits(pair[0][scale], pair[1][scale])]
    kinds = [kind for kind in KINDS if kind != scale]
    return [row[stream.pick(kinds)] for row in stream.pick(pairs)]


def _paired(people: list[Row], kinds: list[int], stream: Stream) -> list[int]:
    """Name two guests twice over, with any surname in the first half."""
    one, other = people[:2]
    halves = (kinds[:2], kinds[2:]) if GUEST in kinds[:2] else (kinds[2:], kinds[:2])
    return [item for half in halves for item in sorted([one[half[0]], other[stream.pick(half)]])]
