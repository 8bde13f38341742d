"""A site's games: those installed, and those of them that are on. Each app has its own."""

import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property

from flask import Flask, current_app, has_app_context

from uo import catalog, settings, site_settings
from uo.declaration import BaseGame, Game
from uo.engines.interface import Puzzle
from uo.games import plugins
from uo.lib.refusal import Unknown
from uo.settings import BadSetting

GAMES_OFF = "games_off"
"""The site setting that lists what staff have switched off. A new game is thus on."""

DAILIES_ON = "dailies_on"
"""The site setting that lists the optional dailies that staff have turned on."""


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

    def chosen(self, games_off: Collection[str], dailies_on: Collection[str]) -> "Registry":
        """Leave some games out, and turn on some optional dailies, whose games then come last."""
        kept = [game for game in self.on if game.slug not in games_off]
        last = [game for game in self.optional_dailies if game in kept and game.slug in dailies_on]
        first = [game for game in kept if game not in last]
        return Registry(self.installed, (*first, *(game.with_daily for game in last)))

    @property
    def has_a_daily(self) -> bool:
        return any(game.has_daily for game in self.on)

    @cached_property
    def optional_dailies(self) -> tuple[Game, ...]:
        return tuple(game for game in self.puzzle_games.values() if game.daily_is_optional)

    @cached_property
    def off(self) -> tuple[BaseGame, ...]:
        return tuple(game for game in self.installed if game.slug not in self.all_games)

    @cached_property
    def all_games(self) -> Mapping[str, BaseGame]:
        return {game.slug: game for game in self.on}

    @cached_property
    def puzzle_games(self) -> Mapping[str, Game]:
        return {game.slug: game for game in self.on if isinstance(game, Game)}


def init_app(app: Flask) -> None:
    app.extensions["uo.games"] = Registry.load(app.config["GAMES"])


def current() -> Registry:
    """Return the site's registry, or the environment's for a command that needs no site."""
    if not has_app_context():
        return _of_environment(os.environ.get("UO_GAMES", ""))
    return site_settings.derived(_as_staff_chose)


def offered() -> Registry:
    """Return the games that staff choose among, which is every game that has routes."""
    registry: Registry = current_app.extensions["uo.games"]
    return registry


def is_fixed() -> bool:
    """Tell whether `UO_GAMES` says which games are on, leaving staff only the optional dailies."""
    return current_app.config["GAMES"] is not None


def _as_staff_chose() -> Registry:
    games_off = () if is_fixed() else site_settings.get(GAMES_OFF, ())
    dailies_on = site_settings.get(DAILIES_ON, ())
    chosen = offered().chosen(games_off, dailies_on)
    # The package of the only daily that they left on may have been uninstalled.
    return chosen if chosen.has_a_daily else offered().chosen((), dailies_on)


@cache
def _of_environment(text: str) -> Registry:
    return Registry.load(settings.read("GAMES", text) if text else None)


def all_games() -> Mapping[str, BaseGame]:
    """Give the games that are on, of every kind, by slug."""
    return current().all_games


def any_game(quality: str) -> bool:
    """Tell whether a game that is on has this quality, such as `can_be_sealed`."""
    return any(getattr(game, quality) for game in current().on)


def puzzle_games() -> Mapping[str, Game]:
    """Give those of them that have an engine, codes and slots."""
    return current().puzzle_games


def game_of(puzzle: Puzzle) -> Game:
    """Find the game of a puzzle that was brought to the site."""
    game = puzzle_games().get(puzzle["game"])
    if game is None:
        raise Unknown(f"This is a puzzle of {puzzle['game']}, a game that this site does not have.")
    return game


def daily_games(day: date) -> list[Game]:
    """List those of them whose dailies had begun by `day`."""
    return [game for game in puzzle_games().values() if game.exists_on(day)]
