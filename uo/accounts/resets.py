"""Links that set a forgotten password. A player has one at most, and it works once."""

from datetime import timedelta

from sqlalchemy import ColumnElement, delete, select

from uo import daily
from uo.accounts import mail, users
from uo.db import sql
from uo.lib import tokens
from uo.lib.refusal import Refusal, Unknown
from uo.models import ResetLink, User, db

LIFETIME_HOURS = 24


def issue(user: User, token: str | None = None, *, hours: int = LIFETIME_HOURS) -> str:
    """Return a new link's token, which voids any earlier one. The caller commits."""
    if user.is_suspended:
        raise Refusal("A suspended player cannot sign in. Lift the suspension first.")
    token = token or tokens.new()
    expires_at = daily.now() + timedelta(hours=hours)
    link = {"user_id": user.id, "token_hash": tokens.hashed(token), "expires_at": expires_at}
    sql.put(ResetLink, [link])
    return token


def owner(token: str) -> User:
    """Find whose link this is, without using it up: a chat program may open it first."""
    user = db.session.scalar(select(User).join(ResetLink).where(_is_live(token)))
    if user is None or user.is_suspended:
        raise _dead()
    return user


def redeem(token: str, password: str) -> User:
    user = owner(token)
    users.check_new_password(password)
    # Of two uses at once, only one deletes the row.
    if not db.session.scalar(delete(ResetLink).where(_is_live(token)).returning(ResetLink.user_id)):
        raise _dead()
    users.set_password(user, password)
    return user


def _dead() -> Unknown:
    whom = "on the sign-in page" if mail.is_on() else "the site’s staff"
    reason = f"This link has expired or has been used. Ask {whom} for another."
    return Unknown(reason, heading="This link has ended")


def _is_live(token: str) -> ColumnElement[bool]:
    return (ResetLink.token_hash == tokens.hashed(token)) & (ResetLink.expires_at > daily.now())
