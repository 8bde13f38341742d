"""A site of the benchmarks' own, so that they never touch the operator's."""

import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import Flask
from sqlalchemy import NullPool, create_engine, make_url
from sqlalchemy.exc import DBAPIError

from uo import settings
from uo.db import connections, migrating
from uo.lib.refusal import Refusal
from uo.models import db
from uo.site import build_site
from uo.staff import traffic

KEY = "a-key-for-benchmarks-only"


@contextmanager
def scratch_site(postgres: str | None = None) -> Iterator[Flask]:
    """Yield an app with its context entered, on a new database: in SQLite, or on this server."""
    with _new_postgres(postgres) if postgres else _new_sqlite() as url:
        app = build_site({"SECRET_KEY": KEY, "DATABASE_URL": url, "PRIVATE": "false"})
        with app.app_context():
            try:
                migrating.migrate()
                yield app
            finally:
                traffic.meter().write()  # or it would try at exit, with no database
                db.session.close()
                db.engine.dispose()


@contextmanager
def _new_sqlite() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        yield settings.sqlite_url(Path(folder, settings.SQLITE_FILE))


@contextmanager
def _new_postgres(address: str) -> Iterator[str]:
    name = f"uo_bench_{secrets.token_hex(8)}"
    _administer(address, f"CREATE DATABASE {name} TEMPLATE template0 ENCODING 'UTF8'")
    try:
        yield make_url(address).set(database=name).render_as_string(hide_password=False)
    finally:
        _administer(address, f"DROP DATABASE {name} WITH (FORCE)")


def _administer(address: str, statement: str) -> None:
    server = create_engine(address, isolation_level="AUTOCOMMIT", poolclass=NullPool)
    try:
        with server.connect() as connection:
            connection.exec_driver_sql(statement)
    except DBAPIError as error:
        cause = connections.cause_of(error)
        raise Refusal(f"The server at --postgres did not run `{statement}`: {cause}") from error
