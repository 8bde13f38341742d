"""`uo demo`."""

import click

from uo.cli.common import Command, count_results, open_site
from uo.ops.demo import site


@click.command(cls=Command)
@click.option("--players", default=site.PLAYERS, show_default=True, type=click.IntRange(3, 1000))
@click.option("--days", default=site.DAYS, show_default=True, type=click.IntRange(2, 1000))
def demo(players: int, days: int) -> None:
    """Fill a new site with made-up players and results, so that every page has some to show."""
    open_site()
    site.refuse_site_in_use()
    click.echo("Making up players and results...", err=True)
    account = site.fill(players, days)
    click.echo(f"Made up {players:,} players and {count_results():,} results.")
    click.echo("Run `uo serve`, and sign in as this player, who is also staff:")
    click.echo(f"  Name:     {account.name}")
    click.echo(f"  Password: {account.password}")
