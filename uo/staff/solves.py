"""Rulings on solves. Leaderboards, streaks and ratings follow each in the same transaction."""

from typing import Any

from sqlalchemy import ColumnElement, Select, exists, func, select

from uo.games import registry
from uo.lib.refusal import Unknown
from uo.models import MoveLog, Outcome, Result, User, db
from uo.models.results import IS_HELD
from uo.scoring import summaries
from uo.staff import log, rulings
from uo.staff.paging import Page, page_of


def _is_listed() -> ColumnElement[bool]:
    return (Result.outcome == Outcome.SOLVED) & Result.game.in_(list(registry.puzzle_games()))


def held(number: int) -> Page:
    """List the solves that wait for a ruling, oldest first."""
    return page_of(_solves().where(IS_HELD).order_by(Result.id), number)


def count_held() -> int:
    return db.session.execute(select(func.count()).where(IS_HELD, _is_listed())).scalar_one()


def of_player(user: User, number: int) -> Page:
    newest_first = _solves().order_by(Result.day.desc(), Result.id.desc())
    return page_of(newest_first.where(Result.user_id == user.id), number)


def _solves() -> Select[*tuple[Any, ...]]:
    """Each row is a solve, its player, and whether it has moves to replay."""
    has_moves = exists().where(MoveLog.result_id == Result.id)
    return select(Result, User, has_moves).join_from(Result, User).where(_is_listed())


def with_id(result_id: int) -> Result:
    query = select(Result).where(Result.id == result_id, _is_listed())
    result = db.session.scalar(query.execution_options(populate_existing=True))
    if result is None:
        raise Unknown("There is no such solve. Its account may have been deleted.")
    return result


def release(by: User, result: Result) -> str:
    return _follow_through(by, result, rulings.release(_locked(result)))


def strike(by: User, result: Result) -> str:
    return _follow_through(by, result, rulings.strike(_locked(result)))


def restore(by: User, result: Result) -> str:
    return _follow_through(by, result, rulings.restore(_locked(result)))


def _locked(result: Result) -> Result:
    """Wait for any other change to this player, and read the solve again as it then stands."""
    summaries.lock_players(result.user_id)
    return with_id(result.id)


def _follow_through(by: User, result: Result, verb: str) -> str:
    user = db.session.get_one(User, result.user_id)
    summaries.refresh(user)
    return log.commit(
        by,
        f"{verb} a solve of {registry.puzzle_games()[result.game].title} from {result.day}",
        user,
    )
