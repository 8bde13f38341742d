"""Reading a backup into the database. It is one transaction, so a failure changes nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import IO, Any

from sqlalchemy import Connection, Table, select
from sqlalchemy.exc import OperationalError, StatementError
from sqlalchemy.schema import AddConstraint, DropConstraint

from uo.db import migrating, schema
from uo.lib.refusal import Refusal
from uo.models import Lock, RateCount, SiteKey
from uo.ops.backup import tables
from uo.ops.backup.format import Damaged, Header, Heading, Reader, reading

# Merely starting a server fills these.
_BOOKKEEPING = {model.__tablename__ for model in (Lock, RateCount, SiteKey)}


def restore(file: IO[bytes], progress: tables.Progress, *, replace: bool) -> Header:
    """Build the schema that the backup had, fill it, and then migrate it to the newest."""
    with reading(file) as reader:
        header = reader.header()
        migrating.refuse_newer(header.revision, "The backup")
        with schema.change() as connection:
            _clear(connection, replace=replace)
            migrating.migrate_on(connection, header.revision)
            _load(connection, reader, header, progress)
            migrating.migrate_on(connection)
    return header


def _clear(connection: Connection, *, replace: bool) -> None:
    revision = schema.revision(connection)
    stored = tables.stored(connection)
    if revision is None:
        if stored:
            raise Refusal(f"The database has a table {stored[0].name} that UO did not make.")
        return
    migrating.refuse_newer(revision, "The database")
    used = [
        table.name
        for table in stored
        if table.name not in _BOOKKEEPING and connection.execute(select(table).limit(1)).first()
    ]
    if used and not replace:
        raise Refusal(
            f"The database already holds {', '.join(used)}. Add --replace to erase it all."
        )
    stored[0].metadata.drop_all(connection, stored)
    connection.exec_driver_sql("DROP TABLE alembic_version")


def _load(
    connection: Connection, reader: Reader, header: Header, progress: tables.Progress
) -> None:
    waiting = {table.name: table for table in tables.stored(connection)}
    with _references_checked_last(connection, list(waiting.values())):
        for _ in range(header.tables):
            heading = reader.heading()
            table = waiting.pop(heading.table, None)
            if table is None or sorted(heading.columns) != sorted(table.c.keys()):
                raise Damaged(f"line {reader.line_number} does not describe one of UO's tables")
            progress(table.name, heading.rows)
            _load_table(connection, table, heading, reader)
        if waiting:
            raise Damaged(f"it lacks the table {min(waiting)}")
        reader.finish()


@contextmanager
def _references_checked_last(connection: Connection, stored: list[Table]) -> Iterator[None]:
    """Checking once is far quicker than row by row, and lets a row refer to a later one."""
    references = [key for table in stored for key in table.foreign_key_constraints]
    if connection.dialect.name == "sqlite":
        references = []  # they are off throughout a schema change
    for reference in references:
        connection.execute(DropConstraint(reference))
    try:
        yield
        for reference in references:
            connection.execute(AddConstraint(reference))
    except OperationalError:
        raise
    except StatementError as error:
        raise Damaged(f"the database refused its rows ({type(error.orig).__name__})") from error
    schema.refuse_orphans(connection)


def _load_table(connection: Connection, table: Table, heading: Heading, reader: Reader) -> None:
    codecs = {name: tables.codec(table.c[name]) for name in heading.columns}

    def decode(row: list[Any]) -> dict[str, Any]:
        pairs = zip(codecs.items(), row, strict=True)
        return {
            name: None if value is None else codec.read(value) for (name, codec), value in pairs
        }

    connection.execute(table.delete())  # a migration may have put rows in
    insert = tables.insert_into(table)
    rows = map(decode, reader.rows(heading))
    while batch := list(islice(rows, tables.BATCH_ROWS)):
        connection.execute(insert, batch)
    if heading.last_id:
        tables.set_last_id(connection, table, heading.last_id)
