"""Connecting, migrating, and the few statements that SQLite and Postgres spell differently."""

import sqlite3
from functools import cache
from pathlib import Path

import flask_migrate
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from flask import Flask
from sqlalchemy import Executable, event, text
from sqlalchemy.dialects import postgresql, sqlite

from uo.models import Base, Lock, db

SQLITE_BUSY_SECONDS = 20
POSTGRES_CONNECT_SECONDS = 5

# A wheel carries the migrations inside the package. A checkout has them beside it.
_PACKAGED = Path(__file__).parent / "migrations"
MIGRATIONS = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[1] / "migrations"


def init_app(app: Flask) -> None:
    on_sqlite = app.config["SQLALCHEMY_DATABASE_URI"].startswith("sqlite")
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
        # Otherwise an error's text would carry password hashes and later days' codes into logs.
        "hide_parameters": True,
        "connect_args": (
            {"timeout": SQLITE_BUSY_SECONDS}
            if on_sqlite
            else {"connect_timeout": POSTGRES_CONNECT_SECONDS}
        ),
    }
    db.init_app(app)
    flask_migrate.Migrate(app, db, directory=str(MIGRATIONS))
    if on_sqlite:
        with app.app_context():
            event.listen(db.engine, "connect", _enforce_foreign_keys)


def _enforce_foreign_keys(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")


def migrate() -> None:
    """Bring the schema up to date. Servers that start together take turns."""
    flask_migrate.upgrade()


def revision() -> str | None:
    """Name the migration that the database has reached, or None if it is empty."""
    with db.engine.connect() as connection:
        return MigrationContext.configure(connection).get_current_revision()


def newest_revision() -> str | None:
    return ScriptDirectory(str(MIGRATIONS)).get_current_head()


def insert(table: type[Base]) -> sqlite.Insert | postgresql.Insert:
    """Start an INSERT that can take an ON CONFLICT clause."""
    return (sqlite.insert if db.engine.name == "sqlite" else postgresql.insert)(table)


def lock(*names: str) -> None:
    """Wait for other holders of these names, then hold them until this transaction ends.

    It writes rows, since SQLite ignores FOR UPDATE. There a write holds up the whole database, so
    do slow work first.
    """
    db.session.execute(_take_lock(db.engine.name), [{"name": name} for name in sorted(names)])


@cache
def _take_lock(_dialect: str) -> Executable:
    row = insert(Lock)
    return row.on_conflict_do_update(index_elements=["name"], set_={"name": row.excluded.name})


def lock_all() -> None:
    """Hold every name at once, until this transaction ends."""
    if db.engine.name == "sqlite":
        lock("all")
    else:
        db.session.execute(text(f"LOCK TABLE {Lock.__tablename__} IN EXCLUSIVE MODE"))
