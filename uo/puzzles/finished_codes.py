"""The codes that an account has a result on, which are not dealt to it again."""

from sqlalchemy import select

from uo.declaration import Game
from uo.engines.interface import Slot
from uo.models import Result, User, db


def at(user: User, game: Game, slot: Slot) -> list[str]:
    codes = select(Result.code).where(
        Result.user_id == user.id, Result.game == game.slug, Result.slot == slot.key
    )
    return list(db.session.scalars(codes.order_by(Result.id)))
