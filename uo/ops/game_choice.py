"""Staff's choice of the games that are on, and of the optional dailies."""

from collections.abc import Iterable, Iterator, Set

from uo import site_settings
from uo.db import sql
from uo.declaration import BaseGame
from uo.games import registry
from uo.games.registry import Registry
from uo.lib.refusal import Refusal
from uo.models import User, db
from uo.ops import switching
from uo.staff import log


def choose(by: User, games: Set[str], dailies: Set[str]) -> str:
    """Have just these games and optional dailies on. Where `UO_GAMES` is set, `games` is unused.

    The choice, its line in the log and the days off that follow from it are one transaction.
    """
    offered = registry.offered()
    if games - offered.all_games.keys() or dailies - _slugs(offered.optional_dailies):
        raise Refusal("This site has no such game or optional daily. Reload and try again.")
    games_off = set() if registry.is_fixed() else offered.all_games.keys() - games
    chosen = offered.chosen(games_off, dailies)
    if not chosen.has_a_daily:
        raise Refusal("Keep at least one daily on.")
    dailies -= games_off  # a daily goes off with its game

    sql.lock_all()
    site_settings.read()
    what = ". ".join(_differences(registry.current(), chosen))
    if not what:
        db.session.rollback()
        return "Nothing has changed"
    # What was chosen for a game that this server does not offer is kept for its return.
    dailies |= site_settings.get(registry.DAILIES_ON, ()) - offered.all_games.keys()
    site_settings.put({registry.DAILIES_ON: sorted(dailies) or None})
    if not registry.is_fixed():
        games_off |= site_settings.get(registry.GAMES_OFF, ()) - offered.all_games.keys()
        site_settings.put({registry.GAMES_OFF: sorted(games_off) or None})
    log.add(by, what)
    switching.record()
    db.session.commit()
    return what


def _differences(before: Registry, after: Registry) -> Iterator[str]:
    for word, one, other in (("on", after, before), ("off", before, after)):
        if games := [game.title for game in one.on if game.slug not in other.all_games]:
            yield f"Switched {word} {', '.join(games)}"
        for game in one.optional_dailies:
            if game.has_daily and game not in other.on:
                yield f"Turned {word} the {game.title} daily"


def _slugs(games: Iterable[BaseGame]) -> set[str]:
    return {game.slug for game in games}
