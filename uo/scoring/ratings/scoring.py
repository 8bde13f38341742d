"""What a result is worth to a rating, and the same in words for players."""

from uo.declaration import Game
from uo.models import Outcome, Result, Timing
from uo.scoring import definitions
from uo.scoring.ratings.glicko import START, Bout, Rating

PROVISIONAL_RESULTS = 5
OFF_THE_DAY_WEIGHT = 0.5
HINT_SHARE_OF_PAR = 0.25
PAR_RATING = START

KNOWN_DEVIATION = 60
"""Of par, and of a puzzle's own rating."""

FIELD_DEVIATION = 150
"""A field is many players, so their mean rating stands for it less surely."""

UNFINISHED = 2**31 - 1
"""The rated time, and the sort key, of someone who gave up or lost: behind any solve."""


def is_rated(game: Game, result: Result) -> bool:
    if definitions.is_special(result) and result.daily_id is None:
        return False  # its par is only a guess
    return definitions.is_ranked(result) and definitions.is_played(game, result)


def rated_seconds(result: Result, par: int) -> int:
    if result.outcome is not Outcome.SOLVED:
        return UNFINISHED
    # A time that no log bears out is believed only as far as par.
    seconds = result.seconds if result.timing is Timing.VERIFIED else max(result.seconds, par)
    return min(seconds + round(result.hints * HINT_SHARE_OF_PAR * par), UNFINISHED - 1)


def score_against_par(seconds: int, par: int) -> float:
    """Score a half at par, four fifths at half of it, and one fifth at double."""
    return 0 if seconds == UNFINISHED else par**2 / (par**2 + seconds**2)


def is_clean(result: Result) -> bool:
    return result.outcome is Outcome.SOLVED and not result.hints and not result.mistakes


def bout_of(result: Result) -> Bout:
    """Read a result that has been scored as a game."""
    assert result.opponent is not None
    assert result.score is not None
    deviation = KNOWN_DEVIATION if result.field_seconds is None else FIELD_DEVIATION
    weight = OFF_THE_DAY_WEIGHT if result.daily_id is None else 1
    return Bout(Rating(result.opponent, deviation), result.score, weight)


def explanation(game: Game) -> list[str]:
    """Say how this game is rated, in a few plain points."""
    weight, hint = f"{OFF_THE_DAY_WEIGHT:.0%}", f"{HINT_SHARE_OF_PAR:.0%}"
    par = f"par, a regular player’s time, which is rated {PAR_RATING}"
    if game.judged_by == "accuracy":
        rules = [
            "You play against each puzzle’s own rating, so a hard one gains more and costs less.",
            "A clean solve wins. A mistake, a hint or a look at the solution loses.",
            f"Endless, archive and late solves count {weight} as much as a daily.",
        ]
    else:
        rules = [f"Giving up scores nothing. Against par, a hint adds {hint} of par to your time."]
        if game.has_daily:
            rules[:0] = [
                "A daily is rated once its day is over, by the share of that day’s players that "
                "you beat. As on the day’s leaderboard, any solve without hints beats any with. "
                "Par joins in as one more.",
                f"Endless, archive and late solves count {weight} as much. They are against {par}.",
            ]
        else:
            rules[:0] = [f"Each result is played against {par}. The faster, the more you score."]
    return [
        f"Everyone starts at {START}. Do better than your rating predicts, and it rises.",
        *rules,
        "Only your first go at a puzzle counts, so playing it again gains nothing.",
        f"Until you have {PROVISIONAL_RESULTS} rated results, your rating is provisional, and "
        "moves quickly.",
    ]
