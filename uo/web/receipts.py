"""Doing a thing once, however often it is asked for, and by however many workers at a time.

Whoever claims a key does the work, and then either files the answer or gives the claim up.
"""

import time
from datetime import timedelta
from typing import Any

from sqlalchemy import delete, select, update

from uo import daily
from uo.db import sql
from uo.lib.refusal import Conflict
from uo.models import Receipt, User, db

LIFETIME = timedelta(hours=1)
PATIENCE_SECONDS = 10
POLL_SECONDS = 0.05
SWEPT_AT_ONCE = 100

Answer = dict[str, Any]


def claim(key: str) -> Answer | None:
    """Return the answer to an earlier claim, waiting for it if need be. None means "go ahead"."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not _insert(key):
        if answer := answer_to(key):
            return answer
        if time.monotonic() > deadline:  # its worker may have died, before the change or after
            raise Conflict("This has been sent already. Reload to see whether it went through.")
        time.sleep(POLL_SECONDS)
    return None


def answer_to(key: str) -> Answer | None:
    query = select(Receipt.answer).where(Receipt.key == key, Receipt.expires_at > daily.now())
    answer: Answer | None = db.session.scalar(query)
    return answer


def file(key: str, answer: Answer, user: User | None) -> None:
    filing = update(Receipt).filter_by(key=key)
    db.session.execute(filing.values(answer=answer, user_id=user.id if user else None))
    db.session.commit()


def give_up(key: str) -> None:
    """Let the same thing be tried again, since it was not done."""
    db.session.execute(delete(Receipt).filter_by(key=key))
    db.session.commit()


def _insert(key: str) -> bool:
    """Whoever makes a receipt clears away some that have ended, so no timed job is needed."""
    now = daily.now()
    ended = select(Receipt.key).where(Receipt.expires_at <= now).limit(SWEPT_AT_ONCE)
    free = ended.with_for_update(skip_locked=True)
    db.session.execute(delete(Receipt).where(Receipt.key.in_(free)))
    row = sql.insert(Receipt).values(key=key, expires_at=now + LIFETIME)
    inserted = db.session.scalar(row.on_conflict_do_nothing().returning(Receipt.key))
    db.session.commit()
    return inserted is not None
