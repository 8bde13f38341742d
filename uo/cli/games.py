"""`uo games`."""

from typing import Any

import click

from uo.cli.common import Command, echo_json, echo_table
from uo.declaration import BaseGame, Game
from uo.games import registry


@click.command(cls=Command)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, of the puzzle games alone.")
def games(as_json: bool) -> None:
    """List the games that are on, with every size and difficulty that each offers."""
    if as_json:
        echo_json([_as_json(game) for game in registry.puzzle_games().values()])
    else:
        echo_table(map(_as_row, registry.all_games().values()))


def _as_json(game: Game) -> dict[str, Any]:
    return {
        "slug": game.slug,
        "title": game.title,
        "daily": game.has_daily,
        "engine": game.engine.version,
        "slots": [slot._asdict() for slot in game.engine.slots],
    }


def _as_row(game: BaseGame) -> tuple[str, ...]:
    if not isinstance(game, Game):
        return game.slug, "table", "", ""
    slots = " ".join(slot.key for slot in game.engine.slots)
    return game.slug, "daily" if game.has_daily else "", f"v{game.engine.version}", slots
