"""The server's record of where each player is signed in."""

import contextlib
from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import ColumnElement, Executable, delete, select, update
from sqlalchemy.exc import DBAPIError

from uo import daily
from uo.db import sql
from uo.lib import tokens
from uo.models import Seat, StoredSession, User, db
from uo.models.users import new_session_token

LIFETIME = timedelta(days=400)  # the longest that browsers keep a cookie
MOST_PER_PLAYER = 100
SWEPT_AT_ONCE = 100


def begin(user: User, device: str) -> str:
    """Record a sign-in, and return its id. The caller commits."""
    _sweep()
    end(user.id, *(stalest.id for stalest in of(user)[MOST_PER_PLAYER - 1 :]))
    session_id = tokens.new()
    db.session.execute(_adding(session_id, user, device, is_adopted=False))
    return session_id


def adopt(session_id: str, user: User, device: str) -> bool:
    """Give a row to a cookie that has never had one, and tell whether it was written."""
    return _write_aside(_adding(session_id, user, device, is_adopted=True))


def find(session_id: str) -> tuple[StoredSession, User] | None:
    """Fetch a session, live or not, and its player in one query."""
    query = select(StoredSession, User).join(User).where(StoredSession.id == session_id)
    found = db.session.execute(query).first()
    return (found[0], found[1]) if found else None


def is_live(stored: StoredSession, user: User) -> bool:
    return stored.user_token == user.session_token and not user.is_suspended


def note_use(stored: StoredSession) -> None:
    """Only the day is kept, so a session writes once a day at most."""
    today = daily.today()
    if stored.used_on < today:
        _write_aside(update(StoredSession).filter_by(id=stored.id).values(used_on=today))


def of(user: User) -> Sequence[StoredSession]:
    """List a player's live sessions, the last used first."""
    theirs = select(StoredSession).filter_by(user_id=user.id, user_token=user.session_token)
    order = (StoredSession.used_on.desc(), StoredSession.began_at.desc().nulls_last())
    in_order = theirs.where(~_is_expired()).order_by(*order)
    return db.session.scalars(in_order.execution_options(populate_existing=True)).all()


def end(user_id: int, *session_ids: str) -> None:
    """End some of a player's sessions. The caller commits."""
    if not session_ids:
        return
    these = (StoredSession.user_id == user_id) & StoredSession.id.in_(session_ids)
    db.session.execute(delete(StoredSession).where(these, StoredSession.began_at.is_not(None)))
    # An adopted one leaves a blank row, or a copy of its cookie would be adopted again.
    db.session.execute(update(StoredSession).where(these).values(user_token=None, device=""))


def end_all(user: User, but: str | None = None) -> None:
    """End a player's sessions, even those that have yet to be adopted. The caller commits."""
    user.session_token = new_session_token()
    theirs = StoredSession.user_id == user.id
    db.session.execute(delete(StoredSession).where(theirs, StoredSession.id != but))
    db.session.execute(update(StoredSession).where(theirs).values(user_token=user.session_token))
    # A seat's token acts for the account too. The seat is kept, and a live session can ask again.
    db.session.execute(update(Seat).filter_by(user_id=user.id).values(token_hash=tokens.new()))


def _adding(session_id: str, user: User, device: str, *, is_adopted: bool) -> Executable:
    row = sql.insert(StoredSession).values(
        id=session_id,
        user_id=user.id,
        user_token=user.session_token,
        device=device,
        began_at=None if is_adopted else daily.now(),
        used_on=daily.today(),
    )
    return row.on_conflict_do_nothing()


def _write_aside(statement: Executable) -> bool:
    """Write outside the request's transaction. A database that is read-only still serves pages."""
    with contextlib.suppress(DBAPIError):
        with db.engine.begin() as connection:
            connection.execute(statement)
        return True
    return False


def _is_expired() -> ColumnElement[bool]:
    return StoredSession.used_on < daily.today() - LIFETIME


def _sweep() -> None:
    """Whoever signs in clears away some whose cookies have expired, so no timed job is needed."""
    expired = select(StoredSession.id).where(_is_expired()).limit(SWEPT_AT_ONCE)
    free = expired.with_for_update(skip_locked=True)
    db.session.execute(delete(StoredSession).where(StoredSession.id.in_(free)))
