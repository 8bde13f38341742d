"""Bringing players' summaries into line with a day that was forgiven or voided.

Doing everyone at once would hold the database for minutes on a large site. So the players are
queued, and each is mended in a transaction of their own.
"""

import time
from collections.abc import Container
from datetime import date

from sqlalchemy import ColumnElement, delete, func, select

from uo import daily
from uo.db import sql
from uo.games import days_off
from uo.models import Daily, Mending, Result, User, db
from uo.scoring import summaries


def queue(day: date) -> None:
    """Queue those who played on a day, or whose streak had reached it. The caller commits."""
    calendar = days_off.calendar()
    days = {day, *_leading_up_to(day, calendar.of_site())}
    is_near: ColumnElement[bool] = Daily.day.in_(days)
    for slug in calendar.first_dailies:
        is_near |= (Daily.game == slug) & Daily.day.in_(_leading_up_to(day, calendar.of_game(slug)))
    players = select(Result.user_id).where(Result.daily_id.in_(select(Daily.id).where(is_near)))
    queued = sql.insert(Mending).from_select(["user_id"], players.distinct())
    db.session.execute(queued.on_conflict_do_nothing())


def _leading_up_to(day: date, off: Container[date]) -> list[date]:
    """List the days from which a streak could carry on to this one."""
    days = [day - daily.ONE_DAY]
    while days[-1] in off:
        days.append(days[-1] - daily.ONE_DAY)
    return days


def count_waiting() -> int:
    return db.session.execute(select(func.count()).select_from(Mending)).scalar_one()


def next_waiting() -> int | None:
    return db.session.scalar(select(func.min(Mending.user_id)))


def mend_if_waiting(user_id: int) -> None:
    if db.session.scalar(select(Mending.user_id).filter_by(user_id=user_id)):
        _mend(user_id)


def mend_for(seconds: float) -> None:
    """Mend one player after another, until the time is up or nobody is left."""
    until = time.monotonic() + seconds
    while time.monotonic() < until and (user_id := next_waiting()):
        _mend(user_id)


def _mend(user_id: int) -> None:
    summaries.lock_players(user_id)
    taken = delete(Mending).filter_by(user_id=user_id).returning(Mending.user_id)
    if db.session.scalar(taken):  # unless another worker got there first
        summaries.refresh(db.session.get_one(User, user_id))
    db.session.commit()
