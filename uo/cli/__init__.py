"""The commands, which are the same under `uo` and under `flask --app wsgi`."""

from flask import Flask
from flask.cli import FlaskGroup

from uo.cli import (
    backup,
    bench,
    chess,
    content,
    demo,
    export,
    games,
    health,
    puzzle,
    ratings,
    schedule,
    serve,
    user,
)

COMMANDS = (
    serve.serve,
    games.games,
    schedule.daily_group,
    puzzle.puzzle,
    content.content,
    chess.chess,
    backup.backup,
    backup.restore,
    health.check,
    health.key,
    demo.demo,
    export.export_static,
    bench.bench,
    ratings.ratings,
    user.user_group,
)


def init_app(app: Flask) -> None:
    for command in COMMANDS:
        app.cli.add_command(command)


def _load_app() -> Flask:
    from uo.app import create_app_or_exit  # the app imports this module

    return create_app_or_exit()


# Given here too, so that a command that needs no site makes no data folder.
main = FlaskGroup(
    commands=list(COMMANDS),
    create_app=_load_app,
    add_default_commands=False,
    add_version_option=False,
    load_dotenv=False,
    help="Run and look after a UO puzzle site.",
)
