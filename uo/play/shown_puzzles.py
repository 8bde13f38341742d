"""Who has been shown a puzzle ahead of solving it. The referee leaves such a solve unranked."""

from sqlalchemy import select

from uo.db import sql
from uo.declaration import Game
from uo.models import ShownPuzzle, User, db


def note(user: User, game: Game, identity: str) -> bool:
    """Note a showing, and tell whether it is the first. The caller commits before showing."""
    row = sql.insert(ShownPuzzle).values(user_id=user.id, game=game.slug, identity=identity)
    return db.session.scalar(row.on_conflict_do_nothing().returning(ShownPuzzle.game)) is not None


def of(user: User) -> set[tuple[str, str]]:
    """Return the slug and the identity of all that a player has been shown."""
    query = select(ShownPuzzle.game, ShownPuzzle.identity).where(ShownPuzzle.user_id == user.id)
    return {(slug, identity) for slug, identity in db.session.execute(query)}
