"""Rate limits. They are counted in the database, so they hold across workers and machines."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from flask import current_app
from sqlalchemy import case, delete, select, update

from uo import daily
from uo.db import sql
from uo.lib.refusal import TooMany
from uo.models import RateCount, db

KEY_LENGTH = 20
SWEPT_AT_ONCE = 100


@dataclass(frozen=True)
class Limit:
    """At most `times` in the `minutes` that follow the first."""

    what: str
    """Finishes the sentence "Too many ...", and tells this limit's counts from others'."""

    times: int
    minutes: int
    per_head: bool = False
    """For a limit on an address: allow `times` for each player who may be behind it."""

    @property
    def allowance(self) -> int:
        heads: int = current_app.config["PLAYERS_PER_ADDRESS"] if self.per_head else 1
        return self.times * heads


SIGN_UPS = Limit("sign-ups from your network", 2, minutes=60, per_head=True)
SIGN_INS = Limit("sign-ins from your network", 3, minutes=10, per_head=True)
# One address runs out long before the name does, so it cannot lock the name's owner out.
GUESSES_FROM_HERE = Limit("wrong passwords", 10, minutes=15)
GUESSES = Limit("wrong passwords for this name", 100, minutes=60)
MAIL_FROM_HERE = Limit("emails from your network", 1, minutes=60, per_head=True)
RESETS = Limit("reset links for this address", 3, minutes=60)
CONFIRMATIONS = Limit("changes of address", 5, minutes=60)
MAIL_TO = Limit("emails to this address", 5, minutes=60)
# A sign-in makes two.
PROVIDER_CALLS = Limit("tries at signing in from your network", 6, minutes=10, per_head=True)
RESULTS = Limit("results at once", 200, minutes=10)
RESULTS_FROM_HERE = Limit("results from your network", 20, minutes=10, per_head=True)
ROUNDS = Limit("new rounds", 10, minutes=60)
NEW_ATTEMPTS = Limit("puzzles begun at once", 400, minutes=10)
PREFERENCES = Limit("changes of switches", 200, minutes=10)
# Each runs a generator.
TRIALS = Limit("time trials at once", 60, minutes=10)
TRIALS_FROM_HERE = Limit("time trials from your network", 10, minutes=10, per_head=True)
RACES = Limit("races from your network", 2, minutes=10, per_head=True)
TABLES = Limit("new tables from your network", 10, minutes=10, per_head=True)
SEATS = Limit("changes of seat from your network", 30, minutes=10, per_head=True)
PHRASES = Limit("phrases at once", 10, minutes=1)
# Each has the strong bot think.
ADVICE = Limit("hints and reviews at once", 120, minutes=2)
READINGS = Limit("puzzles read for your network", 10, minutes=10, per_head=True)
# Each takes seconds of CPU.
VERDICTS = Limit("hard puzzles from your network", 30, minutes=10)
# Each runs a search, or decodes a file.
DRAFTS = Limit("checks of drafts from your network", 300, minutes=1)
PICTURES = Limit("pictures from your network", 100, minutes=10)
# Each reads a player's whole history.
ACCOUNT_CHORES = Limit("downloads and changes to this account", 20, minutes=60)
# Each adds one game's history up again.
CARRYING = Limit("parts of a guest’s record", 120, minutes=60)

Charges = Mapping[Limit, object]
"""Limits, each with whom it counts against: a user's id, a name or an address."""


def spend(charges: Charges) -> None:
    """Count one against each limit, or raise TooMany and count against none.

    It ends the session's transaction, so call it before making any other change.
    """
    now = daily.now()
    counts = {limit: _count(limit, who, now) for limit, who in charges.items()}
    for limit, (used, ends_at) in counts.items():
        if used > limit.allowance:
            db.session.rollback()
            raise _too_many(limit, ends_at - now)
    if any(used == 1 for used, _ in counts.values()):
        _sweep(now)
    db.session.commit()


def refund(charges: Charges) -> None:
    """Take back a `spend`. Paying first keeps attempts that race from all slipping through."""
    for limit, who in charges.items():
        spent = update(RateCount).where(RateCount.key == _key(limit, who), RateCount.used > 0)
        db.session.execute(spent.values(used=RateCount.used - 1))
    db.session.commit()


def _key(limit: Limit, who: object) -> str:
    return daily.code("limit", limit.what, who, length=KEY_LENGTH)


def _count(limit: Limit, who: object, now: datetime) -> tuple[int, datetime]:
    first = sql.insert(RateCount).values(
        key=_key(limit, who), used=1, ends_at=now + timedelta(minutes=limit.minutes)
    )
    is_over = RateCount.ends_at <= now
    another = {
        "used": case((is_over, 1), else_=RateCount.used + 1),
        "ends_at": case((is_over, first.excluded.ends_at), else_=RateCount.ends_at),
    }
    either = first.on_conflict_do_update(index_elements=["key"], set_=another)
    used, ends_at = db.session.execute(either.returning(RateCount.used, RateCount.ends_at)).one()
    return used, ends_at


def _sweep(now: datetime) -> None:
    """Whoever starts a count clears away some that have ended, so no timed job is needed."""
    ended = select(RateCount.key).where(RateCount.ends_at <= now).limit(SWEPT_AT_ONCE)
    free = ended.with_for_update(skip_locked=True)
    db.session.execute(delete(RateCount).where(RateCount.key.in_(free)))


def _too_many(limit: Limit, wait: timedelta) -> TooMany:
    seconds = math.ceil(wait.total_seconds())
    when = "a minute" if seconds <= 60 else f"{math.ceil(seconds / 60)} minutes"
    return TooMany(f"Too many {limit.what}. Try again in {when}.", seconds)
