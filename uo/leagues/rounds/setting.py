"""Setting a round and cancelling one, which a league's owner does."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import delete, select

from uo import daily
from uo.leagues import winners
from uo.leagues.rounds import finding
from uo.lib.refusal import Refusal
from uo.models import League, Round, RoundPuzzle, SealedPuzzle, db
from uo.puzzles import drawing
from uo.puzzles.drawing import Kind
from uo.sealed import puzzles

MOST_PUZZLES = 5
MOST_UNFINISHED = 3
MOST_KEPT = 50
SHORTEST_MINUTES = 10
FURTHEST_DAYS = 31


class Plan(NamedTuple):
    picks: list[Kind]
    opens_at: datetime
    closes_at: datetime


def offered() -> list[Kind]:
    return drawing.kinds_of(puzzles.games())


def plan(league: League, keys: Sequence[str], opens: datetime | None, closes: datetime) -> Plan:
    """Check what the owner asks for, before any puzzle is made. A past opening means now."""
    now = daily.now()
    if not 1 <= len(keys) <= MOST_PUZZLES:
        raise Refusal(f"A round has 1 to {MOST_PUZZLES} puzzles.")
    picks = [drawing.read_kind(key, offered()) for key in keys]
    opens = max(opens or now, now)
    if closes - opens < timedelta(minutes=SHORTEST_MINUTES):
        raise Refusal(f"A round must stay open for at least {SHORTEST_MINUTES} minutes.")
    if closes - now > timedelta(days=FURTHEST_DAYS):
        raise Refusal(f"A round must close within {FURTHEST_DAYS} days from now.")
    _require_room(league)
    return Plan(picks, opens, closes)


def create(league: League, plan: Plan) -> Round:
    """Make a round's puzzles, store it in place of the oldest if need be, and commit."""
    all_made = [puzzles.make(*pick) for pick in plan.picks]  # slow, so before the lock
    winners.hold(league)
    _require_room(league)
    erase(finding.of_league(league)[MOST_KEPT - 1 :])
    round_ = Round(league_id=league.id, opens_at=plan.opens_at, closes_at=plan.closes_at)
    db.session.add(round_)
    for number, (pick, made) in enumerate(zip(plan.picks, all_made, strict=True), 1):
        puzzle = puzzles.store(pick.game, pick.slot, made, plan.closes_at)
        db.session.add(RoundPuzzle(round_id=round_.id, number=number, puzzle_id=puzzle.id))
    db.session.commit()
    return round_


def _require_room(league: League) -> None:
    if sum(not each.is_over for each in finding.of_league(league)) >= MOST_UNFINISHED:
        raise Refusal(f"A league can have {MOST_UNFINISHED} rounds open or to come, and no more.")


def cancel(league: League, round_id: int) -> None:
    winners.hold(league)
    round_ = finding.with_id(league, round_id)
    if round_.is_over:
        raise Refusal("This round is over, so its results stand.")
    erase([round_])
    db.session.commit()


def erase(rounds: Sequence[Round]) -> None:
    """Delete rounds with their sealed puzzles, which no foreign key would take along."""
    ids = [each.id for each in rounds]
    theirs = select(RoundPuzzle.puzzle_id).where(RoundPuzzle.round_id.in_(ids))
    db.session.execute(delete(SealedPuzzle).where(SealedPuzzle.id.in_(theirs)))
    db.session.execute(delete(Round).where(Round.id.in_(ids)))
