"""Keeping players' derived rows up to date, each under that player's lock."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from sqlalchemy import bindparam, select

from uo import daily, database, streaks
from uo.catalog import GAMES
from uo.declaration import Game
from uo.ledger import standings
from uo.ledger.career import Career
from uo.ledger.fold import Fold
from uo.models import Result, StoredCareer, User, db
from uo.ratings import fields

SETTLED_AT_A_TIME = 5

IS_UNLISTED = User.is_hidden | User.is_suspended

_THEIRS = (StoredCareer.game == bindparam("game")) & StoredCareer.user_id.in_(
    bindparam("user_ids", expanding=True)
)
_CAREERS = select(StoredCareer.user_id, StoredCareer.summary, StoredCareer.unsettled).where(_THEIRS)
_UNLISTED = select(User.id).where(User.id.in_(bindparam("user_ids", expanding=True)), IS_UNLISTED)
# Given a range of days as well, SQLite would search everyone who is waiting.
_WAITING = (
    select(Result)
    .join(StoredCareer, (StoredCareer.user_id == Result.user_id) & _THEIRS)
    .where(Result.game == StoredCareer.game, Result.day == StoredCareer.unsettled)
    .where(Result.field_seconds.is_not(None))
    .order_by(Result.id)
)
_ABSENT = (
    select(StoredCareer.user_id)
    .where(StoredCareer.game == bindparam("game"), StoredCareer.unsettled < bindparam("today"))
    .order_by(StoredCareer.unsettled)
    .limit(SETTLED_AT_A_TIME)
)


def lock_players(*user_ids: int) -> None:
    database.lock(*(f"player:{user_id}" for user_id in user_ids))


def record(user: User, game: Game, result: Result) -> Career:
    """Store a new result, and all that follows from it. The caller locks and commits."""
    careers = _load(game, [user.id])
    if user.id in careers and result.day.toordinal() < careers[user.id].reached:
        # It was being judged while the day turned, and something from the new day overtook it.
        db.session.add(result)
        refresh(user)
        return _load(game, [user.id])[user.id]
    return _advance(game, careers, result.day, [result])[user.id]


def record_together(game: Game, results: Sequence[Result]) -> None:
    """Store one day's new results of many players, who have no later ones. The caller commits."""
    user_ids = [result.user_id for result in results]
    lock_players(*user_ids)
    _advance(game, _load(game, user_ids), results[0].day, results)


def career_of(user: User, game: Game) -> Career:
    """Return a player's career, first rating a daily whose day is over."""
    career = _load(game, [user.id]).get(user.id, Career())
    return _settle(game, [user.id])[user.id] if _is_due(career, daily.today()) else career


def careers_of(user: User) -> dict[str, Career]:
    """Return a player's careers by slug, as stored: a rating may be one daily behind."""
    rows = db.session.execute(
        select(StoredCareer.game, StoredCareer.summary, StoredCareer.unsettled).where(
            StoredCareer.user_id == user.id
        )
    )
    return {slug: Career.from_summary(summary, unsettled) for slug, summary, unsettled in rows}


def settle_absent(game: Game) -> None:
    """Rate the finished days of a few players who have not been back, longest waiting first."""
    waiting = db.session.connection().scalars(_ABSENT, {"game": game.slug, "today": daily.today()})
    if user_ids := list(waiting):
        _settle(game, user_ids)


def refresh(user: User, *, leaving: bool = False) -> None:
    """Make all of a player's derived rows again from the results. The caller commits.

    Call it after changing a result's timing, or whether the player is hidden or suspended. With
    `leaving`, it takes the player off every board and out of every field, ready to be deleted.
    """
    with db.session.no_autoflush:  # the lock comes before any row, as it does for a post
        lock_players(user.id)
    db.session.flush()
    own = select(Result).where(Result.user_id == user.id, Result.game.in_(GAMES))
    in_order = own.order_by(Result.day, Result.id).execution_options(populate_existing=True)
    results = db.session.scalars(in_order).all()
    lines: standings.Lines = {}
    for game in GAMES.values():
        if history := [result for result in results if result.game == game.slug]:
            if leaving:
                _leave_fields(history)
            else:
                lines |= _refold(user, game, history)
    standings.replace(standings.stored([user.id]), lines)
    if not leaving:
        streaks.recount(user.id)


def save(game: Game, careers: Mapping[int, Career]) -> None:
    rows = [
        {"user_id": user_id, "game": game.slug}
        | {"unsettled": career.unsettled, "summary": career.summary()}
        for user_id, career in careers.items()
    ]
    database.put(StoredCareer, rows)


def _refold(user: User, game: Game, history: list[Result]) -> standings.Lines:
    today, fold, unlisted = daily.today(), Fold(game), _unlisted([user.id])
    lines: standings.Lines = {}
    for results in fold.replay(history, today):
        lines |= standings.of_results(game, results, unlisted)
    save(game, fold.careers)
    return lines | standings.of_careers(game, fold.careers, unlisted, today)


def _leave_fields(history: list[Result]) -> None:
    entries = fields.Entries()
    for result in history:
        entries.move(result, None)
        entries.write()  # one by one, to lock fields in the order that a replay does


def _settle(game: Game, user_ids: list[int]) -> dict[int, Career]:
    lock_players(*user_ids)
    careers = _advance(game, _load(game, user_ids), daily.today())
    db.session.commit()
    return careers


def _advance(
    game: Game, careers: dict[int, Career], today: date, new: Sequence[Result] = ()
) -> dict[int, Career]:
    """Settle the days that are over, add any new results, and write what has changed."""
    boards = {name for _, name in standings.of_careers(game, careers, set(), date.min)}
    fold = Fold(game, careers)
    if due := [user_id for user_id, career in careers.items() if _is_due(career, today)]:
        fold.settle(db.session.scalars(_WAITING, {"game": game.slug, "user_ids": due}).all())
    if new:
        for result in new:
            fold.set_terms(result)
        db.session.add_all(new)
        db.session.flush()
        for result in new:
            fold.enter(result)
        fold.entries.write()
        streaks.note(today, new)
    save(game, fold.careers)

    unlisted = _unlisted(fold.careers)
    lines = standings.of_careers(game, fold.careers, unlisted, today)
    lines |= standings.of_results(game, new, unlisted)
    standings.replace(standings.stored(fold.careers, boards), lines)
    return fold.careers


def _is_due(career: Career, today: date) -> bool:
    return career.unsettled is not None and career.unsettled < today


def _load(game: Game, user_ids: list[int]) -> dict[int, Career]:
    rows = db.session.connection().execute(_CAREERS, {"game": game.slug, "user_ids": user_ids})
    return {user_id: Career.from_summary(summary, day) for user_id, summary, day in rows}


def _unlisted(user_ids: Iterable[int]) -> set[int]:
    """Ask the database, since a player may have been hidden since this request began."""
    return set(db.session.connection().scalars(_UNLISTED, {"user_ids": list(user_ids)}))
