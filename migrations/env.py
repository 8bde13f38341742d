"""Runs migrations in one transaction, one process at a time. They only go forward."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import context
from sqlalchemy import Connection

from uo.models import Base, db

POSTGRES_LOCK_NUMBER = 0x554F  # "UO"


@contextmanager
def postgres_turn(connection: Connection) -> Iterator[None]:
    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({POSTGRES_LOCK_NUMBER})")
    yield
    connection.commit()


@contextmanager
def sqlite_turn(connection: Connection) -> Iterator[None]:
    # Switching to WAL does not wait for other connections, so a file keeps them out.
    with Path(f"{connection.engine.url.database}.lock").open("w") as turn:
        fcntl.flock(turn, fcntl.LOCK_EX)
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        # SQLite alters a table by copying it and dropping the old one, which would cascade.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        before = context.get_context().get_current_revision()
        yield
        migrated = context.get_context().get_current_revision() != before
        if migrated and (orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first()):
            raise RuntimeError(f"The migration would orphan a row of {orphan.table}")
        connection.commit()


def run() -> None:
    take_turn = sqlite_turn if db.engine.name == "sqlite" else postgres_turn
    try:
        with db.engine.connect() as connection:
            connection.begin()
            context.configure(connection, target_metadata=Base.metadata, render_as_batch=True)
            with take_turn(connection):
                context.run_migrations()
    finally:
        # Neither a request nor a forked worker may inherit this connection.
        db.engine.dispose()


run()
