"""What one result counts as. Every sheet, leaderboard, league and rating asks here.

`docs/leaderboards.md` says the same in words, and `kit/scoring/definitions.js` for results that
stay in a browser. What is solved is `Result.is_solve`, and who beats whom is the order of
`summaries.sort_keys`.
"""

from uo.declaration import Game
from uo.games import days_off
from uo.models import Result, Timing
from uo.puzzles import specials


def is_played(game: Game, result: Result) -> bool:
    """A puzzle that was met before its day tests speed again, but not accuracy."""
    return result.timing is not Timing.STRUCK and (game.judged_by == "time" or not result.is_repeat)


def is_ranked(result: Result) -> bool:
    """Tell whether a result may be compared with other players'."""
    return result.timing not in (Timing.HELD, Timing.STRUCK, Timing.UNRANKED, Timing.CARRIED)


def is_void(result: Result) -> bool:
    """A void daily's result keeps its place and score unused, so that staff can take it back."""
    return result.daily_id is not None and days_off.calendar().is_void(result.game, result.day)


def is_special(result: Result) -> bool:
    """No two specials are alike, so one's time is compared only with others on its day."""
    return result.slot == specials.SLOT.key


def is_aided(game: Game, result: Result) -> bool:
    return result.hints > 0 or (game.judged_by == "accuracy" and result.mistakes > 0)


def has_time(result: Result) -> bool:
    """Tell whether a solve's time counts in the player's own figures."""
    is_carried_time = result.timing is Timing.CARRIED and result.seconds > 0
    return result.timing is Timing.VERIFIED or is_carried_time


def may_be_best(game: Game, result: Result) -> bool:
    is_timed_solve = result.is_solve and has_time(result)
    return is_timed_solve and not is_aided(game, result) and not is_special(result)


def is_new_best(game: Game, result: Result) -> bool:
    return result.beat_best and may_be_best(game, result)
