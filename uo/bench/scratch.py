"""A site of the benchmarks' own, so that they never touch the operator's."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask

from uo import create_app, database
from uo.models import db

KEY = "a-key-for-benchmarks-only"


@contextmanager
def scratch_site() -> Iterator[Flask]:
    """Yield an app on an empty SQLite database, with its context entered."""
    with tempfile.TemporaryDirectory() as folder:
        app = create_app({"SECRET_KEY": KEY, "DATABASE_URL": f"sqlite:///{folder}/uo.sqlite3"})
        with app.app_context():
            database.migrate()
            yield app
            db.session.close()
            db.engine.dispose()
