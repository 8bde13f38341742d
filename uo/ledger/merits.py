"""One whole number that orders a board, lowest first. Equal merits share a rank.

A merit is a tier and a figure. Every figure of one tier ranks before any of the next.
"""

from uo.declaration import Game
from uo.models import Outcome, Result, Timing

_TIER = 10_000_000
_UNAIDED, _AIDED, _UNTIMED = range(3)


def of_solve(game: Game, result: Result) -> int | None:
    """Place a result among times. None for one that is off the boards."""
    if result.outcome is not Outcome.SOLVED or result.timing in (Timing.HELD, Timing.STRUCK):
        return None
    if result.timing is not Timing.VERIFIED:
        return _UNTIMED * _TIER
    return (_AIDED if is_aided(game, result) else _UNAIDED) * _TIER + result.seconds


def is_aided(game: Game, result: Result) -> bool:
    return result.hints > 0 or (game.judged_by == "accuracy" and result.mistakes > 0)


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
