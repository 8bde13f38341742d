"""The pictures that an account has solved, which Endless passes over."""

from sqlalchemy import select

from uo.declaration import Game
from uo.engines.interface import Slot
from uo.models import Result, User, db
from uo.models.results import IS_SOLVE
from uo.puzzles.sources.pictures import picture_in


def at(user: User, game: Game, slot: Slot) -> list[str]:
    """List their ids, the latest last."""
    solves = select(Result.identity).where(
        Result.user_id == user.id,
        Result.game == game.slug,
        Result.slot == slot.key,
        Result.code != "",
        IS_SOLVE,
    )
    newest_first = db.session.scalars(solves.order_by(Result.day.desc(), Result.id.desc()))
    return list(reversed(dict.fromkeys(map(picture_in, newest_first))))
