"""From a case number to a case.

Hotels, guests and witnesses are only numbers here. The board has the words for them.
"""

from collections.abc import Iterator
from typing import NamedTuple

from uo.engines.deduction import grade, settle
from uo.engines.interface import Made, Slot
from uo.engines.stream import Stream
from uo.engines.the_register.position import Position
from uo.engines.the_register.rules import answer_from
from uo.engines.the_register.solver import RULES, TIERS, count_solutions
from uo.engines.the_register.statements import GUEST, KINDS, Row, Statement
from uo.engines.the_register.testimony import draw_statement

VERSION = 1
MODE = "cold"
SETTINGS = {"hotel": 16, "night": 12, "loot": 16, "floor": 4, "hour": 5}
GUESTS = 40
THINGS = 24
WITNESSES = 14
WORDINGS = 10_000

MOST_ATTEMPTS = 200
MOST_DRAWS = 200


class Level(NamedTuple):
    size: int
    lengths: range
    """How many statements a case may have."""

    recipes: tuple[str, ...]
    """One that is listed twice is drawn twice as often."""


_PLAIN = ("same", "not", "neither", "one-of", "strangers")
_ORDERED = ("earlier", "hour-before", "lower", "next-door")
LEVELS = {
    "easy": Level(3, range(5, 8), (*_PLAIN, "same", "not")),
    "medium": Level(4, range(7, 11), (*_PLAIN, *_ORDERED, "same", "hour-before")),
    "hard": Level(5, range(9, 14), (*_PLAIN, *_ORDERED, "same", "not", "either", "pair")),
}


def generate(slot: Slot, code: str) -> Made:
    stream = Stream(f"{code[:4]}-{code[4:]}|{slot.key}|{MODE}|v{VERSION}")
    setting, people, clues = (stream.fork(label) for label in ("setting", "people", "clues"))
    size = LEVELS[slot.key].size
    guests = sorted(people.shuffle(list(range(GUESTS)))[:size])
    things = sorted(people.shuffle(list(range(THINGS)))[:size])
    witnesses = people.shuffle(list(range(WITNESSES)))
    rows = _fill_register(size, people)
    statements = _take_statements(slot.key, rows, clues)
    evidence = _best_hidden(size, statements, clues)
    puzzle = {
        "game": "the-register",
        "setting": {name: setting.int(count) for name, count in SETTINGS.items()},
        "guests": guests,
        "things": things,
        "statements": [
            {**statement, "witness": witnesses[place % WITNESSES], "wording": clues.int(WORDINGS)}
            for place, statement in enumerate(statements)
        ],
        "evidence": evidence,
    }
    return Made(puzzle, answer_from(rows, evidence))


def _fill_register(size: int, stream: Stream) -> list[Row]:
    columns = [stream.shuffle(list(range(kind * size, (kind + 1) * size))) for kind in KINDS[1:]]
    return [list(row) for row in zip(range(size), *columns, strict=True)]


def _take_statements(tier: str, rows: list[Row], stream: Stream) -> list[Statement]:
    level = LEVELS[tier]
    for _ in range(MOST_ATTEMPTS):
        gathered = _gather(level, rows, stream)
        needed = _without_spares(level.size, stream.shuffle(gathered))
        if len(needed) in level.lengths and grade(Position(level.size, needed), TIERS) == tier:
            return stream.shuffle(needed)
    return gathered


def _gather(level: Level, rows: list[Row], stream: Stream) -> list[Statement]:
    """Keep each statement that tells the solver something new, until it can finish."""
    kept: list[Statement] = []
    position = Position(level.size, kept)
    for statement in _offers(level, rows, stream):
        before = list(position.may)
        kept.append(statement)
        settle(position, RULES)
        if position.may == before:
            kept.pop()
        if position.is_decided():
            break
    return kept


def _offers(level: Level, rows: list[Row], stream: Stream) -> Iterator[Statement]:
    """Yield statements at random, and at the cap the plain truth, which always suffices."""
    for _ in range(MOST_DRAWS):
        yield draw_statement(stream.pick(level.recipes), rows, stream)
    for guest, *items in rows:
        for item in items:
            yield {"form": "same", "items": [guest, item]}


def _without_spares(size: int, statements: list[Statement]) -> list[Statement]:
    """Drop every statement that the solution is unique without, by any reasoning at all."""
    needed = statements
    for statement in statements:
        rest = [other for other in needed if other is not statement]
        if count_solutions(Position(size, rest), 2) == 1:
            needed = rest
    return needed


def _best_hidden(size: int, statements: list[Statement], stream: Stream) -> int:
    """Choose as evidence an item whose guest takes the most statements to deduce."""
    needs = dict.fromkeys(range(size, len(KINDS) * size), 0)
    for statement in statements:
        position = Position(size, [other for other in statements if other is not statement])
        settle(position, RULES)
        for item in needs:
            needs[item] += (position.may[item] & position.kinds[GUEST]).bit_count() > 1
    most = max(needs.values())
    return stream.pick([item for item, count in needs.items() if count == most])
