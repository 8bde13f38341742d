"""Which leaderboards a player stands on, and keeping the leaderboards' tallies in step."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Text,
    bindparam,
    cast,
    delete,
    func,
    insert,
    literal,
    or_,
    select,
    tuple_,
)

from uo import daily
from uo.db import sql
from uo.declaration import Game
from uo.models import Daily, Result, Standing, Tally, db
from uo.scoring.summaries import sort_keys
from uo.scoring.summaries.player_totals import PlayerTotals


class Kind(StrEnum):
    DAY = "day"
    TIMES = "times"
    SOLVED = "solved"
    STREAKS = "streaks"
    BEST_STREAKS = "best-streaks"
    RATINGS = "ratings"


class Line(NamedTuple):
    sort_key: int
    result_id: int | None
    is_listed: bool


Lines = dict[tuple[int, str], Line]
"""By user id and leaderboard."""

_STORED = select(Standing.user_id, Standing.board, *(Standing.__table__.c[n] for n in Line._fields))
_THEIRS = Standing.user_id.in_(bindparam("user_ids", expanding=True))
_OF_PLAYERS = _STORED.where(_THEIRS)
_ON_BOARDS = _OF_PLAYERS.where(Standing.board.in_(bindparam("boards", expanding=True)))
_REMOVE = delete(Standing).where(
    _THEIRS, tuple_(Standing.user_id, Standing.board).in_(bindparam("keys", expanding=True))
)


def days_leaderboard(daily_id: int) -> str:
    return f"{Kind.DAY}|{daily_id}"


def leaderboard(game: Game, kind: Kind, part: object = "") -> str:
    return f"{game.slug}|{kind}|{part}"


def streaks_leaderboard(game: Game, day: date) -> str:
    """Name the leaderboard of the streaks that are running on a day.

    A solve puts its streak on each day's leaderboard up to the next that counts. So one that
    lapses is on no later one, and nothing has to be swept away at midnight.
    """
    return leaderboard(game, Kind.STREAKS, "" if game.streak_of == "wins" else day)


def of_results(game: Game, results: Iterable[Result], unlisted: set[int]) -> Lines:
    """List the lines that these results have on their days' leaderboards."""
    return {
        (each.user_id, days_leaderboard(each.daily_id)): Line(
            sort_key, each.id, each.user_id not in unlisted
        )
        for each in results
        if each.daily_id and (sort_key := sort_keys.of_solve(game, each)) is not None
    }


def of_totals(
    game: Game, all_totals: Mapping[int, PlayerTotals], unlisted: set[int], since: date
) -> Lines:
    """List the lines that these totals have, except on leaderboards of days before `since`."""
    return {
        (user_id, name): Line(sort_key, result_id, user_id not in unlisted)
        for user_id, totals in all_totals.items()
        for name, sort_key, result_id in _places(game, totals, since)
    }


def _places(game: Game, totals: PlayerTotals, since: date) -> Iterable[tuple[str, int, int | None]]:
    for slot, record in totals.slots.items():
        if record.ranked:
            yield leaderboard(game, Kind.TIMES, slot), record.ranked[0], record.ranked[1]
    public = totals.public
    if public.solved:
        yield leaderboard(game, Kind.SOLVED), sort_keys.of_figure(public.solved), None
    if public.best_streak:
        yield leaderboard(game, Kind.BEST_STREAKS), sort_keys.of_figure(public.best_streak), None
    if public.streak and public.last_day and (due := public.next_day_due(game)):
        for day in daily.days_from(public.last_day, due):
            if day >= since or game.streak_of == "wins":
                yield streaks_leaderboard(game, day), sort_keys.of_figure(public.streak), None
    if totals.rated:
        sort_key = sort_keys.of_figure(round(totals.rating), is_provisional=totals.is_provisional)
        yield leaderboard(game, Kind.RATINGS), sort_key, None


def stored(user_ids: Iterable[int], boards: Iterable[str] | None = None) -> Lines:
    """Read these players' lines: on the leaderboards named, or on all."""
    query = _OF_PLAYERS if boards is None else _ON_BOARDS
    rows = db.session.connection().execute(
        query, {"user_ids": list(user_ids), "boards": list(boards or ())}
    )
    return {(user_id, name): Line(*line) for user_id, name, *line in rows}


def stored_in(slugs: Iterable[str], user_id: int) -> Lines:
    """Read a player's lines on the boards of these games."""
    rows = db.session.execute(_STORED.where(Standing.user_id == user_id, _is_in(slugs)))
    return {(user_id, name): Line(*line) for _, name, *line in rows}


def clear(game: Game) -> None:
    """Empty a game's boards. The tallies are wrong until `recount`."""
    db.session.execute(
        delete(Standing).where(_is_in([game.slug])),
        execution_options={"synchronize_session": False},
    )


def _is_in(slugs: Iterable[str]) -> ColumnElement[bool]:
    slugs = list(slugs)
    days = select(literal(f"{Kind.DAY}|") + cast(Daily.id, Text)).where(Daily.game.in_(slugs))
    return or_(Standing.board.in_(days), *(Standing.board.startswith(f"{slug}|") for slug in slugs))


def replace(old: Lines, new: Lines) -> None:
    """Write what differs. Call it once in a transaction, so that tallies are locked in order."""
    if gone := list(old.keys() - new.keys()):
        user_ids = list({user_id for user_id, _ in gone})
        db.session.connection().execute(_REMOVE, {"user_ids": user_ids, "keys": gone})
    sql.put(Standing, _rows({key: line for key, line in new.items() if line != old.get(key)}))
    changes = _tally(new)
    changes.subtract(_tally(old))
    rows = [
        {"board": name, "sort_key": sort_key, "players": change}
        for (name, sort_key), change in sorted(changes.items())
        if change
    ]
    sql.add_to(Tally, rows)


def add_untallied(lines: Lines) -> None:
    """Add lines in bulk. The tallies are wrong until `recount`."""
    sql.put(Standing, _rows(lines))


def recount() -> None:
    counts = (
        select(Standing.board, Standing.sort_key, func.count())
        .where(Standing.is_listed)
        .group_by(Standing.board, Standing.sort_key)
    )
    db.session.execute(delete(Tally))
    db.session.execute(insert(Tally).from_select(["board", "sort_key", "players"], counts))


def _tally(lines: Lines) -> Counter[tuple[str, int]]:
    return Counter((name, line.sort_key) for (_, name), line in lines.items() if line.is_listed)


def _rows(lines: Lines) -> list[dict[str, Any]]:
    return [
        {"user_id": user_id, "board": name, **line._asdict()}
        for (user_id, name), line in lines.items()
    ]
