"""`uo ratings`."""

import click

from uo.cli.common import Group, count_results, open_site, progress
from uo.games import registry
from uo.scoring import summaries


@click.group(cls=Group)
def ratings() -> None:
    """Look after ratings."""


@ratings.command()
def rebuild() -> None:
    """Work out every rating, streak and leaderboard again from the results. Solves wait for it."""
    open_site()
    with progress(registry.puzzle_games().values(), "Rebuilding") as games:
        summaries.rebuild(games)
    click.echo(f"Rebuilt ratings, streaks and leaderboards. Results read: {count_results():,}.")
