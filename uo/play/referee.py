"""The one place where a result is judged and recorded."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement, bindparam, exists, select

from uo import daily
from uo.declaration import Game
from uo.engines.interface import Engine, Puzzle
from uo.lib.refusal import NotSignedIn
from uo.models import MoveLog, Outcome, Result, ShownPuzzle, Timing, User, db
from uo.play.submissions import Submission
from uo.puzzles import answers, schedule
from uo.puzzles.answers import least_seconds, log_leads_to, require_right
from uo.puzzles.sources import source_of
from uo.scoring import summaries

CLOCK_SLACK_SECONDS = 2
"""How far the seconds may be from the last move's time, for rounding."""

QUICKEST_GESTURE_SECONDS = answers.QUICKEST_GESTURE_SECONDS  # released under this name too


def _of_this_puzzle(table: type[Result | ShownPuzzle]) -> ColumnElement[bool]:
    is_same = (table.game == bindparam("game")) & (table.identity == bindparam("identity"))
    return (table.user_id == User.id) & is_same


# It starts from the player, so that a shown puzzle has a row even when there is no result.
_HISTORY = (
    select(Result, exists().where(_of_this_puzzle(ShownPuzzle)))
    .outerjoin_from(User, Result, _of_this_puzzle(Result))
    .where(User.id == bindparam("user_id"))
    .order_by(Result.id.desc())
)


@dataclass(frozen=True)
class Verdict:
    result: Result
    """The player's first result on this puzzle, which is the one that stands."""

    is_new: bool
    totals: summaries.PlayerTotals


def finish(user: User, game: Game, submission: Submission) -> Verdict:
    """Check a posted result by the rules, and keep it unless the player already has one.

    One of a puzzle that the player was shown (see `uo.play.shown_puzzles`) counts as solved, but is
    neither timed nor rated.
    """
    today = daily.today()
    identity = source_of(game, submission.name.slot).identity(submission.name)
    daily_id = _daily_id(game, identity, today)
    timing = _judge(game, submission) if submission.outcome is Outcome.SOLVED else Timing.UNTIMED

    summaries.lock_players(user.id)
    same_puzzle = _same_puzzle(user, game, identity)
    history = db.session.execute(_HISTORY, same_puzzle).all()
    if not history:
        raise NotSignedIn("This account has just been deleted.")
    met = [result for result, _ in history if result]
    was_shown = any(is_shown for _, is_shown in history)
    if earlier := _standing(met, daily_id):
        db.session.commit()
        return Verdict(earlier, is_new=False, totals=summaries.totals_of(user, game))
    result = Result(
        **same_puzzle,
        slot=submission.name.slot.key,
        code=submission.name.code,
        engine=submission.name.engine,
        daily_id=daily_id,
        day=today,
        outcome=submission.outcome,
        timing=Timing.UNRANKED if was_shown else timing,
        seconds=submission.seconds,
        hints=submission.hints,
        mistakes=submission.mistakes,
        is_repeat=bool(met),
    )
    totals = summaries.record(user, game, result)
    if result.timing in (Timing.VERIFIED, Timing.HELD):
        db.session.add(MoveLog(result_id=result.id, moves=submission.moves))
    db.session.commit()
    return Verdict(result, is_new=True, totals=totals)


def earlier_result(user: User, game: Game, identity: str) -> Result | None:
    """Find the result that would stand if the player finished this puzzle now."""
    history = db.session.scalars(_HISTORY, _same_puzzle(user, game, identity))
    return _standing(list(filter(None, history)), _daily_id(game, identity, daily.today()))


def _same_puzzle(user: User, game: Game, identity: str) -> dict[str, object]:
    return {"user_id": user.id, "game": game.slug, "identity": identity}


def _daily_id(game: Game, identity: str, day: date) -> int | None:
    dailies = schedule.dailies_if_any(game, day)
    return next((each.id for each in dailies if each.identity == identity), None)


def _standing(met: list[Result], daily_id: int | None) -> Result | None:
    """Having met a puzzle before never blocks it on its day."""
    return next((each for each in met if daily_id in (None, each.daily_id)), None)


def _judge(game: Game, submission: Submission) -> Timing:
    """Refuse a wrong answer, and decide how far to believe a right one's time."""
    engine = game.engine
    puzzle = schedule.puzzle_named(game, submission.name)
    require_right(engine, puzzle, submission.answer)
    if not _log_agrees(engine, puzzle, submission):
        return Timing.UNTIMED
    # Seconds are rounded down, so the time may have been up to one more.
    taken = min(submission.seconds + 1, submission.moves[-1][0] / 1000)
    is_superhuman = taken < least_seconds(engine, puzzle, submission.answer)
    return Timing.HELD if is_superhuman else Timing.VERIFIED


def _log_agrees(engine: Engine, puzzle: Puzzle, submission: Submission) -> bool:
    if (
        not submission.moves
        or abs(submission.moves[-1][0] / 1000 - submission.seconds) > CLOCK_SLACK_SECONDS
    ):
        return False
    return log_leads_to(engine, puzzle, submission.moves, submission.answer)
