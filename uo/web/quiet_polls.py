"""Answering a table's poll that has no news, with one statement and without entering Flask.

Nearly all of a table's requests are these. Anything else, a refusal included, is left to the route.
"""

import re
from collections.abc import Iterable
from datetime import datetime
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from flask.sansio.app import App
from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from uo import daily
from uo.lib import tokens
from uo.models import db
from uo.tables.store import ID_LENGTH
from uo.web.security import HEADERS

_PATH = re.compile(rf"(.*/tables/)([0-9a-f]{{{ID_LENGTH}}})/")
_QUERY = re.compile(r"after=([0-9]{1,9})")
_HEADERS = (*HEADERS.items(), ("Cache-Control", "no-store"))

# It goes straight to the driver: building a statement and a result costs more than running it.
_IS_QUIET = """
    SELECT 1 FROM tables
    WHERE id = ? AND kind = ? AND version = ? AND expires_at > ? AND (due_at IS NULL OR due_at > ?)
    AND (? OR EXISTS (SELECT 1 FROM seats WHERE table_id = tables.id AND token_hash = ?))
"""


class QuietPolls:
    def __init__(self, site: WSGIApplication, engine: Engine) -> None:
        self.site = site
        self.engine = engine
        self.kinds: dict[str, str] = {}
        """The kind of table that is under each path."""

        self.is_sqlite = engine.name == "sqlite"
        self.statement = _IS_QUIET if self.is_sqlite else _IS_QUIET.replace("?", "%s")

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if self._is_quiet_poll(environ):
            start_response("204 No Content", list(_HEADERS))
            return []
        return self.site(environ, start_response)

    def _is_quiet_poll(self, environ: WSGIEnvironment) -> bool:
        after = _QUERY.fullmatch(environ.get("QUERY_STRING", ""))
        path = after and _PATH.fullmatch(environ.get("PATH_INFO", ""))
        if not (after and path and path[1] in self.kinds and environ["REQUEST_METHOD"] == "GET"):
            return False
        token, now = environ.get("HTTP_X_SEAT", ""), self._now()
        table = (path[2], self.kinds[path[1]], int(after[1]))
        try:
            return self._finds((*table, now, now, not token, tokens.hashed(token)))
        except (SQLAlchemyError, self.engine.dialect.loaded_dbapi.Error):
            return False  # the route meets the same fault, and reports it

    def _now(self) -> datetime | str:
        """Give the moment as the columns hold it."""
        now = daily.now().replace(tzinfo=None)
        return now.isoformat(" ", "microseconds") if self.is_sqlite else now

    def _finds(self, values: tuple[object, ...]) -> bool:
        connection = self.engine.raw_connection()
        try:
            cursor = connection.cursor()
            cursor.execute(self.statement, values)
            return bool(cursor.fetchall())
        finally:
            connection.close()


def init_app(app: Flask) -> None:
    with app.app_context():
        polls = QuietPolls(app.wsgi_app, db.engine)
    app.wsgi_app = app.extensions["uo.quiet_polls"] = polls  # type: ignore[method-assign]


def watch(app: App, path: str, kind: str) -> None:
    """Answer for the tables of one kind. `path` is their address, up to the id."""
    app.extensions["uo.quiet_polls"].kinds[path] = kind
