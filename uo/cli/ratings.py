"""`uo ratings`."""

import click
from sqlalchemy import func, select

from uo import ledger
from uo.catalog import GAMES
from uo.cli.common import Group, open_site, progress
from uo.models import Result, db


@click.group(cls=Group)
def ratings() -> None:
    """Look after ratings."""


@ratings.command()
def rebuild() -> None:
    """Work out every rating, streak and board again from the results. Posts wait meanwhile."""
    open_site()
    with progress(GAMES.values(), "Rebuilding") as games:
        ledger.rebuild(games)
    results = db.session.scalar(select(func.count()).select_from(Result))
    click.echo(f"Rebuilt ratings, streaks and boards. Results read: {results:,}.")
