"""What commands share: failing in one line, reaching the database, and showing progress."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import click
from click.exceptions import NoArgsIsHelpError
from flask import has_app_context
from flask.cli import ScriptInfo
from sqlalchemy import func, select
from sqlalchemy.exc import DBAPIError

from uo import site_settings
from uo.db import migrating, writable
from uo.declaration import Game
from uo.games import registry
from uo.lib.refusal import Refusal, Unknown
from uo.models import Result, db
from uo.settings import BadSetting

T = TypeVar("T")


class Command(click.Command):
    """A command whose every foreseeable failure is one line on standard error."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _failing_in_one_line():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _failing_in_one_line():
            return super().invoke(ctx)


class Group(Command, click.Group):
    """It does the same for all the commands under it."""


@contextmanager
def _failing_in_one_line() -> Iterator[None]:
    try:
        yield
    # Click shows a group's help, or ends quietly when a reader such as `head` has had enough.
    except (NoArgsIsHelpError, BrokenPipeError):
        raise
    except (click.UsageError, BadSetting, DBAPIError, Refusal, OSError) as error:
        raise click.ClickException(" ".join(_cause_of(error).splitlines())) from error


def _cause_of(error: Exception) -> str:
    match error:
        case click.UsageError():
            return error.format_message()
        case DBAPIError():
            return f"The database failed: {writable.explain(error)}"
        case OSError(strerror=str(reason), filename=file):
            return f"{file}: {reason}." if file else f"Input or output failed: {reason}."
        case _:
            return str(error)


def open_app() -> None:
    """Enter the app's context for the rest of this command."""
    if not has_app_context():
        context = click.get_current_context()
        context.with_resource(context.ensure_object(ScriptInfo).load_app().app_context())


def open_site() -> None:
    """Enter the app's context with its database ready. An empty one gets its tables."""
    open_app()
    revision = migrating.revision()
    migrating.refuse_newer(revision, "The database")
    if revision is None:
        migrating.migrate()
    elif revision != migrating.newest_revision():
        raise Refusal("The database is from an older version of UO. Run `uo db upgrade`.")
    site_settings.read()


@contextmanager
def content_extra() -> Iterator[None]:
    """Wrap imports that need the `content` extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        cure = "Install UO's `content` extra: in a clone, pip install '.[content]'"
        raise Refusal(f"This needs {error.name}. {cure}") from error


def count_results() -> int:
    return db.session.execute(select(func.count()).select_from(Result)).scalar_one()


def game_named(slug: object) -> Game:
    """Find a puzzle game."""
    games = registry.puzzle_games()
    if not isinstance(slug, str) or slug not in games:
        raise Unknown(f"There is no game {json.dumps(slug)}. The games are {', '.join(games)}.")
    return games[slug]


def echo_json(value: object) -> None:
    click.echo(json.dumps(value, separators=(",", ":")))


def echo_table(rows: Iterable[Iterable[object]]) -> None:
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())


@contextmanager
def progress(items: Iterable[T], label: str, *, printing: bool = False) -> Iterator[Iterable[T]]:
    """Show a bar on a terminal's standard error, unless `printing` as it goes would break it up."""
    hidden = not sys.stderr.isatty() or (printing and sys.stdout.isatty())
    with click.progressbar(items, label=label, file=sys.stderr, hidden=hidden) as bar:
        yield bar
