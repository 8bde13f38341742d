"""Which migration the database has reached, and bringing it up to the newest."""

from functools import cache
from pathlib import Path

import flask_migrate
from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from flask import Flask
from sqlalchemy import Connection

from uo.db import schema
from uo.lib.refusal import Refusal
from uo.models import db

# A wheel carries the migrations inside the package. A checkout has them beside it.
_PACKAGED = Path(__file__).parents[1] / "migrations"
MIGRATIONS = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[2] / "migrations"


def init_app(app: Flask) -> None:
    flask_migrate.Migrate(app, db, directory=str(MIGRATIONS))


def migrate() -> None:
    """Bring the schema up to date. Servers that start together take turns."""
    with schema.change() as connection:
        refuse_newer(schema.revision(connection), "The database")
        migrate_on(connection)


def migrate_on(connection: Connection, target: str = "head") -> None:
    """Migrate as part of a `schema.change` that is under way."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, target)


def revision() -> str | None:
    """Name the migration that the database has reached, or None if it is empty."""
    with db.engine.connect() as connection:
        return schema.revision(connection)


@cache
def revisions() -> list[str]:
    """List the migrations, oldest first."""
    return [script.revision for script in ScriptDirectory(str(MIGRATIONS)).walk_revisions()][::-1]


def newest_revision() -> str:
    return revisions()[-1]


def is_behind() -> bool:
    return revision() in (None, *revisions()[:-1])


def refuse_newer(reached: str | None, subject: str) -> None:
    if reached not in (None, *revisions()):
        raise Refusal(f"{subject} is from a newer version of UO. Upgrade UO first.")
