"""A daily's field, tallied so that its size costs nothing, and par, which follows it.

It is tallied twice: by sort key, which says who beat whom, and by rated time, from which par comes.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import accumulate

from flask import current_app
from sqlalchemy import bindparam, delete, func, insert, select

from uo.db import sql
from uo.declaration import Game
from uo.engines.interface import Slot
from uo.models import Daily, FieldSortKey, FieldTally, Result, db
from uo.scoring.ratings.scoring import PAR_RATING, UNFINISHED

SIGNIFICANT_BITS = 6
PAR_MEMORY = timedelta(days=28)
ENOUGH_FOR_PAR = 30

_MERITS = (
    select(FieldSortKey.sort_key, FieldSortKey.entrants)
    .where(FieldSortKey.daily_id == bindparam("daily_id"))
    .order_by(FieldSortKey.sort_key)
)
_TOTALS = select(func.sum(FieldTally.entrants), func.sum(FieldTally.ratings)).where(
    FieldTally.daily_id == bindparam("daily_id")
)


def tallied_as(seconds: int) -> int:
    """Round a time down by 3% at most, so that a field of any size is a few hundred rows."""
    if seconds == UNFINISHED:
        return seconds
    step = 1 << max(0, seconds.bit_length() - SIGNIFICANT_BITS)
    return seconds - seconds % step


class Field:
    """Everyone who was rated on one daily."""

    def __init__(self, daily_id: int) -> None:
        connection, which = db.session.connection(), {"daily_id": daily_id}
        tallies = connection.execute(_MERITS, which).all()
        self._sort_keys = [sort_key for sort_key, _ in tallies]
        self._ahead = [0, *accumulate(entrants for _, entrants in tallies)]
        self._size, self._ratings = connection.execute(_TOTALS, which).one()

    def share_beaten(self, seconds: int, par: int, sort_key: int | None = None) -> float:
        """Score an entrant against the others by sort key, and against par by rated time.

        A tie counts half. With no sort key given, the entrant is taken to have been unaided.
        """
        if seconds == UNFINISHED:
            return 0
        sort_key = seconds if sort_key is None else sort_key
        ahead = self._ahead[bisect_left(self._sort_keys, sort_key)]
        not_behind = self._ahead[bisect_right(self._sort_keys, sort_key)]
        par = tallied_as(par)
        beaten = self._size - not_behind + (seconds < par)
        tied = not_behind - ahead - 1 + (seconds == par)
        return float((beaten + tied / 2) / self._size)

    def rating_of_rivals(self, own_rating: int) -> int:
        """Average the others' ratings, with par in this entrant's place."""
        return round(float((self._ratings - own_rating + PAR_RATING) / self._size))


class Entries:
    """Changes to fields, gathered so that they are written together and in one order."""

    def __init__(self) -> None:
        self._entrants: Counter[tuple[int, int]] = Counter()
        self._ratings: Counter[tuple[int, int]] = Counter()
        self._sort_keys: Counter[tuple[int, int]] = Counter()

    def move(self, result: Result, seconds: int | None, sort_key: int | None = None) -> None:
        """Tally a result under this time, or with None take it out of its field.

        One that has no sort key, being no solve, is ordered by that time.
        """
        if seconds is None or sort_key is None:
            sort_key = seconds
        if (seconds, sort_key) == (result.field_seconds, result.field_sort_key):
            return
        assert result.daily_id is not None
        assert result.rating_before is not None
        for time, change in ((result.field_seconds, -1), (seconds, 1)):
            if time is not None:
                self._entrants[result.daily_id, time] += change
                self._ratings[result.daily_id, time] += change * result.rating_before
        for place, change in ((result.field_sort_key, -1), (sort_key, 1)):
            if place is not None:
                self._sort_keys[result.daily_id, place] += change
        result.field_seconds, result.field_sort_key, result.score = seconds, sort_key, None

    def write(self) -> None:
        rows = [
            {"daily_id": daily_id, "seconds": seconds, "entrants": change}
            | {"ratings": self._ratings[daily_id, seconds]}
            for (daily_id, seconds), change in sorted(self._entrants.items())
        ]
        sql.add_to(FieldTally, rows)
        by_sort_key = [
            {"daily_id": daily_id, "sort_key": sort_key, "entrants": change}
            for (daily_id, sort_key), change in sorted(self._sort_keys.items())
        ]
        sql.add_to(FieldSortKey, by_sort_key)
        self._sort_keys.clear()
        self._entrants.clear()
        self._ratings.clear()


def recount() -> None:
    """Tally every field afresh from the results."""
    _pars().clear()
    entries = (
        select(Result.daily_id, Result.field_seconds, func.count(), func.sum(Result.rating_before))
        .where(Result.field_seconds.is_not(None))
        .group_by(Result.daily_id, Result.field_seconds)
    )
    db.session.execute(delete(FieldTally))
    columns = ["daily_id", "seconds", "entrants", "ratings"]
    db.session.execute(insert(FieldTally).from_select(columns, entries))
    by_sort_key = (
        select(Result.daily_id, Result.field_sort_key, func.count())
        .where(Result.field_sort_key.is_not(None))
        .group_by(Result.daily_id, Result.field_sort_key)
    )
    db.session.execute(delete(FieldSortKey))
    db.session.execute(
        insert(FieldSortKey).from_select(["daily_id", "sort_key", "entrants"], by_sort_key)
    )


def par_on(game: Game, slot: str, day: date) -> int:
    """Return the median time of a slot's recent dailies, or the declared one if they are few."""
    cached_for, par = _pars().get((game.slug, slot), (None, 0))
    if cached_for != day:
        par = _median(_recent_times(game, slot, day)) or game.par[Slot.from_key(slot)]
        _pars()[game.slug, slot] = (day, par)
    return par


def _pars() -> dict[tuple[str, str], tuple[date, int]]:
    """Par looks only at days that are over, so a worker can keep it for the day."""
    pars: dict[tuple[str, str], tuple[date, int]] = current_app.extensions.setdefault("uo.par", {})
    return pars


def _recent_times(game: Game, slot: str, day: date) -> Sequence[Iterable[int]]:
    return db.session.execute(
        select(FieldTally.seconds, func.sum(FieldTally.entrants))
        .join(Daily)
        .where(Daily.game == game.slug, Daily.slot == slot)
        .where(Daily.day >= day - PAR_MEMORY, Daily.day < day, FieldTally.seconds < UNFINISHED)
        .group_by(FieldTally.seconds)
        .order_by(FieldTally.seconds)
    ).all()


def _median(tallies: Sequence[Iterable[int]]) -> int | None:
    times = [seconds for seconds, _ in tallies]
    so_far = list(accumulate(entrants for _, entrants in tallies))
    if not so_far or so_far[-1] < ENOUGH_FOR_PAR:
        return None
    return times[bisect_right(so_far, so_far[-1] // 2)]
