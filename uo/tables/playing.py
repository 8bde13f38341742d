"""A table in play: people's actions, and the deals, bots' moves and deadlines that fall due."""

import time
from collections.abc import Sequence

from uo import daily
from uo.lib.refusal import Conflict
from uo.models import Seat, Table, TableStatus
from uo.tables import store
from uo.tables.rules import Match, Rules
from uo.tables.store import Caller

MOST_MOVES = 16
"""For one request. It is fewer than a hand of Euchre has, so no hand goes by unseen."""

MOST_THINKING_SECONDS = 0.25

Move = tuple[int | None, str]


def act(rules: Rules, table_id: str, caller: Caller, version: int, action: str) -> Table:
    with store.changing(rules, table_id) as table:
        seat = store.own_seat(table, caller)
        require_playing(table)
        if rules.takes_turns and not table.logged_version <= version <= table.version:
            raise Conflict(
                f"That answers version {version}, but the table is at version {table.version}."
            )
        match = rules.match(table)
        match.apply(seat.number, action)
        seat.has_acted, seat.is_away = True, False
        record(rules, table, match, [(seat.number, action)])
    return table


def come_back(rules: Rules, table_id: str, caller: Caller) -> Table:
    with store.changing(rules, table_id) as table:
        seat = store.own_seat(table, caller)
        if seat.is_away:
            seat.is_away = False
            reseated(rules, table)
    return table


def note_hint(rules: Rules, table_id: str, caller: Caller) -> None:
    with store.changing(rules, table_id) as table:
        require_playing(table)
        store.own_seat(table, caller).is_hinted = True
        store.announce(table)


def require_playing(table: Table) -> None:
    if table.status is TableStatus.LOBBY:
        raise Conflict("This game has not started yet.")
    if table.status is TableStatus.OVER:
        raise Conflict("This game is over.")


def settle(rules: Rules, table: Table) -> Table:
    """Do what has fallen due. Whatever one request has no time for is due for the next."""
    if table.due_at is None or table.due_at > daily.now():
        return table
    version, match = table.version, rules.match(table)
    late = _late_seat(table, match)
    moves = _think(table, match, late)
    with store.changing(rules, table.id) as locked:
        if locked.version == version:  # or another request got there first
            if absent := locked.seat_at(late):
                absent.is_away = True
            record(rules, locked, match, moves)
    return locked


def _late_seat(table: Table, match: Match) -> int | None:
    is_deadline = table.deadline is not None and table.deadline <= daily.now()
    return match.turn if is_deadline and _has_clock(table) else None


def _think(table: Table, match: Match, late: int | None) -> list[Move]:
    moves: list[Move] = []
    present = {seat.number for seat in _present(table)} - {late}
    stop_at = time.monotonic() + MOST_THINKING_SECONDS
    while not match.is_over and len(moves) < MOST_MOVES:
        if action := match.server_action():
            moves.append((None, action))
        elif match.turn is None or match.turn in present or time.monotonic() > stop_at:
            break
        else:
            moves.append((match.turn, match.bot_action()))
        match.apply(*moves[-1])
    return moves


def record(rules: Rules, table: Table, match: Match, moves: Sequence[Move]) -> None:
    """Add to a locked table's log the moves that `match` has already taken."""
    store.announce(table)
    if moves:
        table.log = [*table.log, *map(list, moves)]
        table.logged_version, table.deadline = table.version, None
    if match.is_over or not table.seats:
        table.status, table.ended_at = TableStatus.OVER, daily.now()
        table.due_at = table.deadline = None
        rules.on_result(table, match, table.seats)
    else:
        _set_clock(rules, table, match)


def reseated(rules: Rules, table: Table) -> None:
    """Take account of a change in who is at a locked table."""
    if table.status is TableStatus.PLAYING:
        record(rules, table, rules.match(table), [])
    else:
        store.announce(table)


def _set_clock(rules: Rules, table: Table, match: Match) -> None:
    if not _present(table):  # bots play on only for somebody who is there
        for seat in table.seats:
            seat.is_away = False
    is_persons_turn = any(seat.number == match.turn for seat in _present(table))
    if is_persons_turn and rules.has_bots and _has_clock(table):
        table.due_at = table.deadline = table.deadline or daily.now() + rules.turn_time
    else:
        is_bots_turn = match.turn is not None and not is_persons_turn
        table.due_at, table.deadline = daily.now() if is_bots_turn else match.due_at, None


def _has_clock(table: Table) -> bool:
    """A deadline is for the sake of someone who is kept waiting."""
    return len(_present(table)) > 1


def _present(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if not seat.is_away]
