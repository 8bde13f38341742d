"""Storing when games were switched off and on. Only a server does it, never another command."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, exists, select

from uo import catalog, daily, site_settings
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

    dailies_off: dict[str, date]
    """The optional dailies that are to stop, each with its `since`."""

    dailies_on: list[DaysOff]
    """The spans without an optional daily that are to end. A daily's first is not stored yet."""


def record() -> None:
    """Bring the stored history into line with this app's games, and commit any change."""
    site_settings.read()
    if not any(_changes()):
        return
    sql.lock_all()
    site_settings.read()  # staff may have chosen again meanwhile
    changes, today = _changes(), daily.today()  # another worker may have got there first
    if not any(changes):
        db.session.rollback()
        return
    for game in changes.added:
        _add(game, today)
    for slug in changes.switched_off:
        _switch_off(slug, today)
    for slug, since in changes.dailies_off.items():
        _put(slug, Reason.NO_DAILY, max(since, _first_day_without(slug, today)), None)
    returning = {span.game for span in (*changes.switched_on, *changes.dailies_on)}
    stale = returning | changes.dailies_off.keys()
    for span in changes.switched_on:
        _switch_on(span, today)
    for span in changes.dailies_on:
        _excuse_if_begun(span.game, today)
        _put(span.game, Reason.NO_DAILY, span.first_day, today - daily.ONE_DAY)
    db.session.flush()
    try:
        days_off.forget()
        # Today's sweeps have changed, and a returning game's boards have stood still meanwhile.
        # A game whose daily comes or goes counts its streak in another way.
        summaries.rebuild(g for g in registry.puzzle_games().values() if g.slug in stale)
    finally:
        days_off.forget()


def _changes() -> _Changes:
    spans = db.session.scalars(select(DaysOff).execution_options(populate_existing=True)).all()
    known = {*catalog.GAMES, *(span.game for span in spans if span.reason == Reason.NOT_ADDED)}
    off = {span.game: span for span in spans if span.reason == Reason.OFF and not span.last_day}
    on, installed = registry.all_games(), {game.slug for game in registry.current().installed}
    dailies = [game for game in registry.puzzle_games().values() if game.has_daily]
    optional = [game for game in dailies if game.daily_is_optional]
    without = [span for span in spans if span.reason == Reason.NO_DAILY]
    return _Changes(
        added=[game for game in dailies if game.slug not in known and game not in optional],
        switched_off=(known | installed) - on.keys() - off.keys(),
        switched_on=[span for slug, span in off.items() if slug in on],
        dailies_off=_dailies_off(without, {game.slug for game in dailies}),
        dailies_on=[span for game in optional if (span := _span_to_end(game, without))],
    )


def _dailies_off(without: list[DaysOff], on: set[str]) -> dict[str, date]:
    settled = on | {span.game for span in without if not span.last_day}
    earliest_last = sorted(without, key=lambda span: span.first_day, reverse=True)
    return {span.game: span.first_day for span in earliest_last if span.game not in settled}


def _span_to_end(game: Game, without: list[DaysOff]) -> DaysOff | None:
    own = [span for span in without if span.game == game.slug]
    if not own:
        return DaysOff(game=game.slug, first_day=game.since)
    return next((span for span in own if not span.last_day), None)


def _add(game: Game, today: date) -> None:
    assert game.since is not None
    last = today if _any_daily(Daily.day == today) else today - daily.ONE_DAY
    _put(game.slug, Reason.NOT_ADDED, game.since, last)


def _switch_off(slug: str, today: date) -> None:
    is_new_site = not _any_daily()  # and so has never had the game
    first = min(today, catalog.LAUNCH) if is_new_site else _first_day_without(slug, today)
    _put(slug, Reason.OFF, first, None)


def _first_day_without(slug: str, today: date) -> date:
    """A daily that has been opened keeps its day, which is excused."""
    if not _any_daily(Daily.game == slug, Daily.day == today):
        return today
    _put(slug, Reason.SWITCHED, today, today)
    return today + daily.ONE_DAY


def _excuse_if_begun(slug: str, today: date) -> None:
    if _any_daily(Daily.day == today):  # the day began without it
        _put(slug, Reason.SWITCHED, today, today)


def _switch_on(span: DaysOff, today: date) -> None:
    _excuse_if_begun(span.game, today)
    if span.first_day < today:
        span.last_day = today - daily.ONE_DAY
    else:
        db.session.delete(span)


def _any_daily(*conditions: ColumnElement[bool]) -> bool:
    return bool(db.session.scalar(select(exists().select_from(Daily).where(*conditions))))


def _put(slug: str, reason: Reason, first: date, last: date | None) -> None:
    db.session.merge(DaysOff(game=slug, reason=reason, first_day=first, last_day=last))
