"""What a seat, or an onlooker, is told of a table."""

import math
from typing import Any

from uo import daily
from uo.models import Seat, Table, TableStatus
from uo.tables.rules import Rules

_BOT_NAMES = ("Ash", "Birch", "Cedar", "Hazel")


def view_of(rules: Rules, table: Table, seat: Seat | None) -> dict[str, Any]:
    is_over = table.status is TableStatus.OVER
    view = {
        "table": table.id,
        "version": table.version,
        "status": table.status,
        "over": is_over,
        "seat": seat.number if seat else None,
        "host": table.host.number if table.host else None,
        "seats": [_occupant(rules, table, number) for number in range(rules.seats)],
        "options": table.options,
        "deadline": _seconds_left(table),
        "phrases": rules.phrases,
        "said": table.said,
        "rematch": table.rematch_id,
        "result": None,
    }
    if table.status is TableStatus.LOBBY:
        return view
    match = rules.match(table)
    if is_over and seat:
        view["result"] = rules.result(table, match, seat)
    return view | match.view(seat.number if seat else None)


def _occupant(rules: Rules, table: Table, number: int) -> dict[str, Any] | None:
    if seat := table.seat_at(number):
        return {"name": seat.name, "bot": False, "away": seat.is_away, "guest": not seat.user_id}
    if rules.has_bots and table.status is not TableStatus.LOBBY:
        name = _BOT_NAMES[number % len(_BOT_NAMES)]
        return {"name": name, "bot": True, "away": False, "guest": False}
    return None


def _seconds_left(table: Table) -> int | None:
    if table.deadline is None:
        return None
    return max(0, math.ceil((table.deadline - daily.now()).total_seconds()))
