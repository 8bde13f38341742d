"""How the site connects to its database, and lives through losing it."""

import select
import sqlite3
from typing import Any

from flask import Flask
from sqlalchemy import event
from sqlalchemy.exc import DBAPIError, DisconnectionError, IntegrityError, OperationalError

from uo.models import db

SQLITE_OPTIONS = {"timeout": 20}
# Without the last four, a request would wait many minutes for a host that has vanished.
POSTGRES_OPTIONS = {
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 15_000,
}
POSTGRES_FOREIGN_KEY_VIOLATION = "23503"


def init_app(app: Flask) -> None:
    on_sqlite = app.config["SQLALCHEMY_DATABASE_URI"].startswith("sqlite")
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
        # Otherwise an error's text would carry password hashes and later days' codes.
        "hide_parameters": True,
        "connect_args": SQLITE_OPTIONS if on_sqlite else POSTGRES_OPTIONS,
    }
    db.init_app(app)
    app.teardown_appcontext(_close_session)
    with app.app_context():
        if on_sqlite:
            event.listen(db.engine, "connect", _enforce_foreign_keys)
        else:
            event.listen(db.engine, "checkout", _replace_if_hung_up)


def cause_of(error: DBAPIError) -> str:
    """Say why the database did not answer. Lines after the first may quote data."""
    return str(error.orig).partition("\n")[0]


def is_missing_parent(error: IntegrityError) -> bool:
    """Tell whether the constraint that a statement broke is a foreign key."""
    if isinstance(error.orig, sqlite3.Error):
        return error.orig.sqlite_errorcode == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY
    return getattr(error.orig, "sqlstate", None) == POSTGRES_FOREIGN_KEY_VIOLATION


def _enforce_foreign_keys(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")


def _replace_if_hung_up(connection: Any, _record: object, _proxy: object) -> None:
    """An idle connection has nothing to read but a goodbye. Looking costs less than a ping."""
    socket = select.poll()
    socket.register(connection.fileno(), select.POLLIN)
    if socket.poll(0):
        raise DisconnectionError


def _close_session(_error: BaseException | None) -> None:
    """Losing the database after a reply has been made must not turn that reply into an error."""
    if db.session.registry.has():
        try:
            db.session.remove()
        except OperationalError:
            db.session.registry.clear()
