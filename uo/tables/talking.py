"""A table's few fixed phrases, which need no moderator."""

from uo.models import Table
from uo.tables import store
from uo.tables.rules import Rules
from uo.tables.store import Caller

KEPT = 8


def say(rules: Rules, table_id: str, caller: Caller, phrase: str) -> Table:
    with store.changing(rules, table_id) as table:
        seat = store.own_seat(table, caller)
        store.announce(table)
        said = {"version": table.version, "seat": seat.number, "phrase": phrase}
        table.said = [*table.said, said][-KEPT:]
    return table
