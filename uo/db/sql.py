"""The few statements that SQLite and Postgres spell differently."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Executable, Insert, text
from sqlalchemy.dialects import postgresql, sqlite

from uo.models import Base, Lock, db


def insert(table: type[Base]) -> sqlite.Insert | postgresql.Insert:
    """Start an INSERT that can take an ON CONFLICT clause."""
    return (sqlite.insert if db.engine.name == "sqlite" else postgresql.insert)(table)


def put(table: type[Base], rows: Sequence[Mapping[str, Any]]) -> None:
    """Insert whole rows, in place of any that have the same keys."""
    if rows:
        db.session.connection().execute(_upsert(db.engine.name, table, adds=False), rows)


def add_to(table: type[Base], rows: Sequence[Mapping[str, Any]]) -> None:
    """Add whole rows of counts to those that have the same keys, or insert them."""
    if rows:
        db.session.connection().execute(_upsert(db.engine.name, table, adds=True), rows)


@cache
def _upsert(dialect: str, table: type[Base], *, adds: bool) -> Executable:
    row = insert(table)
    columns = table.__table__.columns
    values = {
        column.key: column + row.excluded[column.key] if adds else row.excluded[column.key]
        for column in columns
        if not column.primary_key
    }
    key = list(table.__table__.primary_key)
    upsert = row.on_conflict_do_update(index_elements=key, set_=values)
    return _in_one_trip(dialect, upsert, key[0])


def _in_one_trip(dialect: str, statement: Insert, column: ColumnElement[Any]) -> Executable:
    """With RETURNING, SQLAlchemy sends many rows as one statement, which spares round trips."""
    return statement if dialect == "sqlite" else statement.returning(column)


def lock(*names: str) -> None:
    """Wait for other holders of these names, then hold them until this transaction ends.

    It writes rows, since SQLite ignores FOR UPDATE. There a write holds up the whole database, so
    do slow work first.
    """
    rows = [{"name": name} for name in sorted(set(names))]
    db.session.connection().execute(_take_lock(db.engine.name), rows)


@cache
def _take_lock(dialect: str) -> Executable:
    row = insert(Lock)
    taking = row.on_conflict_do_update(index_elements=["name"], set_={"name": row.excluded.name})
    return _in_one_trip(dialect, taking, Lock.__table__.c.name)


def lock_all() -> None:
    """Hold every name at once, until this transaction ends."""
    if db.engine.name == "sqlite":
        lock("all")
    else:
        db.session.execute(text(f"LOCK TABLE {Lock.__tablename__} IN EXCLUSIVE MODE"))
