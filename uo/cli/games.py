"""`uo games`."""

import click

from uo.catalog import GAMES
from uo.cli.common import Command, echo_json, echo_table


@click.command(cls=Command)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def games(as_json: bool) -> None:
    """List the games, with every size and difficulty that each offers."""
    if as_json:
        echo_json(
            [
                {
                    "slug": game.slug,
                    "title": game.title,
                    "daily": game.has_daily,
                    "engine": game.engine.version,
                    "slots": [slot._asdict() for slot in game.engine.slots],
                }
                for game in GAMES.values()
            ]
        )
    else:
        echo_table(
            (
                game.slug,
                "daily" if game.has_daily else "",
                f"v{game.engine.version}",
                " ".join(slot.key for slot in game.engine.slots),
            )
            for game in GAMES.values()
        )
