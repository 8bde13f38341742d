"""Reading leaderboards. A page costs the same at any size: ranks come from the tallies."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from sqlalchemy import bindparam, case, func, select, true

from uo.lib.refusal import Unknown
from uo.models import MoveLog, Result, Standing, Tally, User, db
from uo.scoring.summaries import sort_keys, standings

PAGE_SIZE = 20


class Place(NamedTuple):
    """A line on a leaderboard of times."""

    order: int
    """Lower is better, and equal is a tie."""

    seconds: int | None
    hints: int
    mistakes: int
    result_id: int

    @property
    def is_aided(self) -> bool:
        return sort_keys.is_of_aided_solve(self.order)


class Entry(NamedTuple):
    rank: int
    user_id: int
    name: str
    sort_key: int
    replay_id: int | None
    """The result behind it, if that has a move log."""

    hints: int | None
    mistakes: int | None

    @property
    def seconds(self) -> int | None:
        return sort_keys.seconds_in(self.sort_key)

    @property
    def figure(self) -> int:
        return sort_keys.figure_in(self.sort_key)

    @property
    def is_provisional(self) -> bool:
        return sort_keys.is_provisional(self.sort_key)


@dataclass(frozen=True)
class Position:
    """Where one player is on a leaderboard, or would be if not hidden."""

    entry: Entry
    is_listed: bool
    rivals: int
    beaten: int

    @property
    def size(self) -> int:
        return self.rivals + 1

    @property
    def percent_beaten(self) -> int:
        """Rounded down, so that only someone who beat everyone sees 100."""
        return 100 * self.beaten // self.rivals if self.rivals else 0


@dataclass(frozen=True)
class Page:
    number: int
    entries: list[Entry]
    size: int
    own: Position | None

    @property
    def last(self) -> int:
        return max(1, ceil(self.size / PAGE_SIZE))


_ON_BOARD = Standing.board == bindparam("board")
_BEHIND_IT = Result.id == Standing.result_id
_ITS_LOG = MoveLog.result_id == Standing.result_id
_DETAILS = (Standing.sort_key, MoveLog.result_id, Result.hints, Result.mistakes)

# The page's keys come from the index alone, and only those twenty are joined to the rest.
_KEYS = (
    select(Standing.user_id)
    .where(_ON_BOARD, Standing.is_listed == true())
    .order_by(Standing.sort_key, Standing.user_id)
    .limit(PAGE_SIZE)
    .offset(bindparam("skipped"))
    .subquery()
)
_ENTRIES = (
    select(Standing.user_id, User.name, *_DETAILS)
    .join_from(_KEYS, Standing, (Standing.user_id == _KEYS.c.user_id) & _ON_BOARD)
    .join(User)
    .outerjoin(Result, _BEHIND_IT)
    .outerjoin(MoveLog, _ITS_LOG)
    .order_by(Standing.sort_key, Standing.user_id)
)
_OWN = (
    select(Standing.is_listed, *_DETAILS)
    .outerjoin_from(Standing, Result, _BEHIND_IT)
    .outerjoin(MoveLog, _ITS_LOG)
    .where(_ON_BOARD, Standing.user_id == bindparam("user_id"))
)
_COUNTS = select(
    func.coalesce(func.sum(case((Tally.sort_key < bindparam("sort_key"), Tally.players))), 0),
    func.coalesce(func.sum(case((Tally.sort_key > bindparam("sort_key"), Tally.players))), 0),
    func.coalesce(func.sum(Tally.players), 0),
).where(Tally.board == bindparam("board"))


def page_of(board: str, number: int, user: User | None) -> Page:
    skipped = (number - 1) * PAGE_SIZE
    rows = db.session.connection().execute(_ENTRIES, {"board": board, "skipped": skipped}).all()
    if skipped and not rows:
        raise Unknown("This leaderboard does not have that many pages.")
    entries: list[Entry] = []
    for place, row in enumerate(rows, skipped + 1):
        if entries:
            rank = entries[-1].rank if entries[-1].sort_key == row.sort_key else place
        else:  # the first line may be in a tie that began on an earlier page
            rank = _count(board, row.sort_key)[0] + 1 if skipped else 1
        entries.append(Entry(rank, *row))
    own = position_on(board, user) if user else None
    size = own.rivals + own.is_listed if own else _count(board, 0)[2]
    return Page(number, entries, size, own)


def position_on(board: str, user: User) -> Position | None:
    row = db.session.connection().execute(_OWN, {"board": board, "user_id": user.id}).first()
    if row is None:
        return None
    is_listed, sort_key, replay_id, hints, mistakes = row
    ahead, behind, size = _count(board, sort_key)
    entry = Entry(ahead + 1, user.id, user.name, sort_key, replay_id, hints, mistakes)
    return Position(entry, is_listed, rivals=size - is_listed, beaten=behind)


def places(daily_ids: Iterable[int], user_ids: Iterable[int]) -> dict[tuple[int, int], Place]:
    """Find these players on these days' leaderboards, by daily and user id, hidden or not."""
    daily_of = {standings.days_leaderboard(daily_id): daily_id for daily_id in daily_ids}
    rows = db.session.execute(
        select(
            Standing.board,
            Standing.user_id,
            Standing.sort_key,
            Result.id,
            Result.hints,
            Result.mistakes,
        )
        .join(Result, _BEHIND_IT)
        .where(Standing.user_id.in_(list(user_ids)), Standing.board.in_(daily_of))
    )
    return {
        (daily_of[board], user_id): Place(
            sort_key, sort_keys.seconds_in(sort_key), hints, mistakes, result_id
        )
        for board, user_id, sort_key, result_id, hints, mistakes in rows
    }


def _count(board: str, sort_key: int) -> tuple[int, int, int]:
    """Count a leaderboard's players: those ahead of a sort key, those behind it, and all."""
    counts = db.session.connection().execute(_COUNTS, {"board": board, "sort_key": sort_key})
    ahead, behind, size = counts.one()
    return ahead, behind, size
