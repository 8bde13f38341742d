"""Adding a file's puzzles to the site, a batch to a transaction.

Memory stays flat, and the site goes on answering: moves are checked outside the lock.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import cache
from itertools import islice
from typing import TypeVar

from sqlalchemy import insert, select
from sqlalchemy.orm import InstrumentedAttribute

from uo.content.chess.lichess import BadPuzzle, Row
from uo.content.chess.replay import Vetted, position_of, vet
from uo.db import sql
from uo.engines.chess.bands import BANDS
from uo.engines.chess.bundle import bundled
from uo.engines.chess.puzzle import ChessPuzzle
from uo.models import ImportedChessPuzzle, db
from uo.puzzles import chess_puzzles

T = TypeVar("T")

BATCH_SIZE = 1000


class Skip(StrEnum):
    KNOWN_ID = "known id"
    KNOWN_POSITION = "known position"
    FULL_BAND = "over the cap"
    BAD_ROW = "bad"


class Import:
    def __init__(self, cap: int | None, on_bad_row: Callable[[int, BadPuzzle], None]) -> None:
        """`cap` is the most imported puzzles that a band may hold, earlier imports included."""
        self.cap = cap
        self.on_bad_row = on_bad_row
        self.added = 0
        self.skipped: Counter[Skip] = Counter()
        self._held = _held_by_band()

    @property
    def read(self) -> int:
        return self.added + self.skipped.total()

    @property
    def is_full(self) -> bool:
        return not any(map(self._has_room, BANDS))

    def run(self, rows: Iterable[Row], on_batch: Callable[[], None]) -> None:
        """Add rows until they run out, or every band is at the cap."""
        rows = iter(rows)
        while not self.is_full and (batch := list(islice(rows, BATCH_SIZE))):
            self._store(self._vetted(batch))
            on_batch()

    def _vetted(self, rows: list[Row]) -> list[Vetted]:
        """Replay only the rows that could be added, since replaying is most of the work."""
        faults: dict[int, BadPuzzle] = {}
        read: dict[int, ChessPuzzle] = {}
        for row in rows:
            try:
                read[row.line_number] = row.chess_puzzle()
            except BadPuzzle as fault:
                faults[row.line_number] = fault
        known = _stored(ImportedChessPuzzle.id, [chess_puzzle.id for chess_puzzle in read.values()])
        vetted = []
        for number, chess_puzzle in read.items():
            if chess_puzzle.id in known or chess_puzzle.id in bundled():
                self.skipped[Skip.KNOWN_ID] += 1
            elif not self._has_room(chess_puzzle.band):
                self.skipped[Skip.FULL_BAND] += 1
            else:
                try:
                    vetted.append(vet(chess_puzzle))
                except BadPuzzle as fault:
                    faults[number] = fault
        for number in sorted(faults):
            self.skipped[Skip.BAD_ROW] += 1
            self.on_bad_row(number, faults[number])
        return vetted

    def _store(self, vetted: list[Vetted]) -> None:
        if not vetted:
            return
        bundled_positions = _bundled_positions()
        # Another import may be running, so what is stored is read again under the lock.
        sql.lock("tactics")
        self._held = _held_by_band()
        ids = _stored(ImportedChessPuzzle.id, [each.chess_puzzle.id for each in vetted])
        positions = _stored(ImportedChessPuzzle.position, [each.position for each in vetted])
        new = []
        for chess_puzzle, position in vetted:
            if chess_puzzle.id in ids:
                self.skipped[Skip.KNOWN_ID] += 1
            elif position in positions or position in bundled_positions:
                self.skipped[Skip.KNOWN_POSITION] += 1
            elif not self._has_room(chess_puzzle.band):
                self.skipped[Skip.FULL_BAND] += 1
            else:
                new.append(_columns(chess_puzzle, position, place=self._held[chess_puzzle.band]))
                self._held[chess_puzzle.band] += 1
                ids.add(chess_puzzle.id)
                positions.add(position)
        if new:
            db.session.execute(
                insert(ImportedChessPuzzle).execution_options(render_nulls=True), new
            )
        db.session.commit()
        self.added += len(new)

    def _has_room(self, band: str) -> bool:
        return self.cap is None or self._held[band] < self.cap


@cache
def _bundled_positions() -> set[int]:
    return {position_of(chess_puzzle) for chess_puzzle in bundled().values()}


def _held_by_band() -> dict[str, int]:
    return {band: chess_puzzles.imported_in(band) for band in BANDS}


def _stored(column: InstrumentedAttribute[T], values: list[T]) -> set[T]:
    return set(db.session.scalars(select(column).where(column.in_(values))))


def _columns(chess_puzzle: ChessPuzzle, position: int, place: int) -> dict[str, object]:
    order = (
        chess_puzzles.daily_order(chess_puzzle.band, chess_puzzle.id)
        if chess_puzzle.suits_a_daily
        else None
    )
    return {
        **chess_puzzle._asdict(),
        "position": position,
        "band": chess_puzzle.band,
        "place": place,
        "daily_order": order,
    }
