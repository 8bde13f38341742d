"""Writing a backup from one snapshot, while the site carries on."""

from typing import IO

from sqlalchemy import Connection, Table, select

from uo import daily
from uo.db import migrating, schema
from uo.lib.refusal import Refusal
from uo.models import SiteKey, db
from uo.ops import keys
from uo.ops.backup import tables
from uo.ops.backup.format import Header, Heading, Writer, writing


def save(file: IO[bytes], progress: tables.Progress) -> Header:
    with db.engine.connect() as connection:
        _take_snapshot(connection)
        revision = schema.revision(connection)
        if revision is None:
            raise Refusal("There is no site to back up. Check UO_DATA_DIR and UO_DATABASE_URL.")
        migrating.refuse_newer(revision, "The database")
        stored = tables.stored(connection)
        has_key_table = any(table.name == SiteKey.__tablename__ for table in stored)
        recorded = connection.scalar(select(SiteKey.fingerprint)) if has_key_table else None
        made_at = daily.now().isoformat(timespec="seconds")
        header = Header(revision, made_at, recorded or keys.fingerprint(), len(stored))
        with writing(file) as writer:
            writer.header(header)
            for table in stored:
                _save_table(connection, table, writer, progress)
    return header


def _take_snapshot(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN")  # the driver begins a transaction only for a write
    else:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")


def _save_table(
    connection: Connection, table: Table, writer: Writer, progress: tables.Progress
) -> None:
    rows = tables.count(connection, table)
    progress(table.name, rows)
    writer.heading(Heading(table.name, table.c.keys(), rows, tables.last_id(connection, table)))
    codecs = [tables.codec(column) for column in table.columns]
    in_batches = tables.select_all(table).execution_options(yield_per=tables.BATCH_ROWS)
    with connection.execute(in_batches) as found:
        for row in found:
            pairs = zip(codecs, row, strict=True)
            writer.row([None if value is None else codec.write(value) for codec, value in pairs])
