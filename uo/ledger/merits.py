"""One whole number that orders a board, lowest first. Equal merits share a rank.

One result beats another just when its merit is lower: on a board, in a league and for a rating.
A merit is a tier and a figure. Every figure of one tier ranks before any of the next.
"""

from uo import figures
from uo.declaration import Game
from uo.models import Result, Timing

_TIER = 10_000_000
_UNAIDED, _AIDED, _UNTIMED = range(3)

is_aided = figures.is_aided


def of_solve(game: Game, result: Result) -> int | None:
    """Place a result among times. None for one that is off the boards."""
    if not (result.is_solve and figures.is_ranked(result)):
        return None
    if result.timing is not Timing.VERIFIED:
        return _UNTIMED * _TIER
    return (_AIDED if is_aided(game, result) else _UNAIDED) * _TIER + result.seconds


def is_of_aided_solve(merit: int) -> bool:
    return merit // _TIER == _AIDED


def seconds_in(merit: int) -> int | None:
    tier, seconds = divmod(merit, _TIER)
    return None if tier == _UNTIMED else seconds


def of_figure(figure: int, *, is_provisional: bool = False) -> int:
    """Place a count or a rating, of which more is better."""
    return is_provisional * _TIER + _TIER // 2 - figure


def figure_in(merit: int) -> int:
    return _TIER // 2 - merit % _TIER


def is_provisional(merit: int) -> bool:
    return merit >= _TIER
