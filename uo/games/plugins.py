"""The games that other packages add, through the entry point group `uo.games`."""

import re
from collections.abc import Collection
from importlib.metadata import EntryPoint, entry_points

from uo.declaration import BaseGame, Game, TableGame
from uo.settings import BadSetting

GROUP = "uo.games"

_SLUG = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_RESERVED = ("day", "static")  # a day's leaderboards, and the route of static files


def load(taken: Collection[str] = ()) -> dict[str, BaseGame]:
    """Load every added game, in the order of their names. A faulty one stops start-up."""
    games: dict[str, BaseGame] = {}
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
        try:
            game = _checked(entry.load(), {*taken, *games, *_RESERVED})
        except Exception as error:  # another package's code can fail in any way
            raise BadSetting(_complaint(entry, error)) from error
        games[game.slug] = game
    return games


def _checked(game: object, taken: Collection[str]) -> BaseGame:
    if not isinstance(game, Game | TableGame):
        raise TypeError(f"its entry point is a {type(game).__name__}, not a Game or a TableGame")
    if not _SLUG.fullmatch(game.slug):
        raise ValueError(f"the slug {game.slug!r} is not lower-case words joined by hyphens")
    if game.slug in taken:
        raise ValueError(f"the slug {game.slug!r} is taken")
    if missing := [name for name in game.needed_files if not (game.folder / name).is_file()]:
        raise ValueError(f"its static folder, {game.folder}, lacks {', '.join(missing)}")
    if isinstance(game, Game):
        _ = game.guide  # a faulty one fails here, and not on a player's page
    return game


def _complaint(entry: EntryPoint, error: Exception) -> str:
    package = entry.dist.name if entry.dist else entry.module
    cause = " ".join(f"{type(error).__name__}: {error}".split())
    return f"The game {entry.name} cannot be added ({cause}). Mend or uninstall {package}."
