"""Keeping players' derived rows up to date, each under that player's lock."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from sqlalchemy import bindparam, select

from uo import daily
from uo.db import sql
from uo.declaration import Game
from uo.games import days_off, registry
from uo.models import Result, StoredTotals, User, db
from uo.scoring import definitions, streaks
from uo.scoring.ratings import fields
from uo.scoring.summaries import standings
from uo.scoring.summaries.builder import TotalsBuilder
from uo.scoring.summaries.player_totals import PlayerTotals

SETTLED_AT_A_TIME = 50

IS_UNLISTED = User.is_hidden | User.is_suspended

_THEIRS = (StoredTotals.game == bindparam("game")) & StoredTotals.user_id.in_(
    bindparam("user_ids", expanding=True)
)
_TOTALS = select(StoredTotals.user_id, StoredTotals.summary, StoredTotals.unsettled).where(_THEIRS)
_UNLISTED = select(User.id).where(User.id.in_(bindparam("user_ids", expanding=True)), IS_UNLISTED)
# Given a range of days as well, SQLite would search everyone who is waiting.
_WAITING = (
    select(Result)
    .join(StoredTotals, (StoredTotals.user_id == Result.user_id) & _THEIRS)
    .where(Result.game == StoredTotals.game, Result.day == StoredTotals.unsettled)
    .where(Result.field_seconds.is_not(None))
    .order_by(Result.id)
)
_ABSENT = (
    select(StoredTotals.user_id)
    .where(StoredTotals.game == bindparam("game"), StoredTotals.unsettled < bindparam("today"))
    .order_by(StoredTotals.unsettled)
    .limit(SETTLED_AT_A_TIME)
)


def lock_players(*user_ids: int) -> None:
    sql.lock(*(f"player:{user_id}" for user_id in user_ids))
    days_off.forget()  # what is written under the lock must heed a ruling from any worker


def record(user: User, game: Game, result: Result) -> PlayerTotals:
    """Store a new result, and all that follows from it. The caller locks and commits."""
    all_totals = _load(game, [user.id])
    result.beat_best = _beats_best(game, result, all_totals.get(user.id, PlayerTotals()))
    if user.id in all_totals and result.day.toordinal() < all_totals[user.id].reached:
        # It was being judged while the day turned, and something from the new day overtook it.
        db.session.add(result)
        refresh(user)
        return _load(game, [user.id])[user.id]
    return _advance(game, all_totals, result.day, [result])[user.id]


def _beats_best(game: Game, result: Result, totals: PlayerTotals) -> bool:
    record = totals.slots.get(result.slot)
    if record is None or record.best is None or not definitions.is_played(game, result):
        return False
    return definitions.may_be_best(game, result) and result.seconds < record.best


def record_together(game: Game, results: Sequence[Result]) -> None:
    """Store one day's new results of many players, who have no later ones. The caller commits."""
    user_ids = [result.user_id for result in results]
    lock_players(*user_ids)
    _advance(game, _load(game, user_ids), results[0].day, results)


def totals_of(user: User, game: Game) -> PlayerTotals:
    """Return a player's totals, first rating a daily whose day is over."""
    totals = stored_totals_of(user, game)
    return _settle(game, [user.id])[user.id] if _is_due(totals, daily.today()) else totals


def stored_totals_of(user: User, game: Game) -> PlayerTotals:
    return _load(game, [user.id]).get(user.id, PlayerTotals())


def totals_by_game(user: User) -> dict[str, PlayerTotals]:
    """Return a player's totals by slug, as stored: a rating may be one daily behind."""
    rows = db.session.execute(
        select(StoredTotals.game, StoredTotals.summary, StoredTotals.unsettled).where(
            StoredTotals.user_id == user.id
        )
    )
    return {
        slug: PlayerTotals.from_summary(summary, unsettled) for slug, summary, unsettled in rows
    }


def absent(game: Game) -> list[int]:
    """List some of the players who have not been back to be rated, longest waiting first."""
    which = {"game": game.slug, "today": daily.today()}
    return list(db.session.connection().scalars(_ABSENT, which))


def settle_absent(game: Game) -> None:
    if user_ids := absent(game):
        _settle(game, user_ids)


