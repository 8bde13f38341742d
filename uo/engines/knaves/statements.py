"""What an islander can say: how many of some claims hold, each claim giving someone a role."""

from collections.abc import Sequence
from typing import TypedDict

KNIGHT = 1
KNAVE = 2
SPY = 3

FORMS = ("all", "none", "some", "one", "two", "several", "alike")


class Statement(TypedDict):
    form: str
    claims: list[list[int]]
    """Each is `[islander, role]`."""


def roles_on(has_spy: bool) -> tuple[int, ...]:
    return (KNIGHT, KNAVE, SPY) if has_spy else (KNIGHT, KNAVE)


def true_counts(statement: Statement) -> int:
    """Set bit `k` if the statement is true when just `k` of its claims hold."""
    every = 1 << len(statement["claims"])
    return {
        "all": every,
        "none": 0b1,
        "some": ~0b1,
        "one": 0b10,
        "two": 0b100,
        "several": ~0b11,
        "alike": every | 0b1,
    }[statement["form"]]


def could_say(role: int, statement: Statement, roles: Sequence[int]) -> bool:
    """Tell whether one of this role could make the statement, on an island of these roles."""
    count = sum(roles[islander] == claimed for islander, claimed in statement["claims"])
    is_true = bool(true_counts(statement) >> count & 1)
    return role == SPY or is_true == (role == KNIGHT)
