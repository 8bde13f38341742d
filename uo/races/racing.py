"""What racers do: start, say how far they are, finish, give up, and call time."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from sqlalchemy import select

from uo import daily
from uo.engines.interface import Made, Slot
from uo.lib.refusal import Conflict, Refusal, Unknown
from uo.models import Racer, SealedEntry, Seat, Table, User, db
from uo.races.rules import RaceRules, race_at
from uo.races.standings import FULL
from uo.sealed import entries, judging
from uo.tables import playing, seating, store
from uo.tables.store import Caller

LAST_CALL = timedelta(minutes=1)
LISTED = 5


def start(rules: RaceRules, table_id: str, caller: Caller, slot: Slot, made: Made) -> Table:
    return seating.start(replace(rules, puzzle=(slot, made)), table_id, caller)


def note_progress(rules: RaceRules, table_id: str, caller: Caller, filled: object) -> None:
    """It also tells the race that this racer is still there."""
    if type(filled) is not int or not 0 <= filled < FULL:
        raise Refusal(f"filled must be a whole number from 0 to {FULL - 1}.")
    with store.changing(rules, table_id) as table:
        racer = _own(table, caller)
        if racer.entry.is_running:
            racer.heard_at = max(racer.heard_at, daily.now())
            if racer.filled != filled:
                racer.filled = filled
                store.announce(table)


def finish(rules: RaceRules, table_id: str, caller: Caller, body: object) -> SealedEntry:
    """Judge before the lock, so that nobody's time includes waiting for another's."""
    solve = judging.judge(_own(store.find(rules, table_id), caller).entry, body)
    with store.changing(rules, table_id) as table:
        racer = _own(table, caller)
        if judging.stop_clock(racer.entry, solve):
            _note_ending(rules, table, racer)
    return racer.entry


def give_up(rules: RaceRules, table_id: str, caller: Caller) -> SealedEntry:
    with store.changing(rules, table_id) as table:
        racer = _own(table, caller)
        if entries.give_up(racer.entry):
            _note_ending(rules, table, racer)
    return racer.entry


def _note_ending(rules: RaceRules, table: Table, racer: Racer) -> None:
    racer.heard_at = daily.now()
    playing.reseated(rules, table)


def last_call(rules: RaceRules, table_id: str, caller: Caller) -> Table:
    """Leave a minute to those who are still solving."""
    with store.changing(rules, table_id) as table:
        seating.require_host(table, caller)
        if _own(table, caller).entry.is_running:
            raise Conflict("Finish or give up first.")
        race = race_at(table)
        race.is_last_call = True
        race.puzzle.closes_at = min(race.puzzle.closes_at, daily.now() + LAST_CALL)
        playing.reseated(rules, table)
    return table


def racer_at(table: Table, seat: int) -> Racer:
    racer = race_at(table).racer_at(seat)
    if racer is None:
        raise Unknown("Nobody raced in that seat.")
    return racer


def latest(rules: RaceRules, user: User) -> Sequence[Table]:
    """List the last few races at which a player has a seat, newest first."""
    theirs = select(Table).where(
        Table.id.in_(select(Seat.table_id).filter_by(user_id=user.id)),
        Table.kind == rules.kind,
        Table.expires_at > daily.now(),
    )
    newest = theirs.order_by(Table.expires_at.desc()).limit(LISTED)
    return db.session.scalars(newest).unique().all()


def _own(table: Table, caller: Caller) -> Racer:
    return racer_at(table, store.own_seat(table, caller).number)
