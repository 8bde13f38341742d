"""The day's board: who solved a daily on its day, and in what order."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Subquery, case, func, select

from uo.models import Result, Timing, User, db
from uo.models.results import IS_SOLVE

PAGE_SIZE = 20


@dataclass(frozen=True)
class Entry:
    rank: int
    user_id: int
    name: str
    seconds: int | None
    hints: int


@dataclass(frozen=True)
class Board:
    entries: list[Entry]
    size: int
    own: Entry | None


def _ranked(daily_id: int | None) -> Subquery:
    timed = Result.timing == Timing.VERIFIED
    seconds = case((timed, Result.seconds))
    group = case((~timed, 2), (Result.hints > 0, 1), else_=0)
    rank = func.rank().over(order_by=(group, seconds))
    return (
        select(
            rank.label("rank"), Result.user_id, User.name, seconds.label("seconds"), Result.hints
        )
        .join(User)
        .where(Result.daily_id == daily_id, IS_SOLVE, Result.timing != Timing.HELD)
        .where(~User.is_hidden, ~User.is_suspended)
        .subquery()
    )


def days_board(daily_id: int | None, user: User | None, page: int = 1) -> Board:
    ranked = _ranked(daily_id)
    rows = select(ranked).order_by(ranked.c.rank, ranked.c.user_id)

    def entries(query: Any) -> list[Entry]:
        return [Entry(*row) for row in db.session.execute(query)]

    own = entries(rows.where(ranked.c.user_id == user.id)) if user else []
    return Board(
        entries=entries(rows.limit(PAGE_SIZE).offset((page - 1) * PAGE_SIZE)),
        size=db.session.scalar(select(func.count()).select_from(ranked)) or 0,
        own=own[0] if own else None,
    )
