"""Glickman's Glicko system, with fractional scores and weights."""

import math
from collections.abc import Iterable
from typing import NamedTuple

START = 1500
WIDEST_DEVIATION = 350
NARROWEST_DEVIATION = 45
DAILY_DRIFT = 12
"""How fast certainty fades: a settled rating is as unsure as a new one after two idle years."""

_Q = math.log(10) / 400


class Rating(NamedTuple):
    value: float = START
    deviation: float = WIDEST_DEVIATION


class Bout(NamedTuple):
    """One game, as Glicko sees it."""

    opponent: Rating
    score: float
    """From 0 for a loss to 1 for a win."""

    weight: float = 1


def after_idling(rating: Rating, days: int) -> Rating:
    deviation = math.sqrt(rating.deviation**2 + DAILY_DRIFT**2 * days)
    return Rating(rating.value, min(deviation, WIDEST_DEVIATION))


def after_bouts(rating: Rating, bouts: Iterable[Bout]) -> Rating:
    """Rate one period's games."""
    precision = 1 / rating.deviation**2
    surprise = 0.0
    for opponent, score, weight in bouts:
        trust = _trust(opponent.deviation)
        expected = 1 / (1 + 10 ** (trust * (opponent.value - rating.value) / 400))
        precision += weight * (_Q * trust) ** 2 * expected * (1 - expected)
        surprise += weight * trust * (score - expected)
    deviation = max(math.sqrt(1 / precision), NARROWEST_DEVIATION)
    return Rating(rating.value + _Q * surprise / precision, deviation)


def _trust(deviation: float) -> float:
    """Glickman's g: how much a game says, given how well the opponent is known."""
    return 1 / math.sqrt(1 + 3 * (_Q * deviation / math.pi) ** 2)
