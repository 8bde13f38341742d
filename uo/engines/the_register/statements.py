"""What witnesses can say, and when it is true.

A case has four kinds of item, one of each to a guest. Item `kind * size + value` is that kind's
`value`th, and rooms and hours are numbered in their natural order.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypedDict

KINDS = GUEST, ROOM, HOUR, THING = range(4)

Row = list[int]
"""A line of the register: one guest's items, by kind."""


class Statement(TypedDict):
    form: str
    items: list[int]


class Comparison(NamedTuple):
    scale: int
    fits: Callable[[int, int], bool]
    """Given the two guests' items of that kind."""


COMPARISONS = {
    "earlier": Comparison(HOUR, lambda first, second: first < second),
    "hour-before": Comparison(HOUR, lambda first, second: first + 1 == second),
    "lower": Comparison(ROOM, lambda first, second: first < second),
    "next-door": Comparison(ROOM, lambda first, second: abs(first - second) == 1),
}

ITEM_COUNTS = {
    "same": 2,
    "not": 2,
    "neither": 3,
    "either": 3,
    "strangers": 3,
    "pair": 4,
    **dict.fromkeys(COMPARISONS, 2),
}


def holds(statement: Statement, rows: Sequence[Row]) -> bool:
    first, *others = (next(row for row in rows if item in row) for item in statement["items"])
    match statement["form"]:
        case "same" | "either":
            return others.count(first) == 1
        case "not" | "neither":
            return first not in others
        case "strangers":
            return first not in others and others[0] != others[1]
        case "pair":
            second, *halves = others
            return first != second and first in halves and second in halves
        case form:
            scale, fits = COMPARISONS[form]
            return fits(first[scale], others[0][scale])


def different_people(statement: Statement) -> list[tuple[int, int]]:
    """List the pairs of items that a statement gives to different guests, if only in passing."""
    match statement["form"], statement["items"]:
        case "strangers", [first, second, third]:
            return [(first, second), (first, third), (second, third)]
        case "either", [_, one, other]:
            return [(one, other)]
        case "pair", [first, second, one, other]:
            return [(first, second), (one, other)]
        case form, [first, second] if form in COMPARISONS:
            return [(first, second)]
    return []


def choices(statement: Statement) -> list[tuple[int, int, int]]:
    """List each item that a statement ties to just one of two others, followed by those two."""
    match statement["form"], statement["items"]:
        case "either", [item, one, other]:
            return [(item, one, other)]
        case "pair", [first, second, one, other]:
            return [
                (first, one, other),
                (second, one, other),
                (one, first, second),
                (other, first, second),
            ]
    return []
