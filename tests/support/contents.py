"""Filling and reading every table, whatever tables there are."""

from datetime import date, datetime

import sqlalchemy as sa

from uo.models import Base, db

AWKWARD_TEXT = 'Zoë 🧩 "quoted"\n\\N\t\u2028'


def _tables(connection):
    found = sa.MetaData()
    found.reflect(connection)
    return [table for table in found.sorted_tables if table.name != "alembic_version"]


def _sample(column, number):
    """It depends only on the type and the number, so a reference finds its parent's row."""
    modelled = Base.metadata.tables[column.table.name].c.get(column.name, column)
    if isinstance(modelled.type, sa.Enum):
        return modelled.type.enums[0]
    if column.nullable and number == 2:
        return sa.null()
    if isinstance(column.type, sa.JSON):
        return [[number, None, AWKWARD_TEXT]]
    return {
        bool: number == 1,
        int: number,
        float: number / 3,
        str: f"{AWKWARD_TEXT}{number}",
        bytes: bytes([0, 255, number]),
        date: date(2026, 10, number),
        datetime: datetime.fromisoformat(f"2026-10-0{number}T23:59:59.000123"),
    }[column.type.python_type]


def fill_empty_tables(app):
    """Put two made-up rows in each table that has none."""
    with app.app_context(), db.engine.begin() as connection:
        for table in _tables(connection):
            if connection.execute(table.select().limit(1)).first() is None:
                for number in (1, 2):
                    row = {column: _sample(column, number) for column in table.columns}
                    connection.execute(table.insert().values(row))


def contents(app):
    """Read each table's rows, in an order that does not depend on the database."""
    with app.app_context(), db.engine.connect() as connection:
        return {table.name: _rows(connection, table) for table in _tables(connection)}


def _rows(connection, table):
    found = [dict(row) for row in connection.execute(table.select()).mappings()]
    return sorted(found, key=lambda row: [row[column.name] for column in table.primary_key])


def assert_kept(before, after):
    """Every row is still there with its values, in whatever columns remain."""
    for name, rows in before.items():
        for row in rows:
            assert any(
                all(later.get(column, value) == value for column, value in row.items())
                for later in after[name]
            ), (name, row)
