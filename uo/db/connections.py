"""How the site connects to its database, and lives through losing it."""

import select
import sqlite3
from typing import Any

from flask import Flask
from sqlalchemy import URL, ExceptionContext, event, make_url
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
_POSTGRES_ALWAYS = {
    # Left to a SQL_ASCII database, the driver would return bytes for text.
    "client_encoding": "utf8",
    # A pooler such as PgBouncer may run each transaction on another server connection.
    "prepare_threshold": None,
}
POSTGRES_FOREIGN_KEY_VIOLATION = "23503"
POSTGRES_READ_ONLY = "25006"
_READ_ONLY = (sqlite3.SQLITE_READONLY, POSTGRES_READ_ONLY)


def init_app(app: Flask) -> None:
    url = make_url(app.config["SQLALCHEMY_DATABASE_URI"])
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
        # Otherwise an error's text would carry password hashes and later days' codes.
        "hide_parameters": True,
        "connect_args": _driver_options(url),
    }
    db.init_app(app)
    app.teardown_appcontext(_close_session)
    with app.app_context():
        event.listen(db.engine, "handle_error", _hang_up_if_read_only)
        if db.engine.name == "sqlite":
            event.listen(db.engine, "connect", _enforce_foreign_keys)
        else:
            event.listen(db.engine, "checkout", _replace_if_hung_up)


def cause_of(error: DBAPIError) -> str:
    """Say why the database did not answer. Lines after the first may quote data."""
    return str(error.orig).partition("\n")[0]


def code_of(error: DBAPIError) -> int | str | None:
    """Give SQLite's primary result code, or Postgres's SQLSTATE."""
    if extended := getattr(error.orig, "sqlite_errorcode", None):
        return int(extended) & 0xFF
    return getattr(error.orig, "sqlstate", None)


def is_missing_parent(error: IntegrityError) -> bool:
    """Tell whether the constraint that a statement broke is a foreign key."""
    if isinstance(error.orig, sqlite3.Error):
        return error.orig.sqlite_errorcode == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY
    return code_of(error) == POSTGRES_FOREIGN_KEY_VIOLATION


def _driver_options(url: URL) -> dict[str, object]:
    """These would override the URL's own options, so any default that it names is left out."""
    on_sqlite = url.get_backend_name() == "sqlite"
    defaults, always = (SQLITE_OPTIONS, {}) if on_sqlite else (POSTGRES_OPTIONS, _POSTGRES_ALWAYS)
    return {**{name: value for name, value in defaults.items() if name not in url.query}, **always}


def _hang_up_if_read_only(context: ExceptionContext) -> OperationalError | None:
    """Treat a read-only database as one that is away.

    A connection stays read-only after the file is mended, or the name has moved to a new primary.
    """
    error = context.sqlalchemy_exception
    if isinstance(error, DBAPIError) and code_of(error) in _READ_ONLY:
        context.is_disconnect = True
        return OperationalError(None, None, context.original_exception, connection_invalidated=True)
    return None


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
