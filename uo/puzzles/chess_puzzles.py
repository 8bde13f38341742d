"""The chess puzzles that a site has, bundled and imported, as one collection.

There may be millions, so nothing that a request calls reads more than a few of them.
"""

import heapq
import random
from collections.abc import Iterator
from functools import partial
from itertools import chain

from flask import current_app
from sqlalchemy import func, select, update

from uo import daily
from uo.engines.chess.bundle import bundled, bundled_in
from uo.engines.chess.puzzle import ChessPuzzle
from uo.models import ImportedChessPuzzle, db

BATCH_SIZE = 2000

_FIELDS = [getattr(ImportedChessPuzzle, field) for field in ChessPuzzle._fields]
_IN_POOL = ImportedChessPuzzle.daily_order.is_not(None)
_POOLED = select(
    ImportedChessPuzzle.id, ImportedChessPuzzle.band, ImportedChessPuzzle.daily_order
).where(_IN_POOL)


def find(code: str) -> ChessPuzzle | None:
    if chess_puzzle := bundled().get(code):
        return chess_puzzle
    row = db.session.execute(select(*_FIELDS).where(ImportedChessPuzzle.id == code)).first()
    return ChessPuzzle(*row) if row else None


def imported_in(band: str) -> int:
    """Count a band's imported puzzles."""
    last = select(func.max(ImportedChessPuzzle.place)).where(ImportedChessPuzzle.band == band)
    place = db.session.scalar(last)
    return 0 if place is None else place + 1


def sample(band: str, count: int) -> list[str]:
    """Draw ids from a band, each as likely as any other, in no order."""
    ours = bundled_in(band)
    # The bundle takes the places below zero.
    every_place = range(-len(ours), imported_in(band))
    places = random.sample(every_place, min(count, len(every_place)))
    query = select(ImportedChessPuzzle.place, ImportedChessPuzzle.id)
    query = query.where(ImportedChessPuzzle.band == band, ImportedChessPuzzle.place.in_(places))
    theirs = {row.place: row.id for row in db.session.execute(query)}
    return [ours[place].id if place < 0 else theirs[place] for place in places]


def daily_order(band: str, code: str) -> int:
    """Give a puzzle's secret seed, shifted to fit a signed column."""
    return daily.seed("chess", band, code) - 2**63


def daily_pool(band: str, length: int) -> list[str]:
    """List the first ids of a band's pool of dailies, in the site's secret order."""
    query = select(ImportedChessPuzzle.id).where(ImportedChessPuzzle.band == band, _IN_POOL)
    if is_ordered():
        query = query.order_by(ImportedChessPuzzle.daily_order).limit(length)
    else:
        current_app.logger.warning("Chess dailies are slow to pick: run `uo chess reorder`.")
    ours = (chess_puzzle.id for chess_puzzle in bundled_in(band) if chess_puzzle.suits_a_daily)
    theirs = db.session.scalars(query.execution_options(yield_per=BATCH_SIZE))
    return heapq.nsmallest(length, chain(ours, theirs), key=partial(daily_order, band))


def is_ordered() -> bool:
    """Tell whether the stored order is the present key's.

    `reorder` works from the first id to the last, so those two speak for all between them.
    """
    ends = (ImportedChessPuzzle.id.asc(), ImportedChessPuzzle.id.desc())
    rows = [row for end in ends for row in db.session.execute(_POOLED.order_by(end).limit(1))]
    return all(stored == daily_order(band, code) for code, band, stored in rows)


def reorder() -> Iterator[int]:
    """Store the present key's order, a batch to a transaction, and yield each batch's size."""
    query = _POOLED.order_by(ImportedChessPuzzle.id).limit(BATCH_SIZE)
    after = ""
    while rows := db.session.execute(query.where(ImportedChessPuzzle.id > after)).all():
        changes = [{"id": code, "daily_order": daily_order(band, code)} for code, band, _ in rows]
        db.session.execute(update(ImportedChessPuzzle), changes)
        db.session.commit()
        after = rows[-1].id
        yield len(rows)
