"""Bringing what a player finished as a guest into their account.

A board that was finished today goes to the referee, as any other does. The rest are kept as
`Timing.CARRIED`: they count in the player's own figures, and in nobody's comparison.
"""

from collections import defaultdict
from dataclasses import dataclass

from sqlalchemy import func, select

from uo import daily
from uo.declaration import Game
from uo.engines.interface import Answer
from uo.lib.refusal import NotSignedIn, WrongAnswer
from uo.models import Outcome, Result, Timing, User, db
from uo.play import referee
from uo.play.claims import Claim
from uo.play.submissions import Submission
from uo.puzzles import schedule
from uo.puzzles.answers import answer_on_board
from uo.puzzles.sources import source_of
from uo.scoring import summaries

MOST_CARRIED = 5000
"""For one player in one game. Each addition adds that game's history up again."""


@dataclass(frozen=True)
class Receipt:
    added: int
    refusals: list[str]


def carry(user: User, game: Game, claims: list[Claim]) -> Receipt:
    """Keep each claim that holds and that the account lacks. Sending one twice changes nothing."""
    today, totals = daily.today(), summaries.totals_of(user, game)
    earlier, todays, refusals = [], [], []
    for claim in claims:
        try:
            answer = _checked_answer(game, claim)
        except WrongAnswer as refusal:
            refusals.append(str(refusal))
            continue
        if claim.name is None and not _is_quickest(claim, totals):
            continue
        if claim.name and claim.state is not None and claim.day == today:
            counts = (claim.seconds, claim.hints, claim.mistakes)
            todays.append(Submission(claim.name, claim.outcome, answer, *counts, claim.moves))
        else:
            earlier.append(claim)
    # The past goes first, so that today's times are measured against its bests.
    past = _keep(user, game, earlier) if earlier else Receipt(0, [])
    added = sum(referee.finish(user, game, submission).is_new for submission in todays)
    return Receipt(past.added + added, refusals + past.refusals)


def _checked_answer(game: Game, claim: Claim) -> Answer:
    if claim.name is None or claim.state is None or claim.outcome is not Outcome.SOLVED:
        return []
    return answer_on_board(game.engine, schedule.puzzle_named(game, claim.name), claim.state)


def _is_quickest(claim: Claim, totals: summaries.PlayerTotals) -> bool:
    """A bare best time says something only if the account has none as quick."""
    record = totals.slots.get(claim.slot.key)
    return record is None or record.best is None or claim.seconds < record.best


def _keep(user: User, game: Game, claims: list[Claim]) -> Receipt:
    identities = [_identity(game, claim) for claim in claims]
    summaries.lock_players(user.id)
    if db.session.scalar(select(User.id).where(User.id == user.id)) is None:
        raise NotSignedIn("This account has just been deleted.")
    theirs = (Result.user_id == user.id) & (Result.game == game.slug)
    met: dict[str, set[int | None]] = defaultdict(set)
    for identity, daily_id in db.session.execute(
        select(Result.identity, Result.daily_id).where(theirs, Result.identity.in_(identities))
    ):
        met[identity].add(daily_id)

    new = []
    for claim, identity in zip(claims, identities, strict=True):
        # As for the referee, having met a puzzle before never blocks it on its day.
        if not any(claim.daily_id in (None, daily_id) for daily_id in met[identity]):
            new.append(_result(user, game, claim, identity, is_repeat=bool(met[identity])))
            met[identity].add(claim.daily_id)

    is_carried = func.coalesce(Result.struck_from, Result.timing) == Timing.CARRIED
    held = db.session.execute(select(func.count()).where(theirs, is_carried)).scalar_one()
    kept = new[: max(0, MOST_CARRIED - held)]
    if kept:
        db.session.add_all(kept)
        summaries.refresh(user, only=game)
    db.session.commit()
    is_full = f"An account takes {MOST_CARRIED:,} earlier results of {game.title} at most."
    return Receipt(len(kept), [is_full] * (len(new) - len(kept)))


def _identity(game: Game, claim: Claim) -> str:
    if claim.name is None:
        return f"{claim.slot.key}|best|{claim.seconds}"
    return source_of(game, claim.slot).identity(claim.name)


def _result(user: User, game: Game, claim: Claim, identity: str, *, is_repeat: bool) -> Result:
    return Result(
        user_id=user.id,
        game=game.slug,
        slot=claim.slot.key,
        code=claim.name.code if claim.name else "",
        engine=claim.name.engine if claim.name else game.engine.version,
        identity=identity,
        daily_id=claim.daily_id,
        day=claim.day,
        outcome=claim.outcome,
        timing=Timing.CARRIED,
        seconds=claim.seconds,
        hints=claim.hints,
        mistakes=claim.mistakes,
        is_repeat=is_repeat,
    )
