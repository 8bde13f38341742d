"""Keeping the library of specials, and giving one a day or a league.

Lines in the log name a special by its number, as a title could give a secret puzzle away.
"""

import secrets
from datetime import date

from sqlalchemy import select

from uo import daily, formats
from uo.declaration import Game
from uo.engines.interface import ALPHABET
from uo.formats.brought import credited
from uo.formats.verdict import in_words, judge
from uo.games import registry
from uo.leagues.sets import setting
from uo.lib.refusal import Conflict, Refusal, Unknown
from uo.models import League, Special, User, db
from uo.play import shown_puzzles
from uo.puzzles import schedule, specials
from uo.puzzles.sources import PuzzleName, source_of
from uo.staff import log
from uo.staff.paging import Page, page_of
from uo.staff.puzzles import FURTHEST_AHEAD


def page(number: int) -> Page:
    """List them, newest first, but for any whose game is switched off."""
    query = select(Special).where(Special.game.in_(list(registry.puzzle_games())))
    return page_of(query.order_by(Special.id.desc()), number)


def with_id(special_id: int) -> Special:
    special = db.session.get(Special, special_id, populate_existing=True)
    if special is None or special.game not in registry.puzzle_games():
        raise Unknown("The library has no such puzzle.")
    return special


def game_of(special: Special) -> Game:
    return registry.puzzle_games()[special.game]


def add(by: User, text: str, title: str = "", author: str = "") -> Special:
    """Keep a puzzle in any format. Its own title and author stand in for any that are not given."""
    brought = formats.read(text)
    puzzle, title, author = credited(
        brought.puzzle, title.strip() or brought.title, author.strip() or brought.author
    )
    game = registry.game_of(puzzle)
    _require_title(title)
    verdict = judge(puzzle)  # slow, so before the lock
    if game.engine.solve and verdict.answers != "one":
        raise Refusal(f"{in_words(puzzle, verdict)} A special needs exactly one.")

    schedule.lock(game)
    digest = formats.digest(puzzle)
    if kept := db.session.scalar(select(Special).filter_by(digest=digest)):
        raise Conflict(f"That puzzle is among the specials already, as “{kept.title}”.")
    special = Special(
        game=game.slug,
        code="".join(secrets.choice(ALPHABET) for _ in range(specials.CODE_LENGTH)),
        title=title,
        author=author,
        puzzle=puzzle,
        answer=verdict.answer,
        digest=digest,
        tier=verdict.tier,
    )
    db.session.add(special)
    db.session.flush()
    _note_shown(by, special)
    log.commit(by, f"Added {_called(special)}")
    return special


def open_up(by: User, special_id: int) -> Special:
    """Show its clues, at the price of a line in the log and a ranked solve."""
    special = with_id(special_id)
    if _note_shown(by, special):
        log.add(by, f"Opened {_called(special)}")
    db.session.commit()
    return special


def retitle(by: User, special_id: int, title: str, author: str) -> str:
    special = _held(special_id)
    _, special.title, special.author = credited(special.puzzle, title, author)
    _require_title(special.title)
    return log.commit(by, f"Changed the title and credit of {_called(special)}")


def put_on(by: User, special_id: int, day: date) -> str:
    special = _still_secret(special_id)
    game, today = game_of(special), daily.today()
    if not today < day <= today + FURTHEST_AHEAD:
        raise Refusal("Choose a day from tomorrow to a year ahead.")
    if not schedule.days_with_daily(game, day, day):
        raise Refusal(f"{game.title} has no daily on that day.")
    if specials.codes_by_day(game).get(day, special.code) != special.code:
        raise Conflict(f"{game.title} has another special on that day. Take that one off first.")
    special.day = day
    return log.commit(by, f"Made {_called(special)} the daily of {day}")


def take_off(by: User, special_id: int) -> str:
    special = _still_secret(special_id)
    if special.day is None:
        raise Conflict("That puzzle has no day.")
    day, special.day = special.day, None
    return log.commit(by, f"Took {_called(special)} off {day}")


def set_for(by: User, special_id: int, league: League, due: date) -> str:
    special = _held(special_id)
    game = game_of(special)
    if special.day and special.day > daily.today():
        raise Conflict("That puzzle is secret until its day. Take it off that day first.")
    if not specials.is_out(game, special):
        special.day = None  # its game was switched off that day
    special.was_set = True
    setting.add_special(league, game, special, due)
    return log.commit(by, f"Set {_called(special)} for {league.name}")


def delete(by: User, special_id: int) -> str:
    special = _still_secret(special_id)
    db.session.delete(special)
    return log.commit(by, f"Deleted {_called(special)}")


def _held(special_id: int) -> Special:
    """Read it under the lock that storing a day takes, so that midnight cannot come between."""
    schedule.lock(game_of(with_id(special_id)))
    return with_id(special_id)


def _still_secret(special_id: int) -> Special:
    special = _held(special_id)
    if specials.is_out(game_of(special), special):
        raise Conflict("Players have had that puzzle, so it stays as it is.")
    return special


def _require_title(title: str) -> None:
    if not title:
        raise Refusal("Give the puzzle a title.")


def _note_shown(by: User, special: Special) -> bool:
    game = game_of(special)
    name = PuzzleName(specials.SLOT, special.code, game.engine.version)
    return shown_puzzles.note(by, game, source_of(game, name.slot).identity(name))


def _called(special: Special) -> str:
    return f"the {game_of(special).title} special no. {special.id}"
