"""Every game on the site, one declaration each, in the order that pages list them."""

from datetime import date

from uo.declaration import Game
from uo.engines import hashi
from uo.engines.interface import Slot

LAUNCH = date(2026, 10, 1)

_SHELF: tuple[Game, ...] = (
    Game(
        slug="hashi",
        title="Hashi",
        emoji="🌉",
        colour="#1f6f8b",
        tagline="Join the islands with bridges.",
        rules=(
            "Join the islands with straight bridges, across or down, one or two to a gap.",
            "An island’s number says how many bridges touch it.",
            "Bridges never cross each other or pass over an island.",
            "In the end, every island can be reached from every other.",
        ),
        controls=(
            ("Drag from an island, or tap a gap", "One bridge, then two, then none"),
            ("Right-click or long-press a gap", "Mark “no bridge”"),
        ),
        keys=(
            ("Space, then an arrow", "Pick the island, and build that way"),
            ("Shift + arrow", "Build that way"),
            ("X, then an arrow", "Mark “no bridge” that way"),
        ),
        engine=hashi.ENGINE,
        par={Slot(7): 60, Slot(10): 180, Slot(15): 480},
        lineup=(Slot(7), Slot(10), Slot(15)),
        since=LAUNCH,
    ),
)

GAMES = {game.slug: game for game in _SHELF}


def daily_games(day: date) -> list[Game]:
    """List the games that have a daily on `day`."""
    return [game for game in GAMES.values() if game.exists_on(day)]
