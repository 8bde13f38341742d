"""`uo db`: Flask-Migrate's commands, which here fail in one line like the rest."""

from flask_migrate.cli import db as theirs

from uo.cli.common import Group

db = Group(
    "db",
    commands=theirs.commands,
    callback=theirs.callback,
    params=theirs.params,
    help="Migrate the database.",
)
