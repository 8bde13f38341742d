"""Players and results put straight into the database, and their summaries read back out of it."""

from datetime import date
from itertools import count

from sqlalchemy import select

from uo.catalog import GAMES
from uo.models import (
    FieldSortKey,
    FieldTally,
    Outcome,
    Result,
    Standing,
    StoredTotals,
    Tally,
    Timing,
    User,
    db,
)
from uo.puzzles import schedule
from uo.scoring import summaries

TODAY = date(2026, 12, 25)
HASHI = GAMES["hashi"]

_endless_codes = count()


def new_user(name):
    user = User(name=name, name_key=name.casefold(), password_hash="")
    db.session.add(user)
    db.session.flush()
    return user


def new_result(user, seconds=100, day=TODAY, game=HASHI, endless=None, **columns):
    """Add a verified solve of a day's daily, or of a new puzzle at the slot `endless`."""
    if endless:
        code = str(next(_endless_codes))
        puzzle = {"slot": endless, "code": code, "identity": code}
    else:
        daily = schedule.featured(schedule.dailies_on(game, day))
        puzzle = {"slot": daily.name.slot.key, "code": daily.name.code}
        puzzle |= {"identity": daily.identity, "daily_id": daily.id}
    usual = {"outcome": Outcome.SOLVED, "timing": Timing.VERIFIED, "hints": 0, "mistakes": 0}
    values = puzzle | usual | {"engine": 1, "seconds": seconds, "day": day} | columns
    result = Result(user_id=user.id, game=game.slug, **values)
    db.session.add(result)
    return result


def finish(user, seconds=100, day=TODAY, game=HASHI, **columns):
    """Record a result as the referee does once it has judged it, and return the totals."""
    result = new_result(user, seconds, day, game, **columns)
    db.session.expunge(result)  # `summaries.record` stores it
    totals = summaries.record(user, game, result)
    db.session.commit()
    return totals


def derived_rows():
    """All that a rebuild must reproduce. Leaderboards of streaks on other days are never read."""

    def rows(table, *conditions):
        query = select(table.__table__).where(*conditions).order_by(*table.__table__.primary_key)
        return [tuple(row) for row in db.session.execute(query)]

    def is_current(table):
        return ~table.board.like("%|streaks|2%") | table.board.like(f"%|{TODAY}")

    return {
        "results": rows(Result),
        "totals": rows(StoredTotals),
        "standings": rows(Standing, is_current(Standing)),
        "tallies": rows(Tally, Tally.players != 0, is_current(Tally)),
        "fields": rows(FieldTally, FieldTally.entrants != 0),
        "sort_keys": rows(FieldSortKey, FieldSortKey.entrants != 0),
    }
