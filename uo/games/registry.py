"""A site's games: those installed, and those of them that are on. Each app has its own."""

import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property

from flask import Flask, current_app, has_app_context

from uo import catalog, settings
from uo.declaration import BaseGame, Game
from uo.games import plugins
from uo.settings import BadSetting


@dataclass(frozen=True)
class Registry:
    installed: tuple[BaseGame, ...]
    """The catalog's games, then those of other packages."""

    on: tuple[BaseGame, ...]

    @classmethod
    def load(cls, slugs: Collection[str] | None = None) -> "Registry":
        """Find what is installed, and switch on the games with these slugs, or all."""
        own: dict[str, BaseGame] = {**catalog.GAMES, **catalog.TABLE_GAMES}
        installed = own | plugins.load(taken=own)
        if unknown := [slug for slug in slugs or () if slug not in installed]:
            raise BadSetting(
                f"UO_GAMES names {unknown[0]!r}, which is not installed. "
                f"The games are {', '.join(installed)}."
            )
        on = tuple(game for slug, game in installed.items() if slugs is None or slug in slugs)
        if not any(game.has_daily for game in on):
            raise BadSetting("UO_GAMES must name at least one game that has a daily.")
        return cls(tuple(installed.values()), on)

    @cached_property
    def off(self) -> tuple[BaseGame, ...]:
        return tuple(game for game in self.installed if game not in self.on)

    @cached_property
    def puzzle_games(self) -> Mapping[str, Game]:
        return {game.slug: game for game in self.on if isinstance(game, Game)}


def init_app(app: Flask) -> None:
    app.extensions["uo.games"] = Registry.load(app.config["GAMES"])


def current() -> Registry:
    """Return the app's registry, or the environment's for a command that needs no site."""
    if not has_app_context():
        return _of_environment(os.environ.get("UO_GAMES", ""))
    registry: Registry = current_app.extensions["uo.games"]
    return registry


@cache
def _of_environment(text: str) -> Registry:
    return Registry.load(settings.read("GAMES", text) if text else None)


def all_games() -> Mapping[str, BaseGame]:
    """Give the games that are on, of every kind, by slug."""
    return {game.slug: game for game in current().on}


def puzzle_games() -> Mapping[str, Game]:
    """Give those of them that have an engine, codes and slots."""
    return current().puzzle_games


def daily_games(day: date) -> list[Game]:
    """List those of them whose dailies had begun by `day`."""
    return [game for game in puzzle_games().values() if game.exists_on(day)]
