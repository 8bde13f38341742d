"""Making every derived row again from the results, in bulk."""

from collections.abc import Iterable
from datetime import date
from itertools import islice

from sqlalchemy import delete, select

from uo import daily
from uo.db import sql
from uo.declaration import Game
from uo.games import days_off, registry
from uo.models import Result, StoredTotals, User, db
from uo.scoring import streaks
from uo.scoring.ratings import fields
from uo.scoring.summaries import standings, updating
from uo.scoring.summaries.builder import TotalsBuilder

ROWS_AT_A_TIME = 2000


def rebuild(games: Iterable[Game] | None = None) -> None:
    """Rebuild totals, ratings and leaderboards in one transaction, and commit. Posts wait for it.

    Results that were inserted bare are given their rating inputs. The rows of any game but
    `games`, or by default those that are on, are left alone.
    """
    sql.lock_all()
    days_off.forget()
    fields.recount()
    unlisted = set(db.session.scalars(select(User.id).where(updating.IS_UNLISTED)))
    today = daily.today()
    for game in registry.puzzle_games().values() if games is None else games:
        _rebuild_game(game, unlisted, today)
    standings.recount()
    streaks.recount()
    db.session.commit()


def _rebuild_game(game: Game, unlisted: set[int], today: date) -> None:
    standings.clear(game)
    db.session.execute(delete(StoredTotals).where(StoredTotals.game == game.slug))
    history = select(Result).where(Result.game == game.slug).order_by(Result.day, Result.id)
    streamed = history.execution_options(yield_per=ROWS_AT_A_TIME, populate_existing=True)
    builder = TotalsBuilder(game)
    for results in builder.replay(db.session.scalars(streamed), today):
        standings.add_untallied(standings.of_results(game, results, unlisted))
        db.session.flush()
    all_totals = iter(builder.all_totals.items())
    while some := dict(islice(all_totals, ROWS_AT_A_TIME)):
        updating.save(game, some)
        standings.add_untallied(standings.of_totals(game, some, unlisted, today))
