"""Slips: on paper, the code with which a player who has no password yet chooses one.

A code is worked out from its slip's seed and the site's key, so it can be printed again, and the
database alone does not give it.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import delete, select

from uo import daily
from uo.accounts import users
from uo.db import sql
from uo.lib import tokens
from uo.lib.refusal import Unknown
from uo.models import Membership, Slip, User, db

LIFETIME_DAYS = 30
CODE_LENGTH = 12
"""Sixty bits: few enough to type, and too many to guess."""

MOST_AT_ONCE = 500
NO_PASSWORD = users.NO_PASSWORD

IS_WAITING = (User.password_hash == NO_PASSWORD) & User.id.in_(select(Slip.user_id))
"""Of a player who was given a slip, and has not chosen a password."""


class Printable(NamedTuple):
    player: User
    code: str | None
    """None once the slip has run out."""

    expires_at: datetime


def issue(players: Sequence[User]) -> None:
    """Give players new slips, which void their earlier ones. The caller commits."""
    expires_at, rows = daily.now() + timedelta(days=LIFETIME_DAYS), []
    for player in players:
        seed = tokens.new()
        secrets = {"seed": seed, "code_hash": _hashed(_code_of(seed))}
        rows.append({"user_id": player.id, "expires_at": expires_at, **secrets})
    sql.put(Slip, rows)


def unused(
    *, league_id: int | None = None, first: int | None = None, last: int | None = None
) -> list[Printable]:
    """List unused slips, oldest first: a league's, or those of a run of players' ids, or all."""
    query = select(User, Slip).join(Slip).where(IS_WAITING, ~User.is_suspended)
    if league_id:
        query = query.join(Membership).where(Membership.league_id == league_id)
    if first:
        query = query.where(User.id >= first)
    if last:
        query = query.where(User.id <= last)
    in_order = query.order_by(User.id).limit(MOST_AT_ONCE)
    rows = db.session.execute(in_order.execution_options(populate_existing=True))
    return [Printable(player, _live_code(slip), slip.expires_at) for player, slip in rows]


def holder(typed: str) -> User:
    """Find whose slip this is, without using it up."""
    is_live = (Slip.code_hash == _hashed(daily.read_code(typed, CODE_LENGTH))) & (
        Slip.expires_at > daily.now()
    )
    player = db.session.scalar(select(User).join(Slip).where(is_live, IS_WAITING))
    if player is None or player.is_suspended:
        raise _dead()
    return player


def redeem(typed: str, password: str) -> User:
    player = holder(typed)
    users.check_new_password(password)
    # Of two uses at once, only one deletes the row.
    if not db.session.scalar(delete(Slip).filter_by(user_id=player.id).returning(Slip.user_id)):
        raise _dead()
    users.set_password(player, password)
    return player


def _live_code(slip: Slip) -> str | None:
    """Write a code in fours. A new site key ends it as surely as time does."""
    code = _code_of(slip.seed)
    if slip.expires_at <= daily.now() or slip.code_hash != _hashed(code):
        return None
    return "-".join(code[start : start + 4] for start in range(0, CODE_LENGTH, 4))


def _code_of(seed: str) -> str:
    return daily.code("slip", seed, length=CODE_LENGTH)


def _hashed(code: str) -> str:
    return tokens.derived("slip code", code)


def _dead() -> Unknown:
    reason = (
        "This slip has been used or has run out, or its code is mistyped. If you have chosen a "
        "password, sign in with that. If not, ask for a new slip."
    )
    return Unknown(reason, heading="This slip does not work")
