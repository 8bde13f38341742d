"""Trying every sequence of steps, with nothing taken from the engine."""

import operator
import random
from fractions import Fraction
from itertools import permutations


def _results(a, b):
    if a >= b:
        yield a + b, operator.add
        yield a * b, operator.mul
    if a > b:
        yield a - b, operator.sub
    if a % b == 0:
        yield a // b, operator.truediv


def formulas(tiles, target, steps):
    """Yield the formula of each sequence of `steps` that ends on the target."""
    for (i, (a, left)), (j, (b, right)) in permutations(enumerate(tiles), 2):
        for result, operation in _results(a, b):
            if steps > 1:
                rest = [tile for place, tile in enumerate(tiles) if place not in (i, j)]
                yield from formulas([*rest, (result, (operation, left, right))], target, steps - 1)
            elif result == target:
                yield operation, left, right


def _evaluate(formula):
    if isinstance(formula, Fraction):
        return formula
    operation, left, right = formula
    return operation(_evaluate(left), _evaluate(right))


def grade(numbers, target):
    """Find the fewest steps, and how many ways of that length differ as algebra.

    Two formulas are the same if they still agree when large random numbers stand for the tiles.
    """
    draws = random.Random(0)
    tiles = [(number, Fraction(draws.getrandbits(64))) for number in numbers]
    for steps in range(1, len(numbers)):
        if ways := set(map(_evaluate, formulas(tiles, target, steps))):
            return steps, len(ways)
    return None
