"""Who may watch a solve. A replay gives its puzzle's answer away, so nothing else hands out a log.

There are two questions: whether the watcher may know of the solve at all, and whether it is too
soon for them to see the puzzle solved.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sqlalchemy import exists, select

from uo import daily, leagues
from uo.declaration import Game
from uo.engines.interface import Slot
from uo.lib.refusal import Unknown
from uo.models import Daily, MoveLog, Result, ShownPuzzle, Timing, User, db
from uo.models.results import IS_SOLVE
from uo.play import shown_puzzles
from uo.puzzles import schedule
from uo.puzzles.sources import PuzzleName


class Access(StrEnum):
    OPEN = "open"
    AT_A_PRICE = "at-a-price"
    """Open once the watcher agrees that a later solve of theirs will not be ranked."""

    NOT_YET = "not-yet"
    """The puzzle's day is not over, and the watcher has not solved it."""

    SIGN_IN = "sign-in"
    """A guest cannot be held to the price."""


@dataclass(frozen=True)
class Replay:
    """A solve, as it stands for one watcher."""

    result: Result
    solver: User
    daily: Daily | None
    """The last time that its puzzle was a daily, whether or not the solve was on that day."""

    access: Access

    @property
    def slot(self) -> Slot:
        return Slot.from_key(self.result.slot)

    def recording(self) -> dict[str, Any] | None:
        """Give the puzzle's name and the log, if the watcher may have them."""
        if self.access is not Access.OPEN:
            return None
        name = PuzzleName(self.slot, self.result.code, self.result.engine)
        log = db.session.get_one(MoveLog, self.result.id).moves
        return {"slug": self.result.game, "name": name.as_json(), "log": log}


def find(game: Game, result_id: int, watcher: User | None) -> Replay:
    """Look a replay up. One that is kept from the watcher is refused as if it did not exist."""
    found = db.session.execute(
        select(Result, User)
        .join(User, User.id == Result.user_id)
        .join(MoveLog, MoveLog.result_id == Result.id)
        .where(Result.id == result_id, Result.game == game.slug)
    ).first()
    if found is None or not _may_know_of(found.Result, found.User, watcher):
        raise Unknown("There is no replay at this address.")
    result, solver = found
    last_daily = _last_daily(game, result.identity)
    return Replay(result, solver, last_daily, _access(result, last_daily, watcher))


def accept_price(game: Game, result_id: int, watcher: User) -> None:
    """Note that the watcher is shown the puzzle, if that is what opens the replay."""
    replay = find(game, result_id, watcher)
    if replay.access is Access.AT_A_PRICE:
        shown_puzzles.note(watcher, game, replay.result.identity)
        db.session.commit()


def _may_know_of(result: Result, solver: User, watcher: User | None) -> bool:
    if watcher and (watcher.is_staff or watcher.id == solver.id):
        return True
    if result.timing is not Timing.VERIFIED:
        return False
    if solver.is_hidden or solver.is_suspended:
        return watcher is not None and leagues.are_mates(watcher.id, solver.id)
    return True


def _last_daily(game: Game, identity: str) -> Daily | None:
    schedule.dailies_if_any(game, daily.today())  # stores it, if nobody has asked yet
    query = select(Daily).where(Daily.game == game.slug, Daily.identity == identity)
    return db.session.scalar(query.order_by(Daily.day.desc()).limit(1))


def _access(result: Result, last_daily: Daily | None, watcher: User | None) -> Access:
    if watcher is None:
        return Access.SIGN_IN
    # A puzzle that has never been a daily has the day on which it was solved.
    is_over = (last_daily or result).day < daily.today()
    todays = None if is_over else last_daily
    if watcher.id == result.user_id or _has_solved(watcher, result, todays):
        return Access.OPEN
    # Staff must judge a doubtful solve on its day. They pay the price like anyone else.
    if not is_over and not watcher.is_staff:
        return Access.NOT_YET
    was_shown = db.session.get(ShownPuzzle, (watcher.id, result.game, result.identity))
    return Access.OPEN if was_shown else Access.AT_A_PRICE


def _has_solved(watcher: User, result: Result, todays: Daily | None) -> bool:
    """While a puzzle is today's, only today's solve will do: an older one leaves a go to come."""
    solves = exists().where(
        IS_SOLVE,
        Result.timing != Timing.CARRIED,  # anyone can claim one
        Result.user_id == watcher.id,
        Result.game == result.game,
        Result.identity == result.identity,
    )
    if todays:
        solves = solves.where(Result.daily_id == todays.id)
    return bool(db.session.scalar(select(solves)))
