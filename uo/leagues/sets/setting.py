"""Setting puzzles, moving their day and deleting them, which a league's owner does."""

from collections.abc import Sequence
from datetime import date, timedelta

from sqlalchemy import delete, func, select

from uo import daily, site_settings
from uo.accounts import users
from uo.declaration import Game
from uo.leagues import winners
from uo.leagues.sets import choosing, finding
from uo.lib.refusal import Refusal
from uo.models import League, PuzzleSet, SetPuzzle, Special, db

MOST_PUZZLES = 5
MOST_SETS = 200
LONGEST_TITLE = 60
FURTHEST = timedelta(days=365)
USUAL_LENGTH = timedelta(days=7)
USUAL_TITLE = "Set puzzles"


def create(league: League, typed_title: str, keys: Sequence[str], due: date) -> PuzzleSet:
    title = users.read_name(typed_title.strip() or USUAL_TITLE, LONGEST_TITLE)
    if not 1 <= len(keys) <= MOST_PUZZLES:
        raise Refusal(f"Set 1 to {MOST_PUZZLES} puzzles at a time.")
    _check_due(due)
    puzzle_set = _add(league, title, choosing.choose(league, keys), due)
    db.session.commit()
    return puzzle_set


def add_special(league: League, game: Game, special: Special, due: date) -> None:
    """Set one of the host's own puzzles, which only staff may. The caller commits."""
    _check_due(due)
    _add(league, special.title[:LONGEST_TITLE], [choosing.of_special(game, special)], due)


def _add(league: League, title: str, puzzles: list[SetPuzzle], due: date) -> PuzzleSet:
    winners.hold(league)
    theirs = select(func.count()).where(PuzzleSet.league_id == league.id)
    if db.session.execute(theirs).scalar_one() >= MOST_SETS:
        raise Refusal(f"A league keeps {MOST_SETS} sets at most. Delete an old one first.")
    if not site_settings.get(finding.IN_USE, False):
        site_settings.put({finding.IN_USE: True})
    puzzle_set = PuzzleSet(
        league_id=league.id, title=title, set_on=daily.today(), due=due, puzzles=puzzles
    )
    db.session.add(puzzle_set)
    return puzzle_set


def move(league: League, set_id: int, due: date) -> None:
    _check_due(due)
    finding.with_id(league, set_id).due = due
    db.session.commit()


def erase(league: League, set_id: int) -> None:
    db.session.execute(delete(PuzzleSet).filter_by(id=finding.with_id(league, set_id).id))
    db.session.commit()


def _check_due(due: date) -> None:
    if not daily.today() <= due <= daily.today() + FURTHEST:
        raise Refusal("The due day must be today, or within a year from today.")
