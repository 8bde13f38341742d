"""`uo games`."""

from typing import Any

import click

from uo.cli.common import Command, echo_json, echo_table
from uo.declaration import BaseGame, Game
from uo.games import registry


@click.command(cls=Command)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def games(as_json: bool) -> None:
    """List the games that are on, with every size and difficulty that each offers."""
    listed = registry.all_games().values()
    if as_json:
        echo_json([_as_json(game) for game in listed])
    else:
        echo_table(map(_as_row, listed))


def _as_json(game: BaseGame) -> dict[str, Any]:
    engine = game.engine if isinstance(game, Game) else None
    return {
        "slug": game.slug,
        "title": game.title,
        "daily": game.has_daily,
        "engine": engine.version if engine else None,
        "slots": [slot._asdict() for slot in engine.slots] if engine else [],
    }


def _as_row(game: BaseGame) -> tuple[str, ...]:
    if not isinstance(game, Game):
        return game.slug, "table", "", ""
    slots = " ".join(slot.key for slot in game.engine.slots)
    return game.slug, "daily" if game.has_daily else "", f"v{game.engine.version}", slots
