"""The link at which a host makes a site's first staff account.

It is signed with the site's key and stored nowhere, so every worker and server knows it, and only
someone who can run a command or read the server's output can have one.
"""

import hmac
from datetime import timedelta

from sqlalchemy import exists, func, select

from uo import daily
from uo.accounts import users
from uo.db import sql
from uo.lib import tokens
from uo.lib.refusal import Unknown
from uo.models import StaffAction, User, db
from uo.staff import log, players

LIFETIME_HOURS = 24


def is_wanted() -> bool:
    return not db.session.scalar(select(exists().where(User.is_staff)))


def new_token() -> str:
    return _token(str(int((daily.now() + timedelta(hours=LIFETIME_HOURS)).timestamp())))


def check(token: str) -> None:
    expires = token.partition("-")[0]
    is_ours = hmac.compare_digest(tokens.hashed(token), tokens.hashed(_token(expires)))
    if not (is_ours and daily.now().timestamp() < int(expires) and is_wanted()):
        raise Unknown(
            "This link has been used or has run out. If the site has no staff yet, restart it for "
            "a new one.",
            heading="This link does not work",
        )


def create(token: str, name: str, password: str) -> User:
    user = users.add_user(name, password)
    sql.lock("staff")  # of two who hold a link, only the first gets in
    check(token)
    user.is_staff = True
    log.commit(user, "Created as the first member of staff", user)
    return user


def _token(expires: str) -> str:
    # With the last removal in it, an old link stays dead if the site comes to have no staff again.
    removal = select(func.max(StaffAction.id)).filter_by(what=players.REMOVED_FROM_STAFF)
    return f"{expires}-{tokens.derived('first staff', expires, db.session.scalar(removal))}"
