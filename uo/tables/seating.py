"""Making a table, coming to it, starting it, leaving it, and going on to a rematch."""

from collections.abc import Mapping
from typing import Any, NamedTuple, cast

from sqlalchemy import select

from uo import daily
from uo.lib import tokens
from uo.lib.refusal import Conflict, Forbidden, Refusal
from uo.models import Seat, Table, TableStatus, User, db
from uo.tables import playing, store
from uo.tables.rules import Options, Rules
from uo.tables.store import Caller

SWEPT_AT_ONCE = 10


class Seated(NamedTuple):
    table: Table
    token: str


def create(rules: Rules, options: Options, user: User | None, *, invite: bool) -> Seated:
    sweep(rules)
    table = _new_table(rules, options)
    token = _seat(rules, table, 0, user, tokens.new())
    if not invite:
        _begin(rules, table)
    db.session.commit()
    return Seated(table, token)


def _new_table(rules: Rules, options: Options) -> Table:
    table = Table(
        id=store.new_id(),
        kind=rules.kind,
        status=TableStatus.LOBBY,
        version=0,
        logged_version=0,
        options=options,
        said=[],
        log=[],
        seats=[],
    )
    store.announce(table)
    db.session.add(table)
    return table


def sit(rules: Rules, table_id: str, caller: Caller, number: int | None = None) -> Seated:
    """Take a seat, move to another, or be given the token of the one that is already yours."""
    with store.changing(rules, table_id) as table:
        seat = store.seat_of(table, caller)
        if seat is None:
            token = _seat(rules, table, _free_seat(rules, table, number), caller.user, tokens.new())
            return Seated(table, token)
        if number not in (None, seat.number):
            seat.number = _free_seat(rules, table, number)
            store.announce(table)
        token = caller.token or _account_token(table, cast(User, seat.user))
        seat.token_hash = tokens.hashed(token)  # the site's key or a password may have changed
        return Seated(table, token)


def _free_seat(rules: Rules, table: Table, wanted: int | None) -> int:
    if wanted is not None and not 0 <= wanted < rules.seats:
        raise Refusal(f"seat must be from 0 to {rules.seats - 1}.")
    free = [number for number in range(rules.seats) if table.seat_at(number) is None]
    if not free:
        raise Conflict("This table is full.")
    _require_lobby(rules, table)
    if wanted is not None and wanted not in free:
        raise Conflict("Somebody has that seat.")
    return free[0] if wanted is None else wanted


def _seat(rules: Rules, table: Table, number: int, user: User | None, guest_token: str) -> str:
    token = _account_token(table, user) if user else guest_token
    seat = Seat(token_hash=tokens.hashed(token), number=number, user=user, arrival=table.version)
    table.seats.append(seat)
    store.announce(table)
    db.session.flush()
    rules.on_sit(table, seat)
    return token


def _account_token(table: Table, user: User) -> str:
    """It is the same each time, so that a second device does not unseat the first."""
    return tokens.derived("seat", table.id, user.id, user.session_token)


def set_options(rules: Rules, table_id: str, caller: Caller, fields: Mapping[str, Any]) -> Table:
    with store.changing(rules, table_id) as table:
        require_host(table, caller)
        _require_lobby(rules, table)
        table.options = rules.read_options({**table.options, **fields})
        store.announce(table)
    return table


def start(rules: Rules, table_id: str, caller: Caller) -> Table:
    with store.changing(rules, table_id) as table:
        require_may_start(rules, table, caller)
        _begin(rules, table)
    return table


def require_may_start(rules: Rules, table: Table, caller: Caller) -> None:
    store.own_seat(table, caller)
    if rules.wait_for_host is None or store.idle_for(table) < rules.wait_for_host:
        require_host(table, caller)
    _require_lobby(rules, table)
    _require_enough(rules, table)


def _require_enough(rules: Rules, table: Table) -> None:
    if len(table.seats) < rules.fewest_people:
        raise Conflict(f"It takes {rules.fewest_people} people to start.")


def _begin(rules: Rules, table: Table) -> None:
    _require_enough(rules, table)
    rules.on_start(table)
    table.status, table.due_at = TableStatus.PLAYING, daily.now()
    store.announce(table)


def require_host(table: Table, caller: Caller) -> None:
    if store.own_seat(table, caller) is not table.host:
        raise Forbidden("Only the table’s host can do that.")


def _require_lobby(rules: Rules, table: Table) -> None:
    if table.status is not TableStatus.LOBBY:
        raise Conflict(f"This {rules.noun} has already started.")


def leave(rules: Rules, table_id: str, caller: Caller) -> tuple[Table, dict[str, Any] | None]:
    """Give up a seat, and return the result of doing so in mid-game."""
    with store.changing(rules, table_id) as table:
        seat, result = store.own_seat(table, caller), None
        if table.status is TableStatus.PLAYING:
            match = rules.match(table)
            result = rules.result(table, match, seat)
            rules.on_result(table, match, [seat])
        table.seats.remove(seat)
        playing.reseated(rules, table)
    return table, result


def leave_all(user: User) -> None:
    """Free the seats of an account that is being deleted. The next poll settles what follows."""
    theirs = select(Seat.table_id).filter_by(user_id=user.id).order_by(Seat.table_id)
    for table in filter(None, map(store.lock, db.session.scalars(theirs).all())):
        table.seats = [seat for seat in table.seats if seat.user_id != user.id]
        store.announce(table)
        if table.status is TableStatus.PLAYING:
            table.due_at = daily.now()
        if not table.seats:
            db.session.delete(table)


def rematch(rules: Rules, table_id: str, caller: Caller) -> Seated:
    """Seat someone at the table that follows this one, in the same place if it is free."""
    with store.changing(rules, table_id) as old:
        was = store.own_seat(old, caller)
        if old.status is not TableStatus.OVER:
            raise Conflict(f"This {rules.noun} is not over yet.")
        table = store.lock(old.rematch_id) if old.rematch_id else None
        if table is None:
            table = _new_table(rules, rules.rematch_options(old))
            old.rematch_id = table.id
            store.announce(old)
        # Asking twice must lead to one seat, so a guest's token follows from their last.
        token = tokens.derived("rematch", table.id, was.token_hash)
        if was.user:
            token = _account_token(table, was.user)
        if theirs := store.seat_of(table, Caller(user=was.user)):
            theirs.token_hash = tokens.hashed(token)
        elif all(seat.token_hash != tokens.hashed(token) for seat in table.seats):
            wanted = None if table.seat_at(was.number) else was.number
            _seat(rules, table, _free_seat(rules, table, wanted), was.user, token)
            if len(old.seats) == len(table.seats) == rules.fewest_people == 1:
                _begin(rules, table)
    return Seated(table, token)


def sweep(rules: Rules) -> None:
    """Clear away some expired tables. Whoever had played at an unfinished one has left it."""
    expired = select(Table.id).where(Table.kind == rules.kind, Table.expires_at <= daily.now())
    for table_id in db.session.scalars(expired.limit(SWEPT_AT_ONCE)).all():
        if table := store.lock(table_id):
            if table.status is TableStatus.PLAYING:
                players = [seat for seat in table.seats if seat.has_acted]
                rules.on_result(table, rules.match(table), players)
            db.session.delete(table)
        db.session.commit()
