"""Finding the shortest ways to a target, by working backwards from it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from uo.engines.target.rules import SIGNS, fault, result_of

_SUM = ("+", "-")
_PRODUCT = ("*", "/")


class Way(NamedTuple):
    """A number, and the step that makes it from two other ways. A tile has no step."""

    value: int
    step: "tuple[Way, str, Way] | None" = None


class Solver:
    """The ways to combine some numbers. A `group` of them has a bit for each."""

    def __init__(self, numbers: Sequence[int]) -> None:
        self._groups = range(1, 1 << len(numbers))
        self._values = {1 << place: {number} for place, number in enumerate(numbers)}

    def shortest_ways(self, target: int, most_steps: int) -> list[Way]:
        """List every way in the fewest steps, in a fixed order. There may be none."""
        for steps in range(1, most_steps + 1):
            groups = [group for group in self._groups if group.bit_count() == steps + 1]
            if ways := [way for group in groups for way in self._ways(group, target)]:
                return ways
        return []

    def _values_of(self, group: int) -> set[int]:
        """Find all that can be made with the whole of a group."""
        if group not in self._values:
            self._values[group] = {
                result
                for few, rest in _splits(group)
                for a in self._values_of(few)
                for b in self._values_of(rest)
                for _, result in _results(a, b)
            }
        return self._values[group]

    def _ways(self, group: int, value: int) -> list[Way]:
        if group.bit_count() == 1:
            return [Way(value)]
        return [
            Way(value, (one, sign, other) if a >= b else (other, sign, one))
            for few, rest in _splits(group)
            for a in sorted(self._values_of(few))
            for b in sorted(_partners(a, value) & self._values_of(rest))
            for sign, result in _results(a, b)
            if result == value
            for one in self._ways(few, a)
            for other in self._ways(rest, b)
        ]


def _splits(group: int) -> Iterator[tuple[int, int]]:
    """Part a group in two in every way, with the smaller part first."""
    for part in range(1, group):
        rest = group ^ part
        if part & group == part and part < rest:
            yield (part, rest) if part.bit_count() <= rest.bit_count() else (rest, part)


def _results(a: int, b: int) -> list[tuple[str, int]]:
    """List each sign that two numbers allow, the larger coming first, with what it gives."""
    high, low = max(a, b), min(a, b)
    return [(sign, result_of(high, sign, low)) for sign in SIGNS if not fault(high, sign, low)]


def _partners(a: int, value: int) -> set[int]:
    """Find the numbers that make `value` with `a`, by undoing each sign."""
    return {result for _, result in _results(a, value)}


def steps_of(way: Way) -> list[list[int | str]]:
    """Write a way out as an answer."""
    if way.step is None:
        return []
    left, sign, right = way.step
    return [*steps_of(left), *steps_of(right), [left.value, sign, right.value]]


def gentlest(ways: list[Way]) -> Way:
    """Choose the way whose numbers stay smallest, as the easiest to do in one's head."""
    return min(ways, key=_weight)


def _weight(way: Way) -> int:
    return 0 if way.step is None else way.value + _weight(way.step[0]) + _weight(way.step[2])


def count_different(ways: list[Way]) -> int:
    """Count as one the ways that only reorder a run of + and -, or a run of * and /."""
    return len({_form(way) for way in ways})


def _form(way: Way) -> str:
    if way.step is None:
        return str(way.value)
    run = _SUM if way.step[1] in _SUM else _PRODUCT
    return f"({''.join(sorted(_terms(way, run, is_inverse=False)))})"


def _terms(way: Way, run: tuple[str, str], *, is_inverse: bool) -> list[str]:
    """Open the brackets of a run: `a - (b - c)` has the terms `+a`, `-b` and `+c`."""
    direct, inverse = run
    if way.step is None or way.step[1] not in run:
        return [(inverse if is_inverse else direct) + _form(way)]
    left, sign, right = way.step
    return [
        *_terms(left, run, is_inverse=is_inverse),
        *_terms(right, run, is_inverse=is_inverse != (sign == inverse)),
    ]
