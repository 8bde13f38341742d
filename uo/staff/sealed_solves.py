"""Rulings on solves of sealed puzzles. Time trials' leaderboards follow in the same transaction."""

from typing import Any

from sqlalchemy import Select, func, select

from uo.games import registry
from uo.lib.refusal import Unknown
from uo.models import Ending, SealedEntry, SealedPuzzle, Trial, User, db
from uo.models.results import IS_HELD
from uo.scoring import summaries
from uo.sealed import puzzles
from uo.sealed.trials import runs
from uo.staff import log, rulings
from uo.staff.paging import Page, page_of


def held(number: int) -> Page:
    """List the solves that wait for a ruling, oldest first."""
    return page_of(_solves().where(IS_HELD).order_by(SealedEntry.id), number)


def count_held() -> int:
    waiting = _solves().where(IS_HELD).with_only_columns(func.count())
    return db.session.execute(waiting).scalar_one()


def of_player(user: User, number: int) -> Page:
    return page_of(_solves().where(User.id == user.id).order_by(SealedEntry.id.desc()), number)


def _solves() -> Select[*tuple[Any, ...]]:
    """Each row is a solve and its player."""
    return (
        select(SealedEntry, User)
        .join_from(SealedEntry, User)
        .join(SealedEntry.puzzle)
        .where(SealedEntry.ending == Ending.SOLVED)
        .where(SealedPuzzle.game.in_(list(registry.puzzle_games())))
    )


def with_id(entry_id: int) -> tuple[SealedEntry, User]:
    query = _solves().where(SealedEntry.id == entry_id)
    found = db.session.execute(query.execution_options(populate_existing=True)).first()
    if found is None:
        raise Unknown("There is no such solve. Its account may have been deleted.")
    entry, player = found
    return entry, player


def rule(by: User, entry_id: int, ruling: str) -> str:
    _, player = with_id(entry_id)
    summaries.lock_players(player.id)
    entry, _ = with_id(entry_id)  # as it stands, now that no other change can come between
    verb = rulings.BY_NAME[ruling](entry)
    if trial := db.session.get(Trial, entry.id):
        runs.count_afresh(runs.Series.of(trial))
    return log.commit(by, f"{verb} a sealed solve of {puzzles.game_of(entry.puzzle).title}", player)
