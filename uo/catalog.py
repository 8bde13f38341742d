"""Every game on the site, one declaration each, in the order that pages list them."""

from datetime import date

from uo.declaration import Game

LAUNCH = date(2026, 10, 1)

_SHELF: tuple[Game, ...] = ()

GAMES = {game.slug: game for game in _SHELF}


def daily_games(day: date) -> list[Game]:
    """List the games that have a daily on `day`."""
    return [game for game in GAMES.values() if game.exists_on(day)]
