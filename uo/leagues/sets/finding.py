"""A league's sets, and those that a player has yet to do."""

from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import select

from uo import daily, site_settings
from uo.leagues.sets import choosing, progress
from uo.leagues.sets.choosing import Task
from uo.lib.refusal import Unknown
from uo.models import League, Membership, PuzzleSet, User, db

CURRENT_FOR = timedelta(days=7)
"""How long after its due day a set is still put before its members."""

IN_USE = "sets_in_use"
"""The site setting that the first set leaves, so that a site with none never looks for them."""


class Outstanding(NamedTuple):
    league: League
    puzzle_set: PuzzleSet
    tasks: list[Task]


def of_league(league: League) -> list[PuzzleSet]:
    """List a league's sets, the last due first."""
    query = select(PuzzleSet).filter_by(league_id=league.id)
    return list(db.session.scalars(query.order_by(PuzzleSet.due.desc(), PuzzleSet.id.desc())))


def current(league: League) -> list[PuzzleSet]:
    """List those that are to come or lately were due, the first due first."""
    return [each for each in of_league(league) if each.due >= daily.today() - CURRENT_FOR][::-1]


def with_id(league: League, set_id: int) -> PuzzleSet:
    found = db.session.scalar(select(PuzzleSet).filter_by(league_id=league.id, id=set_id))
    if found is None:
        reason = "This league has no such set of puzzles. Its owner may have deleted it."
        raise Unknown(reason, heading="No set puzzles here")
    return found


def outstanding(user: User) -> list[Outstanding]:
    """List what a player has left of their leagues' current sets, the first due first."""
    if not site_settings.get(IN_USE, False):
        return []
    theirs = select(Membership.league_id).filter_by(user_id=user.id, stays_out=False)
    query = select(League, PuzzleSet).join(PuzzleSet).where(League.id.in_(theirs))
    query = query.where(PuzzleSet.due >= daily.today() - CURRENT_FOR)
    found = []
    for league, puzzle_set in db.session.execute(query.order_by(PuzzleSet.due, PuzzleSet.id)).all():
        tasks = choosing.tasks_of(puzzle_set)
        [line] = progress.of(puzzle_set, [user])
        if left := [task for task, go in zip(tasks, line.goes, strict=True) if not go.is_over]:
            found.append(Outstanding(league, puzzle_set, left))
    return found
