"""Making every derived row again from the results, in bulk."""

from collections.abc import Iterable
from datetime import date
from itertools import islice

from sqlalchemy import delete, select

from uo import daily, database, streaks
from uo.catalog import GAMES
from uo.declaration import Game
from uo.ledger import keeping, standings
from uo.ledger.fold import Fold
from uo.models import Result, Standing, StoredCareer, User, db
from uo.ratings import fields

ROWS_AT_A_TIME = 2000


def rebuild(games: Iterable[Game] | None = None) -> None:
    """Rebuild careers, ratings and boards in one transaction, and commit. Posts wait for it.

    Results that were inserted bare are given their terms. `games` is for showing progress, and
    must yield the whole catalog.
    """
    database.lock_all()
    db.session.execute(delete(Standing))
    db.session.execute(delete(StoredCareer))
    fields.recount()
    unlisted = set(db.session.scalars(select(User.id).where(keeping.IS_UNLISTED)))
    today = daily.today()
    for game in games or GAMES.values():
        _rebuild_game(game, unlisted, today)
    standings.recount()
    streaks.recount()
    db.session.commit()


def _rebuild_game(game: Game, unlisted: set[int], today: date) -> None:
    history = select(Result).where(Result.game == game.slug).order_by(Result.day, Result.id)
    streamed = history.execution_options(yield_per=ROWS_AT_A_TIME, populate_existing=True)
    fold = Fold(game)
    for results in fold.replay(db.session.scalars(streamed), today):
        standings.add_untallied(standings.of_results(game, results, unlisted))
        db.session.flush()
    careers = iter(fold.careers.items())
    while some := dict(islice(careers, ROWS_AT_A_TIME)):
        keeping.save(game, some)
        standings.add_untallied(standings.of_careers(game, some, unlisted, today))
