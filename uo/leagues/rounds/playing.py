"""A member's go at a round's puzzle, and the round's early end. Each change commits."""

from sqlalchemy import select
from sqlalchemy.orm import undefer

from uo import daily
from uo.engines.interface import Made
from uo.leagues import roster, winners
from uo.leagues.rounds import finding
from uo.lib.refusal import Conflict
from uo.models import League, Round, SealedEntry, SealedPuzzle, User, db
from uo.sealed import entries, puzzles


def start(league: League, round_: Round, number: int, member: User) -> SealedEntry:
    """Start a member's clock, or return the one go that they have."""
    if not round_.has_opened:
        raise Conflict("This round has not opened yet.")
    puzzle = finding.puzzle_numbered(round_, number).puzzle
    if entry := entries.find(puzzle, member):
        return entry
    own = _least_played_form(puzzle)  # it runs the solver, so before the lock
    winners.hold(league)
    # The round may have been cancelled, or closed early, meanwhile.
    entry = entries.start(finding.puzzle_numbered(round_, number).puzzle, member, own)
    db.session.commit()
    return entry


def _least_played_form(puzzle: SealedPuzzle) -> Made:
    """Choose a rotation or mirror image, so that none comes twice until all have come once."""
    engine = puzzles.game_of(puzzle).engine
    earlier = select(SealedEntry).filter_by(puzzle_id=puzzle.id)
    played = [
        entry.own_clues or puzzle.clues
        for entry in db.session.scalars(earlier.options(undefer(SealedEntry.own_clues)))
    ]
    clues = min((engine.turn(puzzle.clues, each) for each in engine.symmetries), key=played.count)
    if clues == puzzle.clues:
        return Made(clues, puzzle.answer)
    assert engine.solve is not None
    answer = engine.solve(clues).answer
    assert answer is not None
    return Made(clues, answer)


def close_if_all_done(league: League, round_: Round) -> None:
    """End a round once no member has a go left. A lone owner's waits for friends to join."""
    if round_.is_over or not _is_all_done(league, round_):
        return
    winners.hold(league)
    if _is_all_done(league, round_):  # unless somebody has just joined
        round_.closes_at = min(round_.closes_at, daily.now())
        for each in finding.all_puzzles_of(round_):
            puzzles.close(each.puzzle)
    db.session.commit()


def _is_all_done(league: League, round_: Round) -> bool:
    members, theirs = roster.players(league), finding.puzzles_of(round_)
    ended = {
        (entry.puzzle_id, entry.user_id)
        for entry in finding.entries_at(theirs)
        if not entry.is_running
    }
    goes = {(each.puzzle_id, member.id) for each in theirs for member in members}
    return len(members) > 1 and bool(goes) and goes <= ended
