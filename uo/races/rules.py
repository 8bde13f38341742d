"""A race as a kind of table. It keeps no log: its state is that of its racers' entries."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import delete, select

from uo import daily
from uo.declaration import Game
from uo.engines.interface import Made, Slot
from uo.lib.refusal import Conflict
from uo.models import Race, Racer, SealedPuzzle, Seat, Table, db
from uo.races import standings
from uo.sealed import entries, puzzles
from uo.tables.rules import Match, Options, Rules, one_of

COUNTDOWN = timedelta(seconds=5)
PATIENCE = timedelta(minutes=2)
"""How long the others wait for someone whose browser has gone quiet."""


def race_at(table: Table) -> Race:
    """Read a table's race afresh, with its racers and their entries."""
    query = select(Race).filter_by(table_id=table.id).execution_options(populate_existing=True)
    race = db.session.scalars(query).unique().one_or_none()
    if race is None:
        raise Conflict("This race has not started yet.")
    return race


def slot_of(table: Table) -> Slot:
    return Slot.from_key(table.options["slot"])


class RaceMatch(Match):
    def __init__(self, race: Race) -> None:
        self.race = race

    @property
    def _ends_at(self) -> datetime:
        """Until somebody is done, nobody is kept waiting, and so silence ends nothing."""
        race = self.race
        are_done = [racer.entry.ending is not None for racer in race.racers]
        if all(are_done):
            return daily.now()
        if not any(are_done):
            return race.puzzle.closes_at
        return min(race.puzzle.closes_at, max(racer.heard_at for racer in race.racers) + PATIENCE)

    @property
    def is_over(self) -> bool:
        return self._ends_at <= daily.now()

    @property
    def due_at(self) -> datetime:
        return self.race.starts_at if daily.now() < self.race.starts_at else self._ends_at

    def apply(self, seat: int | None, action: str) -> None:
        raise Conflict("A race has no turns.")

    def view(self, seat: int | None) -> dict[str, Any]:
        race, own = self.race, self.race.racer_at(seat)
        wait = race.starts_at - daily.now()
        is_on = wait <= timedelta(0)
        return {
            "racers": standings.of(race),
            "starts_in": None if is_on else wait // entries.MILLISECOND,
            "last_call": race.is_last_call,
            "go": entries.for_board(own.entry) if own and is_on and own.entry.is_running else None,
        }


@dataclass
class RaceRules(Rules):
    game: Game
    puzzle: tuple[Slot, Made] | None = None
    """What to start with. It is made beforehand, since `on_start` holds the lock."""

    seats = 30
    fewest_people = 2
    takes_turns = False
    wait_for_host = PATIENCE
    noun = "race"

    def __post_init__(self) -> None:
        self.kind = f"race:{self.game.slug}"

    def read_options(self, fields: Mapping[str, Any]) -> Options:
        offered = [slot.key for slot in self.game.engine.slots]
        return {"slot": one_of(fields, "slot", offered, self.game.lineup[0].key)}

    def match(self, table: Table) -> RaceMatch:
        return RaceMatch(race_at(table))

    def on_start(self, table: Table) -> None:
        if self.puzzle is None or self.puzzle[0] != slot_of(table):
            raise Conflict("The size has just been changed. Start again.")
        _clear_old_puzzles()
        slot, made = self.puzzle
        starts_at = daily.now() + COUNTDOWN
        closes_at = starts_at + entries.time_limit(self.game, slot)
        puzzle = puzzles.store(self.game, slot, made, closes_at)
        db.session.add(Race(id=puzzle.id, table_id=table.id, starts_at=starts_at))
        for seat in table.seats:
            entry = entries.start(puzzle, seat.user or f"seat {seat.number}", at=starts_at)
            db.session.add(
                Racer(entry_id=entry.id, race_id=puzzle.id, seat=seat.number, heard_at=starts_at)
            )

    def on_result(self, table: Table, match: Match, seats: Sequence[Seat]) -> None:
        is_over, race = match.is_over, race_at(table)
        if is_over:
            puzzles.close(race.puzzle)
        for seat in seats:
            racer = race.racer_at(seat.number)
            if racer and racer.entry.ending is None:
                entries.give_up(racer.entry)


def _clear_old_puzzles() -> None:
    """A race lasts as long as its table. Its entries go with its puzzle."""
    tableless = select(Race.id).filter_by(table_id=None).with_for_update(skip_locked=True)
    db.session.execute(delete(SealedPuzzle).where(SealedPuzzle.id.in_(tableless)))
