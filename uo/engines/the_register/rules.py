"""The register is filled in so that every statement is true, and the evidence names the thief.

An answer is each guest's room, then each guest's hour, then each guest's thing, then the accused.
"""

from collections.abc import Sequence

from uo.engines.interface import Answer, Puzzle
from uo.engines.shapes import BAD_SHAPE, are_whole, is_whole, require
from uo.engines.the_register.statements import GUEST, ITEM_COUNTS, KINDS, Row, holds

FEWEST_GUESTS = 2
MOST_GUESTS = 7


def validate(puzzle: Puzzle) -> None:
    guests = puzzle.get("guests")
    require(
        isinstance(guests, list) and FEWEST_GUESTS <= len(guests) <= MOST_GUESTS,
        f"guests must list from {FEWEST_GUESTS} to {MOST_GUESTS} guests",
    )
    last = len(KINDS) * len(puzzle["guests"]) - 1
    require(is_whole(puzzle.get("evidence"), 0, last), f"evidence must be an item, 0 to {last}")
    require(isinstance(puzzle.get("statements"), list), "statements must be a list")
    for number, statement in enumerate(puzzle["statements"], 1):
        require(
            isinstance(statement, dict) and str(statement.get("form")) in ITEM_COUNTS,
            f"statement {number} must have a form, one of {', '.join(ITEM_COUNTS)}",
        )
        count = ITEM_COUNTS[statement["form"]]
        require(
            are_whole(statement.get("items"), count, 0, last),
            f"statement {number} must have {count} items, each from 0 to {last}",
        )


def rows_of(size: int, answer: Answer) -> list[Row]:
    return [
        [guest, *(kind * size + answer[(kind - 1) * size + guest] for kind in KINDS[1:])]
        for guest in range(size)
    ]


def answer_from(rows: Sequence[Row], evidence: int) -> Answer:
    thief = next(row[GUEST] for row in rows if evidence in row)
    return [*(row[kind] % len(rows) for kind in KINDS[1:] for row in rows), thief]


def check(puzzle: Puzzle, answer: Answer) -> str | None:
    size = len(puzzle["guests"])
    if not are_whole(answer, len(KINDS[1:]) * size + 1, 0, size - 1):
        return BAD_SHAPE
    rows = rows_of(size, answer)
    if len({item for row in rows for item in row}) < len(KINDS) * size:
        return "one-each"
    for number, statement in enumerate(puzzle["statements"], 1):
        if not holds(statement, rows):
            return f"statement {number}"
    return None if puzzle["evidence"] in rows[answer[-1]] else "wrong-guest"
