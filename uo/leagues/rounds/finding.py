"""A league's rounds, their puzzles, and the goes at them."""

from sqlalchemy import select

from uo.games import registry
from uo.lib.refusal import Unknown
from uo.models import League, Round, RoundPuzzle, SealedEntry, db


def of_league(league: League) -> list[Round]:
    """List a league's rounds, the last to close first."""
    query = select(Round).filter_by(league_id=league.id)
    return list(db.session.scalars(query.order_by(Round.closes_at.desc(), Round.id.desc())))


def with_id(league: League, round_id: int) -> Round:
    query = select(Round).filter_by(league_id=league.id, id=round_id)
    found = db.session.scalar(query.execution_options(populate_existing=True))
    if found is None:
        reason = "This league has no such round. Its owner may have cancelled it."
        raise Unknown(reason, heading="No round here")
    return found


def all_puzzles_of(round_: Round) -> list[RoundPuzzle]:
    query = select(RoundPuzzle).filter_by(round_id=round_.id).order_by(RoundPuzzle.number)
    return list(db.session.scalars(query.execution_options(populate_existing=True)))


def puzzles_of(round_: Round) -> list[RoundPuzzle]:
    """List a round's puzzles in order, but for any whose game is switched off."""
    return [each for each in all_puzzles_of(round_) if each.puzzle.game in registry.puzzle_games()]


def puzzle_numbered(round_: Round, number: int) -> RoundPuzzle:
    found = next((each for each in puzzles_of(round_) if each.number == number), None)
    if found is None:
        raise Unknown("This round has no such puzzle.")
    return found


def entries_at(puzzles: list[RoundPuzzle]) -> list[SealedEntry]:
    theirs = SealedEntry.puzzle_id.in_([each.puzzle_id for each in puzzles])
    query = select(SealedEntry).where(theirs).order_by(SealedEntry.id)
    return list(db.session.scalars(query.execution_options(populate_existing=True)))
