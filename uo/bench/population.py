"""A big site, made quickly.

Rebuilding summaries for a million results takes minutes. So a thousand players' past is made up
and rebuilt, and then copied in SQL. The last two days are not copies: a crowd plays one game
one by one, so that its leaderboards have as many different times and ratings as real ones would.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, func, insert, select, text, update

from uo.declaration import Game
from uo.lib.refusal import Refusal
from uo.models import (
    Base,
    FieldSortKey,
    FieldTally,
    Result,
    Standing,
    StoredTotals,
    Streak,
    Tally,
    User,
    db,
)
from uo.ops.backup.tables import set_last_id
from uo.ops.demo import players, results
from uo.ops.demo.players import Player
from uo.ops.demo.results import Row, Season
from uo.puzzles.sources import source_of
from uo.scoring import summaries

ORIGINALS = 1000
DAYS = 90
SOLVES_EACH = 10
CROWD_SHARE = 0.2
"""Of all players, those on the busy game's leaderboard today, and again yesterday."""

RECORDED_AT_A_TIME = 1000


class Population(NamedTuple):
    busy_game: Game
    quiet_game: Game
    """One in which no result of yesterday is waiting to be rated."""

    regular: int
    """The player with the longest history, who has solved all of today's dailies."""

    returning: list[int]
    """Players of the busy game yesterday, who have yet to play it today."""


def build(number: int) -> Population:
    """Fill an empty site. Above `ORIGINALS`, the number of players is a multiple of that."""
    dice = Random("bench")
    season = Season(DAYS, dice)
    yesterday, today = season.days[-2:]
    games = [game for game, dailies in season.dailies.items() if yesterday in dailies]
    if not games:
        raise Refusal("There were no dailies yesterday. Check this machine's clock.")
    originals = players.sign_up(min(number, ORIGINALS), DAYS, dice)
    results.store(_past(season, originals))
    summaries.rebuild()
    _multiply(len(originals), number // len(originals))

    # A picture takes the most moves, so its post is the dearest.
    busy_game = next((game for game in games if source_of(game).has_pictures), games[0])
    regular, crowds = originals[0], {}
    for day in (yesterday, today):
        crowds[day] = sorted(dice.sample(range(2, number + 1), round(number * CROWD_SHARE) - 1))
        crowd = (Player.drawn(user_id, dice) for user_id in crowds[day])
        _record(busy_game, (season.solve(player, busy_game, day) for player in crowd))
        for game in games:
            _record(game, iter([season.solve(regular, game, day)]))
    _analyse()
    quiet_game = next(game for game in games if game is not busy_game)
    returning = sorted({*crowds[yesterday]} - {*crowds[today]})
    return Population(busy_game, quiet_game, regular.id, returning)


def _past(season: Season, originals: list[Player]) -> Iterator[Row]:
    """Share out solves as a real site has them: a few players have hundreds, and most a few."""
    solves_left = round(len(originals) * (SOLVES_EACH - 2 * CROWD_SHARE))
    weights = [rank**-0.8 for rank in range(1, len(originals) + 1)]
    newest_first = season.days[-3::-1]
    for place, player in enumerate(originals):
        share = round(solves_left * weights[place] / sum(weights[place:]))
        away = season.dice.randrange(DAYS // 3) if place else 0
        for row in season.history(player, newest_first[away:]):
            if share == 0:
                break
            yield row
            share -= results.is_solved(row)
            solves_left -= results.is_solved(row)


def _multiply(originals: int, times: int) -> None:
    """Copy the players, with all their rows, until there are `times` as many."""
    last_result = db.session.scalar(select(func.max(Result.id))) or 0
    for copy in range(1, times):
        users_on, results_on = copy * originals, copy * last_result
        names = {"name": User.name + f"-{copy}", "name_key": User.name_key + f"-{copy}"}
        _copy(User, User.id <= originals, id=User.id + users_on, **names)
        for table, shifted in (
            (Result, {"id": Result.id + results_on}),
            (Standing, {"result_id": Standing.result_id + results_on}),
            (Streak, {}),
        ):
            _copy(table, table.user_id <= originals, user_id=table.user_id + users_on, **shifted)
    _copy_totals(originals, last_result, times)
    db.session.execute(update(Tally).values(players=Tally.players * times))
    db.session.execute(update(FieldSortKey).values(entrants=FieldSortKey.entrants * times))
    db.session.execute(
        update(FieldTally).values(
            entrants=FieldTally.entrants * times, ratings=FieldTally.ratings * times
        )
    )
    for name, each in (("users", originals), ("results", last_result)):
        set_last_id(db.session.connection(), Base.metadata.tables[name], each * times)
    _analyse()


def _copy(table: type[Base], which: ColumnElement[bool], **changed: Any) -> None:
    columns = {column.key: column for column in table.__table__.columns} | changed
    copies = select(*columns.values()).where(which)
    db.session.connection().execute(insert(table).from_select(list(columns), copies))


def _copy_totals(originals: int, last_result: int, times: int) -> None:
    """These name results inside their JSON, where SQL cannot renumber them."""
    connection = db.session.connection()
    all_totals = [dict(row) for row in connection.execute(select(StoredTotals)).mappings()]
    records = [record for totals in all_totals for record in totals["summary"]["slots"].values()]
    for _ in range(1, times):
        for totals in all_totals:
            totals["user_id"] += originals
        for record in records:
            if record["ranked"]:
                record["ranked"][1] += last_result
        connection.execute(insert(StoredTotals), all_totals)


def _record(game: Game, rows: Iterator[Row]) -> None:
    while some := [Result(**row) for row in islice(rows, RECORDED_AT_A_TIME)]:
        summaries.record_together(game, some)
        db.session.commit()


def _analyse() -> None:
    """Postgres would gather statistics as a site grew. SQLite never does unless it is asked."""
    if db.engine.name != "sqlite":
        db.session.execute(text("ANALYZE"))
    db.session.commit()
