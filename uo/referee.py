"""The one place where a result is judged and recorded."""

from dataclasses import dataclass

from sqlalchemy import select

from uo import daily, database, schedule
from uo.declaration import Game
from uo.engines.interface import Engine, Puzzle, State
from uo.models import MoveLog, Outcome, Result, Timing, User, db
from uo.posts import Post
from uo.refusal import WrongAnswer
from uo.sources import source_of

CLOCK_SLACK_SECONDS = 2
"""How far the seconds may be from the last move's time, for rounding."""

QUICKEST_GESTURE_SECONDS = 0.15
"""Between six and seven a second, kept up over a whole puzzle with no time to think."""


@dataclass(frozen=True)
class Verdict:
    result: Result
    """The player's first result on this puzzle, which is the one that stands."""

    is_new: bool


def finish(user: User, game: Game, post: Post) -> Verdict:
    """Check a posted result by the rules, and keep it unless the player already has one."""
    today = daily.today()
    identity = source_of(game).identity(post.name)
    todays = schedule.dailies_on(game, today) if game.exists_on(today) else []
    daily_id = next((each.id for each in todays if each.identity == identity), None)
    timing = _judge(game, post) if post.outcome is Outcome.SOLVED else Timing.UNTIMED

    database.lock(f"player:{user.id}")
    earlier = _earlier_result(user, game, identity, daily_id)
    result = earlier or Result(
        user_id=user.id,
        game=game.slug,
        slot=post.name.slot.key,
        code=post.name.code,
        engine=post.name.engine,
        identity=identity,
        daily_id=daily_id,
        day=today,
        outcome=post.outcome,
        timing=timing,
        seconds=post.seconds,
        hints=post.hints,
        mistakes=post.mistakes,
    )
    if not earlier:
        _record(result, post)
    db.session.commit()
    return Verdict(result, is_new=not earlier)


def _judge(game: Game, post: Post) -> Timing:
    """Refuse a wrong answer, and decide how far to believe a right one's time."""
    engine = game.engine
    puzzle = schedule.puzzle_named(game, post.name)
    if broken := engine.check(puzzle, post.answer):
        raise WrongAnswer(f"The answer breaks a rule: {broken}.")
    if not _log_agrees(engine, puzzle, post):
        return Timing.UNTIMED
    least_seconds = engine.gestures(puzzle, post.answer) * QUICKEST_GESTURE_SECONDS
    # Seconds are rounded down, so the time may have been up to one more.
    taken = min(post.seconds + 1, post.moves[-1][0] / 1000)
    return Timing.HELD if taken < least_seconds else Timing.VERIFIED


def _log_agrees(engine: Engine, puzzle: Puzzle, post: Post) -> bool:
    if not post.moves or abs(post.moves[-1][0] / 1000 - post.seconds) > CLOCK_SLACK_SECONDS:
        return False
    state = _replay(engine.blank(puzzle), post.moves)
    return state is not None and engine.answer_of(puzzle, state) == post.answer


def _replay(state: State, moves: list[list[int]]) -> State | None:
    """Return the state that a log ends in, or None if no board could have written it."""
    clock = 0
    for milliseconds, index, value in moves:
        if milliseconds < clock or index >= len(state):
            return None
        clock = milliseconds
        state[index] = value
    return state


def _earlier_result(user: User, game: Game, identity: str, daily_id: int | None) -> Result | None:
    """Find what blocks a new result. Having met a puzzle before never blocks it on its day."""
    same_go = Result.daily_id == daily_id if daily_id else Result.identity == identity
    query = select(Result).where(Result.user_id == user.id, Result.game == game.slug, same_go)
    return db.session.scalar(query.order_by(Result.id.desc()).limit(1))


def _record(result: Result, post: Post) -> None:
    db.session.add(result)
    db.session.flush()
    if result.timing is not Timing.UNTIMED:
        db.session.add(MoveLog(result_id=result.id, moves=post.moves))
