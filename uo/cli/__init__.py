"""The commands, which are the same under `uo` and under `flask --app wsgi`."""

from flask import Flask
from flask.cli import FlaskGroup

from uo import settings
from uo.cli import (
    backup,
    bench,
    chess,
    content,
    demo,
    euchre,
    export,
    games,
    gridlock,
    health,
    mail,
    migrations,
    puzzle,
    ratings,
    schedule,
    serve,
    solitaire,
    user,
)
from uo.cli.common import Group
from uo.site import build_site

COMMANDS = (
    serve.serve,
    migrations.db,
    games.games,
    schedule.daily_group,
    puzzle.puzzle,
    content.content,
    chess.chess,
    euchre.euchre,
    solitaire.solitaire,
    gridlock.gridlock,
    backup.backup,
    backup.restore,
    health.check,
    health.key,
    demo.demo,
    export.export_static,
    bench.bench,
    ratings.ratings,
    user.user_group,
    mail.mail_group,
)


def init_app(app: Flask) -> None:
    for command in COMMANDS:
        app.cli.add_command(command)


def _load_app() -> Flask:
    with settings.exit_if_bad():
        return build_site({})


class _Main(Group, FlaskGroup):
    """Flask's way of finding the app, with our way of failing."""


# Given here too, so that a command that needs no site makes no data folder.
main = _Main(
    commands=list(COMMANDS),
    create_app=_load_app,
    add_default_commands=False,
    add_version_option=False,
    load_dotenv=False,
    help="Run and look after a UO puzzle site.",
)
