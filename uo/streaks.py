"""The days on which a player solved dailies."""

from datetime import date

from sqlalchemy import select

from uo.declaration import Game
from uo.models import Result, User, db
from uo.models.results import IS_DAILY_SOLVE


def solved_days(user: User, game: Game) -> set[date]:
    own = (Result.user_id == user.id) & (Result.game == game.slug)
    return set(db.session.scalars(select(Result.day).where(own, IS_DAILY_SOLVE)))
