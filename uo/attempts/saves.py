"""Keeping attempts. A save replaces only the revision that it grew from."""

import json
from collections.abc import Iterator
from datetime import timedelta
from typing import Any, NamedTuple

from sqlalchemy import and_, bindparam, case, delete, exists, select, tuple_, update

from uo import daily
from uo.attempts.reading import Save, Which
from uo.db import sql
from uo.engines.interface import Slot
from uo.lib.refusal import TooMany
from uo.models import Attempt, MoveLog, Result, User, db
from uo.models.attempts import Stage
from uo.play import referee

LIFETIME = timedelta(days=180)
"""From an attempt's last save."""

MOST_KEPT = 200
MOST_SAVES_A_MINUTE = 300
SWEPT_AT_ONCE = 100

_KEY = tuple(Attempt.__table__.primary_key)
# A parameter of an UPDATE may not have a column's name.
_IS_THE_ONE = and_(*(column == bindparam(f"of_{column.name}") for column in _KEY))
_IS_LIVE = Attempt.saved_at > bindparam("expired_by")
_EARLIER_SAVES = case(
    (Attempt.saved_at >= bindparam("this_minute"), Attempt.saves_that_minute), else_=0
)
_STORED = select(Attempt.revision, Attempt.save).where(_IS_THE_ONE, _IS_LIVE)
_REPLACE = (
    update(Attempt)
    .where(_IS_THE_ONE, _IS_LIVE, Attempt.revision == bindparam("grew_from"))
    .where(_EARLIER_SAVES < MOST_SAVES_A_MINUTE)
    .values(revision=Attempt.revision + 1, saves_that_minute=_EARLIER_SAVES + 1)
)
# Having met a puzzle before never blocks it on its day.
_HAS_RESULT = exists().where(
    Result.user_id == Attempt.user_id,
    Result.game == Attempt.game,
    Result.identity == Attempt.identity,
    Result.code == Attempt.code,
    (Attempt.day != bindparam("today")) | (Result.day == bindparam("todays_date")),
)
_OPEN = (
    select(*_KEY, Attempt.stage, Attempt.seconds, Attempt.saved_at)
    .where(Attempt.user_id == bindparam("user_id"), Attempt.stage != Stage.OVER)
    .where(_IS_LIVE, ~_HAS_RESULT)
    .order_by(Attempt.saved_at.desc())
)


class Stored(NamedTuple):
    revision: int = 0
    save: dict[str, Any] | None = None


def stored(user: User, which: Which) -> Stored:
    row = db.session.connection().execute(_STORED, _naming(user, which)).first()
    return Stored(row.revision, json.loads(row.save)) if row else Stored()


def result_of(user: User, which: Which) -> dict[str, Any] | None:
    """Describe the result that stands, which a player may have with no attempt at all."""
    result = referee.earlier_result(user, which.game, which.identity)
    if result is None:
        return None
    log = db.session.get(MoveLog, result.id)
    return {
        "code": result.code,
        "outcome": result.outcome,
        "timing": result.timing,
        "seconds": result.seconds,
        "hints": result.hints,
        "mistakes": result.mistakes,
        "daily": result.daily_id is not None,
        "moves": log.moves if log else None,
    }


def begin(user: User, which: Which, save: Save) -> bool:
    """Store an attempt's first save, and tell whether it was the first."""
    sql.lock(f"attempts:{user.id}")
    db.session.execute(delete(Attempt).where(_IS_THE_ONE, ~_IS_LIVE), _naming(user, which))
    first = sql.insert(Attempt).values(
        **_key_of(user, which),
        **_columns_of(save),
        identity=which.identity,
        revision=1,
        opened_at=daily.now(),
        saves_that_minute=1,
    )
    is_first = db.session.scalar(first.on_conflict_do_nothing().returning(Attempt.revision))
    _trim(user, which)
    _sweep()
    db.session.commit()
    return bool(is_first)


def replace(user: User, which: Which, revision: int, save: Save) -> bool:
    """Store a later save in one statement, and tell whether `revision` was still the latest."""
    now = daily.now()
    values = _naming(user, which) | _columns_of(save)
    values |= {"grew_from": revision, "this_minute": now.replace(second=0, microsecond=0)}
    is_replaced = db.session.connection().execute(_REPLACE, values).rowcount == 1
    db.session.commit()
    if not is_replaced and stored(user, which).revision == revision:
        raise TooMany("Too many saves of this puzzle. Try again in a minute.", 60 - now.second)
    return is_replaced


def open_attempts(user: User) -> Iterator[dict[str, Any]]:
    """List those that have neither ended nor been discarded, the latest first."""
    today = daily.today()
    values = {"user_id": user.id, "today": today.isoformat(), "todays_date": today}
    for row in db.session.connection().execute(_OPEN, values | _expiry()):
        yield {
            "slug": row.game,
            "name": {**Slot.from_key(row.slot)._asdict(), "engine": row.engine, "code": row.code},
            "day": row.day or None,
            "begun": row.stage is Stage.BEGUN,
            "seconds": row.seconds,
            "at": int(row.saved_at.timestamp() * 1000),
        }


def _key_of(user: User, which: Which) -> dict[str, Any]:
    game, name, day = which
    return {
        "user_id": user.id,
        "game": game.slug,
        "slot": name.slot.key,
        "engine": name.engine,
        "code": name.code,
        "day": day.isoformat() if day else "",
    }


def _expiry() -> dict[str, Any]:
    return {"expired_by": daily.now() - LIFETIME}


def _naming(user: User, which: Which) -> dict[str, Any]:
    """Give the parameters of `_IS_THE_ONE` and `_IS_LIVE`."""
    return {f"of_{name}": value for name, value in _key_of(user, which).items()} | _expiry()


def _columns_of(save: Save) -> dict[str, Any]:
    return {
        "save": save.text,
        "stage": save.stage,
        "seconds": save.seconds,
        "saved_at": daily.now(),
    }


def _trim(user: User, newest: Which) -> None:
    """Keep a player to `MOST_KEPT`. An unfinished board is the last kind to go."""
    others = select(*_KEY).where(Attempt.user_id == user.id, ~_IS_THE_ONE)
    most_needed = others.order_by(Attempt.stage != Stage.BEGUN, Attempt.saved_at.desc())
    spare = tuple_(*_KEY).in_(most_needed.offset(MOST_KEPT - 1))
    db.session.connection().execute(delete(Attempt).where(spare), _naming(user, newest))


def _sweep() -> None:
    """Whoever begins an attempt clears away some that have expired, so no timed job is needed."""
    # Only `opened_at` has an index, since one on `saved_at` would be rewritten by every save.
    expired = select(*_KEY).where(Attempt.opened_at <= bindparam("expired_by"), ~_IS_LIVE)
    some = expired.limit(SWEPT_AT_ONCE).with_for_update(skip_locked=True)
    db.session.connection().execute(delete(Attempt).where(tuple_(*_KEY).in_(some)), _expiry())
