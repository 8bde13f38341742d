"""Days that do not count against a player, in one game or on the whole site.

Missing such a day breaks no streak and spoils no sweep. A solve on it counts as any other,
unless the daily is void.
`kit/scoring/streaks.js` gives a browser the same days.
"""

import time
from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import NamedTuple

from flask import current_app, has_app_context
from sqlalchemy import select

from uo import catalog, daily, site_settings
from uo.declaration import Game
from uo.models import DaysOff, db
from uo.models.days_off import WHOLE_SITE, Reason

KEPT_SECONDS = 60
"""How long a worker may go without hearing of another's change."""

ANY_GAME = "*"
"""Among a browser's spans, the days that only the streaks across games pass over."""

_NONE: Set[date] = frozenset()
_SPANS = select(DaysOff.game, DaysOff.reason, DaysOff.first_day, DaysOff.last_day).order_by(
    *DaysOff.__table__.primary_key
)


class Span(NamedTuple):
    game: str
    reason: str
    first: date
    last: date
    goes_on: bool = False


@dataclass(frozen=True)
class Calendar:
    """It depends on what is stored, and never on which games this process has."""

    spans: tuple[Span, ...] = ()

    def of_site(self) -> Set[date]:
        """Give the days that the streaks across games pass over.

        A void daily's is one, since that may be the only game that someone plays.
        """
        return self._across_games

    def of_game(self, slug: str) -> Set[date]:
        """Give a game's own days off, and the site's."""
        return self._excused.get(slug) or self._own.get(WHOLE_SITE, _NONE)

    def is_void(self, slug: str, day: date) -> bool:
        return day in self._void.get(slug, _NONE)

    def rulings(self) -> list[Span]:
        """List the days that staff have forgiven or voided, newest first."""
        ruled = (span for span in self.spans if span.reason in (Reason.FORGIVEN, Reason.VOID))
        return sorted(ruled, key=lambda span: span.first, reverse=True)

    def has_daily(self, game: Game, day: date) -> bool:
        # Another server may have the game off today, but this one is offering it.
        was_off = day in self._closed.get(game.slug, _NONE) and day != daily.today()
        return game.exists_on(day) and not was_off

    def is_sweep(self, day: date, solved: Set[str]) -> bool:
        """Tell whether these slugs include every game whose daily counted on a day."""
        return all(
            slug in solved or day < since or day in self._own.get(slug, _NONE)
            for slug, since in self.first_dailies.items()
        )

    @cached_property
    def first_dailies(self) -> Mapping[str, date]:
        """When each game's dailies began, for every game that the site has ever had."""
        firsts = {slug: g.since for slug, g in catalog.GAMES.items() if g.since and g.has_daily}
        for span in self.spans:
            if span.reason in (Reason.NOT_ADDED, Reason.NO_DAILY):
                firsts[span.game] = min(span.first, firsts.get(span.game, date.max))
        return firsts

    def ever_counted(self, slug: str, today: date) -> bool:
        own = self._own.get(slug, _NONE)
        return any(day not in own for day in daily.days_from(self.first_dailies[slug], today))

    def as_json(self, slugs: Iterable[str]) -> dict[str, list[list[str]]]:
        """Give the first and last day of each span that these slugs' streaks pass over."""
        wanted, spans = set(slugs), defaultdict(list)
        for span in self._of_streaks:
            if span.game in wanted and span.first <= span.last:
                spans[span.game].append([str(span.first), str(span.last)])
            if WHOLE_SITE in wanted and span.reason == Reason.VOID:
                spans[ANY_GAME].append([str(span.first), str(span.last)])
        return dict(spans)

    def not_in_sweeps(self, slug: str) -> list[list[str]]:
        """Give the same of the spans in which no sweep needed a game."""
        own = (span for span in self.spans if span.game == slug and span.first <= span.last)
        return [[str(span.first), str(span.last)] for span in own]

    @cached_property
    def _of_streaks(self) -> list[Span]:
        """While its optional daily is off, a game's streak counts days, and so needs every one."""
        no_daily = [span for span in self.spans if span.reason == Reason.NO_DAILY]
        counting_days = {span.game for span in no_daily if span.goes_on}
        return [s for s in self.spans if not (s.game in counting_days and s in no_daily)]

    @cached_property
    def _own(self) -> Mapping[str, Set[date]]:
        return _days_by_game(self.spans)

    @cached_property
    def _excused(self) -> Mapping[str, Set[date]]:
        of_site = self._own.get(WHOLE_SITE, _NONE)
        return {slug: days | of_site for slug, days in _days_by_game(self._of_streaks).items()}

    @cached_property
    def _across_games(self) -> Set[date]:
        return set(self._own.get(WHOLE_SITE, _NONE)).union(*self._void.values())

    @cached_property
    def _void(self) -> Mapping[str, Set[date]]:
        return _days_by_game(span for span in self.spans if span.reason == Reason.VOID)

    @cached_property
    def _closed(self) -> Mapping[str, Set[date]]:
        reasons = (Reason.OFF, Reason.NO_DAILY)
        return _days_by_game(span for span in self.spans if span.reason in reasons)


def _days_by_game(spans: Iterable[Span]) -> Mapping[str, Set[date]]:
    days: dict[str, set[date]] = defaultdict(set)
    for span in spans:
        days[span.game].update(daily.days_from(span.first, span.last))
    return dict(days)


@dataclass(frozen=True)
class _Kept:
    calendar: Calendar = field(default_factory=Calendar)
    day: date = date.min
    until: float = 0
    revision: str = ""
    """Of the site's settings, since a switch of games changes both."""


_NOTHING_KEPT = _Kept()


def _kept() -> _Kept:
    kept: _Kept = current_app.extensions.get("uo.days_off", _NOTHING_KEPT)
    return kept


def calendar() -> Calendar:
    """Return the site's days off, which a worker keeps so that a request seldom asks."""
    if not has_app_context():
        return _NOTHING_KEPT.calendar
    kept, today, revision = _kept(), daily.today(), site_settings.revision()
    if kept.day != today or kept.revision != revision or kept.until < time.monotonic():
        fresh = _read(today)
        same = kept.calendar if fresh == kept.calendar else fresh  # with all that it has worked out
        kept = _Kept(same, today, time.monotonic() + KEPT_SECONDS, revision)
        current_app.extensions["uo.days_off"] = kept
    return kept.calendar


def last_read() -> Calendar:
    """Return them with no query, for a page that must be shown even if the database is down."""
    return _kept().calendar


def forget() -> None:
    """Have this worker read them again. Call it after changing them."""
    current_app.extensions["uo.days_off"] = _Kept(last_read())


def _read(today: date) -> Calendar:
    rows = db.session.connection().execute(_SPANS)
    spans = (Span(game, why, first, last or today, not last) for game, why, first, last in rows)
    return Calendar(tuple(spans))
