"""The site's tables as a backup sees them: plain values, the same on either database."""

import base64
from collections.abc import Callable
from datetime import date, datetime
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy import Connection, Table

from uo.models import Base

Progress = Callable[[str, int], None]
"""Told a table's name and its number of rows, as work on it starts."""

BATCH_ROWS = 1000


class Codec(NamedTuple):
    """How a column's values, other than NULL, become JSON and come back."""

    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


def _unchanged(value: Any) -> Any:
    return value


_PLAIN = Codec(_unchanged, _unchanged)
_CODECS: dict[Any, Codec] = {
    sa.DateTime: Codec(datetime.isoformat, datetime.fromisoformat),
    sa.Date: Codec(date.isoformat, date.fromisoformat),
    sa.LargeBinary: Codec(lambda data: base64.b64encode(data).decode(), base64.b64decode),
}


def codec(column: sa.Column[Any]) -> Codec:
    return next((each for kind, each in _CODECS.items() if isinstance(column.type, kind)), _PLAIN)


def stored(connection: Connection) -> list[Table]:
    """List the models' tables, parents first, in the shape that this database's revision gives."""
    found = sa.MetaData()
    found.reflect(connection, only=lambda name, _: name in Base.metadata.tables)
    return found.sorted_tables


# JSON travels as its text. That saves parsing it, and keeps JSON's null apart from SQL's.
def select_all(table: Table) -> sa.Select[*tuple[Any, ...]]:
    columns = (sa.cast(each, sa.Text) if _is_json(each) else each for each in table.columns)
    return sa.select(*columns).order_by(*table.primary_key)


def insert_into(table: Table) -> sa.Insert:
    columns = (sa.column(each.name, None if _is_json(each) else each.type) for each in table.c)
    return sa.table(table.name, *columns).insert()


def _is_json(column: sa.Column[Any]) -> bool:
    return isinstance(column.type, sa.JSON)


def count(connection: Connection, table: Table) -> int:
    return connection.execute(sa.select(sa.func.count()).select_from(table)).scalar_one()


_SQLITE_SEQUENCES = sa.table("sqlite_sequence", sa.column("name"), sa.column("seq"))


def last_id(connection: Connection, table: Table) -> int | None:
    """Return the highest id that a table has given out, or None if it gives none."""
    column = table.autoincrement_column
    if column is None:
        return None
    if connection.dialect.name == "sqlite":
        counter = sa.select(_SQLITE_SEQUENCES.c.seq).where(_SQLITE_SEQUENCES.c.name == table.name)
    else:
        counter = sa.select(sa.func.pg_sequence_last_value(_postgres_sequence(column)))
    highest = connection.scalar(sa.select(sa.func.max(column)))
    return max(connection.scalar(counter) or 0, highest or 0) or None


def set_last_id(connection: Connection, table: Table, number: int) -> None:
    column = table.autoincrement_column
    if column is None:
        return
    if connection.dialect.name == "sqlite":
        connection.execute(_SQLITE_SEQUENCES.delete().where(_SQLITE_SEQUENCES.c.name == table.name))
        connection.execute(_SQLITE_SEQUENCES.insert().values(name=table.name, seq=number))
    else:
        connection.execute(sa.select(sa.func.setval(_postgres_sequence(column), number)))


def _postgres_sequence(column: sa.Column[Any]) -> sa.ColumnElement[Any]:
    return sa.func.pg_get_serial_sequence(column.table.name, column.name)