def refresh(user: User, *, leaving: bool = False, only: Game | None = None) -> None:
    """Make all of a player's derived rows again from the results. The caller commits.

    Call it after changing a result's timing, or whether the player is hidden or suspended. With
    `leaving`, it takes the player off every leaderboard and out of every field, for deletion.
    Otherwise the rows of a game that is off are left alone, as are all but `only`'s if given.
    """
    with db.session.no_autoflush:  # the lock comes before any row, as it does for a post
        lock_players(user.id)
    db.session.flush()
    own = select(Result).where(Result.user_id == user.id)
    if only:
        own = own.where(Result.game == only.slug)
    in_order = own.order_by(Result.day, Result.id).execution_options(populate_existing=True)
    histories = defaultdict(list)
    for result in db.session.scalars(in_order):
        histories[result.game].append(result)
    games = {only.slug: only} if only else registry.puzzle_games()
    if leaving:
        for slug in dict.fromkeys([*games, *histories]):
            _leave_fields(histories[slug])
        standings.replace(standings.stored([user.id]), {})
        return
    lines: standings.Lines = {}
    for slug, game in games.items():
        if histories[slug]:
            lines |= _add_up_again(user, game, histories[slug])
    standings.replace(standings.stored_in(games, user.id), lines)
    streaks.recount(user.id)


def save(game: Game, all_totals: Mapping[int, PlayerTotals]) -> None:
    rows = [
        {"user_id": user_id, "game": game.slug}
        | {"unsettled": totals.unsettled, "summary": totals.summary()}
        for user_id, totals in all_totals.items()
    ]
    sql.put(StoredTotals, rows)


def _add_up_again(user: User, game: Game, history: list[Result]) -> standings.Lines:
    today, builder, unlisted = daily.today(), TotalsBuilder(game), _unlisted([user.id])
    lines: standings.Lines = {}
    for results in builder.replay(history, today):
        lines |= standings.of_results(game, results, unlisted)
    save(game, builder.all_totals)
    return lines | standings.of_totals(game, builder.all_totals, unlisted, today)


def _leave_fields(history: list[Result]) -> None:
    entries = fields.Entries()
    for result in history:
        entries.move(result, None)
        entries.write()  # one by one, to lock fields in the order that a replay does


def _settle(game: Game, user_ids: list[int]) -> dict[int, PlayerTotals]:
    lock_players(*user_ids)
    all_totals = _advance(game, _load(game, user_ids), daily.today())
    db.session.commit()
    return all_totals


def _advance(
    game: Game, all_totals: dict[int, PlayerTotals], today: date, new: Sequence[Result] = ()
) -> dict[int, PlayerTotals]:
    """Settle the days that are over, add any new results, and write what has changed."""
    boards = {name for _, name in standings.of_totals(game, all_totals, set(), date.min)}
    builder = TotalsBuilder(game, all_totals)
    if due := [user_id for user_id, totals in all_totals.items() if _is_due(totals, today)]:
        builder.settle(db.session.scalars(_WAITING, {"game": game.slug, "user_ids": due}).all())
    if new:
        for result in new:
            builder.set_rating_inputs(result)
        db.session.add_all(new)
        db.session.flush()
        for result in new:
            builder.enter(result)
        builder.entries.write()
        streaks.note(today, new)
    save(game, builder.all_totals)

    unlisted = _unlisted(builder.all_totals)
    lines = standings.of_totals(game, builder.all_totals, unlisted, today)
    lines |= standings.of_results(game, new, unlisted)
    standings.replace(standings.stored(builder.all_totals, boards), lines)
    return builder.all_totals


def _is_due(totals: PlayerTotals, today: date) -> bool:
    return totals.unsettled is not None and totals.unsettled < today


def _load(game: Game, user_ids: list[int]) -> dict[int, PlayerTotals]:
    rows = db.session.connection().execute(_TOTALS, {"game": game.slug, "user_ids": user_ids})
    return {user_id: PlayerTotals.from_summary(summary, day) for user_id, summary, day in rows}


def _unlisted(user_ids: Iterable[int]) -> set[int]:
    """Ask the database, since a player may have been hidden since this request began."""
    return set(db.session.connection().scalars(_UNLISTED, {"user_ids": list(user_ids)}))
