"""Specials: the host's own puzzles, which take the place of a daily or are set for a league.

They have a slot to themselves, so that their times are never mixed with those of any size.
"""

from datetime import date

from sqlalchemy import select

from uo import daily
from uo.declaration import NORMAL, Game
from uo.engines.interface import Slot
from uo.games import days_off
from uo.lib.refusal import Unknown
from uo.models import Special, db

SLOT = Slot(None, "special")
CODE_LENGTH = 10


def is_out(game: Game, special: Special) -> bool:
    """Tell whether players can have it. From then on it keeps its day, and is never deleted."""
    day = special.day
    has_come = day is not None and day <= daily.today() and days_off.calendar().has_daily(game, day)
    return has_come or special.was_set


def with_code(game: Game, code: str) -> Special:
    """Find one that may still be secret."""
    special = db.session.scalar(select(Special).filter_by(game=game.slug, code=code))
    if special is None:
        raise _unknown(game)
    return special


def for_players(game: Game, code: str) -> Special:
    """One that is still secret is refused as if it did not exist."""
    special = with_code(game, code)
    if not is_out(game, special):
        raise _unknown(game)
    return special


def _unknown(game: Game) -> Unknown:
    return Unknown(f"This site has no {game.title} special with that code.")


def codes_by_day(game: Game) -> dict[date, str]:
    query = select(Special.day, Special.code).filter_by(game=game.slug)
    return {day: code for day, code in db.session.execute(query) if day}


def size_of(special: Special) -> str:
    puzzle = special.puzzle
    return f"{puzzle['w']}×{puzzle['h']}" if "w" in puzzle else ""


def credit(special: Special) -> str:
    return ", by ".join(filter(None, [special.title, special.author]))


def par(game: Game, special: Special) -> int:
    """Scale, by area, the par of the slot that is most like it."""
    if "w" not in special.puzzle:
        return game.par[game.lineup[NORMAL]]
    cells: int = special.puzzle["w"] * special.puzzle["h"]
    areas = {slot: slot.size**2 for slot in game.engine.slots if slot.size}
    nearest = min(areas, key=lambda at: (abs(areas[at] - cells), at.difficulty != special.tier))
    return max(1, game.par[nearest] * cells // areas[nearest])
