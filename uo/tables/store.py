"""Finding a table and whose seat is whose, and changing it one request at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, select, update

from uo import daily
from uo.lib import tokens
from uo.lib.refusal import Forbidden, Unknown
from uo.models import Seat, Table, TableStatus, User, db
from uo.tables.rules import Rules

IDLE_LIFE = timedelta(days=2)
ID_LENGTH = 32

_BY_ID = select(Table).where(Table.id == bindparam("id")).execution_options(populate_existing=True)
_LOCK = update(Table).where(Table.id == bindparam("table_id")).values(version=Table.version)
_GONE = "There is no such table. One that stands idle for two days is cleared away."


class Caller(NamedTuple):
    """Who is asking. A token comes before an account."""

    token: str | None = None
    user: User | None = None


def new_id() -> str:
    return tokens.new()[:ID_LENGTH]


def load(table_id: str) -> Table | None:
    """Read a table afresh, with its seats, even if it has expired."""
    return db.session.scalars(_BY_ID, {"id": table_id}).unique().one_or_none()


def find(rules: Rules, table_id: str) -> Table:
    return _living(rules, load(table_id))


def latest_unfinished(rules: Rules, user: User) -> str | None:
    """Give the id of the table that an account would go back to, on any device."""
    theirs = select(Table.id).join(Table.seats).where(Seat.user_id == user.id)
    unfinished = theirs.where(
        Table.kind == rules.kind, Table.status != TableStatus.OVER, Table.expires_at > daily.now()
    )
    return db.session.scalar(unfinished.order_by(Table.expires_at.desc()).limit(1))


def lock(table_id: str) -> Table | None:
    """Hold a table until this transaction ends. It writes, since SQLite ignores FOR UPDATE."""
    db.session.connection().execute(_LOCK, {"table_id": table_id})
    return load(table_id)


@contextmanager
def changing(rules: Rules, table_id: str) -> Iterator[Table]:
    """Lock a table, and commit what the block does to it, or none of that if it raises."""
    try:
        yield _living(rules, lock(table_id))
        db.session.commit()
    except BaseException:
        db.session.rollback()
        raise


def _living(rules: Rules, table: Table | None) -> Table:
    if table is None or table.kind != rules.kind or table.expires_at <= daily.now():
        raise Unknown(_GONE)
    return table


def announce(table: Table) -> None:
    """Give a table its next version, so that every poll hears of a change."""
    table.version += 1
    table.expires_at = daily.now() + IDLE_LIFE


def idle_for(table: Table) -> timedelta:
    return daily.now() - (table.expires_at - IDLE_LIFE)


def seat_of(table: Table, caller: Caller) -> Seat | None:
    """Return None for an onlooker, and refuse a token that is not of this table."""
    if caller.token:
        hashed = tokens.hashed(caller.token)
        if seat := next((seat for seat in table.seats if seat.token_hash == hashed), None):
            return seat
        raise Forbidden("That token holds no seat at this table.")
    user = caller.user
    return next((seat for seat in table.seats if user and seat.user_id == user.id), None)


def own_seat(table: Table, caller: Caller) -> Seat:
    if seat := seat_of(table, caller):
        return seat
    raise Forbidden("You have no seat at this table.")
