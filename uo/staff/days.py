"""Forgiving a day and voiding a daily, and taking either back."""

from datetime import date

from uo import daily
from uo.db import sql
from uo.declaration import Game
from uo.games import days_off
from uo.lib.refusal import Refusal
from uo.models import DaysOff, User, db
from uo.models.days_off import WHOLE_SITE, Reason
from uo.scoring import mending
from uo.staff import log

MENDED_AT_ONCE_SECONDS = 0.5
"""Enough for a small site to be right by the next page."""


def excuse(by: User, day: date, game: Game | None) -> str:
    """Void a game's daily, or with no game forgive the whole day."""
    calendar = days_off.calendar()
    if day > daily.today():
        raise Refusal("That day has not come yet.")
    if day < min(calendar.first_dailies.values()):
        raise Refusal("There were no dailies yet on that day.")
    if game and not calendar.has_daily(game, day):
        raise Refusal(f"{game.title} had no daily on that day.")
    if _ruling_under_lock(day, game):
        raise Refusal("That daily is already void." if game else "That day is already forgiven.")
    db.session.add(DaysOff(**_key(day, game), last_day=day))
    what = f"Voided the {game.title} daily of {day}" if game else f"Forgave {day}"
    return _follow_through(by, day, what)


def take_back(by: User, day: date, game: Game | None) -> str:
    ruling = _ruling_under_lock(day, game)
    if ruling is None:
        raise Refusal("There is no such ruling. Someone may have taken it back already.")
    db.session.delete(ruling)
    what = f"voiding the {game.title} daily of {day}" if game else f"forgiving {day}"
    return _follow_through(by, day, f"Took back {what}")


def _key(day: date, game: Game | None) -> dict[str, object]:
    if game:
        return {"game": game.slug, "reason": Reason.VOID, "first_day": day}
    return {"game": WHOLE_SITE, "reason": Reason.FORGIVEN, "first_day": day}


def _ruling_under_lock(day: date, game: Game | None) -> DaysOff | None:
    """A solve then either comes first, and its player is queued, or comes after and knows."""
    sql.lock_all()
    days_off.forget()
    return db.session.get(DaysOff, _key(day, game))


def _follow_through(by: User, day: date, what: str) -> str:
    try:
        mending.queue(day)
        log.commit(by, what)
    finally:
        days_off.forget()
    mending.mend_for(MENDED_AT_ONCE_SECONDS)
    return what
