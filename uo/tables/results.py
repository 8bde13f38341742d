"""Accounts' results in table games, and the rating that follows from them."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from statistics import fmean
from typing import Any

from sqlalchemy import select

from uo import daily
from uo.db import sql
from uo.models import TableResult, db
from uo.scoring.ratings import glicko
from uo.scoring.ratings.glicko import Bout, Rating

_COMMON = ("d", "place", "seats", "w")


def of(user_id: int, slug: str) -> Sequence[TableResult]:
    theirs = select(TableResult).filter_by(user_id=user_id, game=slug)
    return db.session.scalars(theirs.order_by(TableResult.id)).all()


def as_json(result: TableResult) -> dict[str, Any]:
    """Give it in the form in which a guest's browser keeps one."""
    common = (result.day.isoformat(), result.place, result.seats, result.is_won)
    return dict(zip(_COMMON, common, strict=True)) | result.figures


def hold_ratings(user_ids: Iterable[int], slug: str) -> dict[int, Rating]:
    """Read ratings, and keep other tables from changing them until this transaction ends."""
    ids = list(user_ids)
    sql.lock(*(f"table results {user_id}" for user_id in ids))
    return {user_id: _rating(user_id, slug) for user_id in ids}


def _rating(user_id: int, slug: str) -> Rating:
    theirs = select(TableResult).filter_by(user_id=user_id, game=slug)
    last = db.session.scalar(theirs.order_by(TableResult.id.desc()).limit(1))
    if last is None:
        return Rating()
    idle_days = max(0, (daily.today() - last.day).days)
    return glicko.after_idling(Rating(last.rating, last.deviation), idle_days)


def after_team_game(
    own: Rating, team: Sequence[Rating], rivals: Sequence[Rating], *, is_won: bool
) -> Rating:
    """Rate one member of a team, as if they stood as far from one rival as the teams' means do."""
    lead = fmean(each.value for each in team) - fmean(each.value for each in rivals)
    rival = Rating(own.value - lead, fmean(each.deviation for each in rivals))
    return glicko.after_bouts(own, [Bout(rival, is_won)])


def add(user_id: int, slug: str, result: Mapping[str, Any], rating: Rating) -> None:
    db.session.add(
        TableResult(
            user_id=user_id,
            game=slug,
            day=date.fromisoformat(result["d"]),
            place=result["place"],
            seats=result["seats"],
            is_won=result["w"],
            figures={name: value for name, value in result.items() if name not in _COMMON},
            rating=rating.value,
            deviation=rating.deviation,
        )
    )
