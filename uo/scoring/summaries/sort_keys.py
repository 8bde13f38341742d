"""One whole number that orders a leaderboard, lowest first. Equal sort keys share a rank.

One result beats another just when its sort key is lower: on leaderboards, in leagues, in ratings.
A sort key is a tier and a figure. Every figure of one tier ranks before any of the next.
"""

from uo.declaration import Game
from uo.models import Result, Timing
from uo.scoring import definitions

_TIER = 10_000_000
_UNAIDED, _AIDED, _UNTIMED = range(3)

is_aided = definitions.is_aided


def of_solve(game: Game, result: Result) -> int | None:
    """Place a result among times. None for one that is off the leaderboards."""
    if not (result.is_solve and definitions.is_ranked(result)):
        return None
    if result.timing is not Timing.VERIFIED:
        return _UNTIMED * _TIER
    return (_AIDED if is_aided(game, result) else _UNAIDED) * _TIER + result.seconds


def is_of_aided_solve(sort_key: int) -> bool:
    return sort_key // _TIER == _AIDED


def seconds_in(sort_key: int) -> int | None:
    tier, seconds = divmod(sort_key, _TIER)
    return None if tier == _UNTIMED else seconds


def of_figure(figure: int, *, is_provisional: bool = False) -> int:
    """Place a count or a rating, of which more is better."""
    return is_provisional * _TIER + _TIER // 2 - figure


def figure_in(sort_key: int) -> int:
    return _TIER // 2 - sort_key % _TIER


def is_provisional(sort_key: int) -> bool:
    return sort_key >= _TIER
