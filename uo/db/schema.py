"""Changing the schema: in one transaction, and one process at a time."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic.migration import MigrationContext
from sqlalchemy import Connection

from uo.db import writable
from uo.lib.refusal import Refusal
from uo.models import db

POSTGRES_LOCK_NUMBER = 0x554F  # "UO"


@contextmanager
def change() -> Iterator[Connection]:
    """Wait for this process's turn. All that the block does is committed together, or none."""
    take_turn = _sqlite_turn if db.engine.name == "sqlite" else _postgres_turn
    try:
        with db.engine.connect() as connection, take_turn(connection):
            yield connection
            connection.commit()
    finally:
        # Neither a request nor a forked worker may inherit this connection.
        db.engine.dispose()


def revision(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def refuse_orphans(connection: Connection) -> None:
    """Do the checks that SQLite leaves out during a change."""
    if connection.dialect.name != "sqlite":
        return
    if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise Refusal(f"A row of {orphan.table} would refer to a missing row of {orphan.parent}.")


@contextmanager
def _postgres_turn(connection: Connection) -> Iterator[None]:
    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({POSTGRES_LOCK_NUMBER})")
    yield


@contextmanager
def _sqlite_turn(connection: Connection) -> Iterator[None]:
    # Switching to WAL does not wait for other connections, so a file keeps them out.
    lock = Path(f"{connection.engine.url.database}.lock")
    with writable.writing(lock):
        turn = lock.open("w")
    with turn:
        fcntl.flock(turn, fcntl.LOCK_EX)
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        # SQLite alters a table by copying it and dropping the old one, which would cascade.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield
