"""The steps that a player takes. Each yields an item, and a set of items that cannot go with it."""

from collections.abc import Iterator
from itertools import combinations

from uo.engines.bitboard import cells_in
from uo.engines.the_register.position import Position
from uo.engines.the_register.statements import COMPARISONS, choices, different_people

Findings = Iterator[tuple[int, int]]


def last_left(position: Position) -> Findings:
    """The one box left in a line is a tick, which rules out the rest of the line across it."""
    for item, partner in position.links():
        yield partner, position.rivals(item)


def plain_fact(position: Position) -> Findings:
    """A statement says outright what an item goes with, or does not."""
    for statement in position.statements:
        form, (item, *others) = statement["form"], statement["items"]
        if form in ("not", "neither"):
            yield item, 1 << others[0] | 1 << others[-1]
        elif form == "same":
            yield item, position.rivals(others[0])
        elif form == "either" and position.kin[others[0]] == position.kin[others[1]]:
            yield item, position.rivals(others[0]) & position.rivals(others[1])


def two_people(position: Position) -> Findings:
    """Those whom a statement compares or tells apart are not the same guest."""
    for statement in position.statements:
        for item, other in different_people(statement):
            yield item, 1 << other


def cross_reference(position: Position) -> Findings:
    """Two items of one guest share all their marks."""
    for item, partner in position.links():
        yield item, ~position.may[partner]


def order(position: Position) -> Findings:
    """A room or an hour is out if it leaves none for the other guest in a comparison."""
    for statement in position.statements:
        if statement["form"] not in COMPARISONS:
            continue
        scale, fits = COMPARISONS[statement["form"]]
        first, second = statement["items"]
        places = position.kinds[scale]
        for_first = for_second = 0
        for one in cells_in(position.may[first] & places):
            for other in cells_in(position.may[second] & places):
                if fits(one, other):
                    for_first |= 1 << one
                    for_second |= 1 << other
        yield first, places & ~for_first
        yield second, places & ~for_second


def nothing_in_common(position: Position) -> Findings:
    """Two items are not one guest's if no item of some third kind could go with both."""
    may = position.may
    for item in range(len(may)):
        for other in cells_in(may[item] >> item << item):
            shared = may[item] & may[other]
            for kind in position.kinds:
                if not shared & kind:
                    yield item, 1 << other


def either_or(position: Position) -> Findings:
    """With one of two choices ruled out, the other holds."""
    for statement in position.statements:
        for item, one, other in choices(statement):
            for failed, left in ((one, other), (other, one)):
                if not position.may[item] >> failed & 1:
                    yield item, position.rivals(left)


def either_way(position: Position) -> Findings:
    """What goes with neither of two choices is out, whichever of them holds."""
    for statement in position.statements:
        for item, one, other in choices(statement):
            yield item, ~(position.may[one] | position.may[other])


def two_for_two(position: Position) -> Findings:
    """Two of a kind that have only the same two items left take both between them."""
    may = position.may
    for kin in position.kinds:
        for one, other in combinations(cells_in(kin), 2):
            for kind in position.kinds:
                taken = (may[one] | may[other]) & kind
                if kind != kin and taken.bit_count() == 2:
                    for item in cells_in(kin & ~(1 << one | 1 << other)):
                        yield item, taken
