"""Looking ahead in the schedule, and taking puzzles out of it."""

from datetime import date, timedelta
from typing import NamedTuple

from uo import catalog, daily
from uo.db import sql
from uo.declaration import Game
from uo.games import registry
from uo.lib.refusal import Refusal, Unknown
from uo.models import User
from uo.play import shown_puzzles
from uo.puzzles import schedule, specials
from uo.puzzles.sources import source_of
from uo.staff import log

FURTHEST_AHEAD = timedelta(days=366)

LIBRARY_GAMES = {slug: game for slug, game in catalog.GAMES.items() if source_of(game).has_library}
"""Of the games that come with UO. A site's own are `library_games()`."""


class Listed(NamedTuple):
    """A line of the schedule. It holds only what this day may show without an opening."""

    game: Game
    slot: str
    code: str | None
    library_id: str | None


def library_games() -> dict[str, Game]:
    games = registry.puzzle_games()
    return {slug: game for slug, game in games.items() if source_of(game).has_library}


def span() -> tuple[date, date]:
    """Return the first and the last day that the schedule shows."""
    first = min(game.since for game in registry.daily_games(date.max) if game.since)
    return first, daily.today() + FURTHEST_AHEAD


def listing(day: date) -> list[Listed]:
    """List a day's dailies, storing nothing. A picture's name would spoil even today's."""
    today = daily.today()
    return [
        Listed(
            game,
            each.name.slot.key,
            code=each.name.code if day <= today else None,
            library_id=each.library_id if day < today else None,
        )
        for game in registry.daily_games(day)
        for each in _foretold(game, day)
    ]


def open_ahead(by: User, game: Game, day: date, slot: str) -> schedule.Scheduled:
    """Give away a later day's puzzle, at the price of a line in the log and a ranked solve."""
    if day <= daily.today():
        raise Refusal("That day has come, so its puzzle is open to everyone.")
    if slot == specials.SLOT.key:
        raise Refusal("A special is opened from its own page, under Specials.")
    found = _foretold_in(game, day, slot)
    if found is None:
        raise Unknown(f"{game.title} has no such daily on that day.")
    shown_puzzles.note(by, game, found.identity)
    log.commit(by, _opening(game, day))
    return found


def opened_ahead(by: User, game: Game, day: date, slot: str) -> schedule.Scheduled | None:
    """Find a later day's puzzle again, for someone who has already paid for opening it."""
    if day <= daily.today() or not log.has(by, _opening(game, day)):
        return None
    found = _foretold_in(game, day, slot)
    return found if found and (game.slug, found.identity) in shown_puzzles.of(by) else None


def _opening(game: Game, day: date) -> str:
    return f"Opened the {game.title} daily of {day} ahead of its day"


def _foretold_in(game: Game, day: date, slot: str) -> schedule.Scheduled | None:
    return next((each for each in _foretold(game, day) if each.name.slot.key == slot), None)


def _foretold(game: Game, day: date) -> list[schedule.Scheduled]:
    if day > span()[1]:
        raise Unknown("The schedule can be shown up to a year ahead.")
    return schedule.preview(game, day, day)


def retire(by: User, game: Game, library_id: str) -> str:
    if library_id in _retired_under_lock(game):
        raise Refusal(f"{library_id} is already retired.")
    source_of(game).retire(library_id)
    return log.commit(by, f"Retired {library_id} from {game.title}")


def reinstate(by: User, game: Game, library_id: str) -> str:
    if library_id not in _retired_under_lock(game):
        raise Refusal(f"{game.title} has nothing retired with that id.")
    source_of(game).reinstate(library_id)
    return log.commit(by, f"Reinstated {library_id} in {game.title}")


def _retired_under_lock(game: Game) -> set[str]:
    """Otherwise two retirements at once could take a size's last two pictures."""
    sql.lock(f"retirements:{game.slug}")
    return source_of(game).retired()
