"""Storing when games were switched off and on. Only a server does it, never another command."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, exists, select

from uo import catalog, daily
from uo.db import sql
from uo.declaration import Game
from uo.games import days_off, registry
from uo.models import Daily, DaysOff, db
from uo.models.days_off import Reason
from uo.scoring import summaries


class _Changes(NamedTuple):
    added: list[Game]
    switched_off: set[str]
    switched_on: list[DaysOff]
    """The spans that are to end."""


def record() -> None:
    """Bring the stored history into line with this app's games, and commit any change."""
    if not any(_changes()):
        return
    sql.lock_all()
    changes, today = _changes(), daily.today()  # another worker may have got there first
    if not any(changes):
        db.session.rollback()
        return
    for game in changes.added:
        _add(game, today)
    for slug in changes.switched_off:
        _switch_off(slug, today)
    returning = {span.game for span in changes.switched_on}
    for span in changes.switched_on:
        _switch_on(span, today)
    db.session.flush()
    try:
        days_off.forget()
        # Today's sweeps have changed, and a returning game's boards have stood still meanwhile.
        summaries.rebuild(g for g in registry.puzzle_games().values() if g.slug in returning)
    finally:
        days_off.forget()


def _changes() -> _Changes:
    spans = db.session.scalars(select(DaysOff).execution_options(populate_existing=True)).all()
    known = {*catalog.GAMES, *(span.game for span in spans if span.reason == Reason.NOT_ADDED)}
    off = {span.game: span for span in spans if span.reason == Reason.OFF and not span.last_day}
    on, installed = registry.all_games(), {game.slug for game in registry.current().installed}
    return _Changes(
        added=[g for g in registry.puzzle_games().values() if g.has_daily and g.slug not in known],
        switched_off=(known | installed) - on.keys() - off.keys(),
        switched_on=[span for slug, span in off.items() if slug in on],
    )


def _add(game: Game, today: date) -> None:
    assert game.since is not None
    last = today if _any_daily(Daily.day == today) else today - daily.ONE_DAY
    _put(game.slug, Reason.NOT_ADDED, game.since, last)


def _switch_off(slug: str, today: date) -> None:
    first = today
    if _any_daily(Daily.game == slug, Daily.day == today):
        _put(slug, Reason.SWITCHED, today, today)
        first = today + daily.ONE_DAY
    elif not _any_daily():  # a new site, which has never had the game
        first = min(today, catalog.LAUNCH)
    _put(slug, Reason.OFF, first, None)


def _switch_on(span: DaysOff, today: date) -> None:
    if _any_daily(Daily.day == today):  # the day began without it
        _put(span.game, Reason.SWITCHED, today, today)
    if span.first_day < today:
        span.last_day = today - daily.ONE_DAY
    else:
        db.session.delete(span)


def _any_daily(*conditions: ColumnElement[bool]) -> bool:
    return bool(db.session.scalar(select(exists().select_from(Daily).where(*conditions))))


def _put(slug: str, reason: Reason, first: date, last: date | None) -> None:
    db.session.merge(DaysOff(game=slug, reason=reason, first_day=first, last_day=last))
