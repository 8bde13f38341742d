"""Aquarium by deduction. Gravity needs no rule, since only whole levels are ever considered."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from uo.engines.aquarium.layout import Layout
from uo.engines.aquarium.position import Finding, Position
from uo.engines.aquarium.two_lines import paired_lines, two_lines
from uo.engines.deduction import BROKEN, Rule, Step, fails_within, grade
from uo.engines.interface import Deduced, Puzzle


class Foresight(NamedTuple):
    """How a what-if is followed up."""

    play_round: Rule[Position]
    rounds: int


def too_much_water(position: Position, line: int) -> list[Finding]:
    """Cells are air if filling them would give a line more water than it has left."""
    findings = []
    for tank, _, wet in position.layout.line_shares[line]:
        low, high = position.low[tank], position.high[tank]
        most = wet[low] + position.water[line]
        if wet[high] > most:
            while wet[high] > most:
                high -= 1
            findings.append((tank, low, high))
    return findings


def too_little_water(position: Position, line: int) -> list[Finding]:
    """Cells are water if a line could not reach its number without them."""
    findings = []
    for tank, _, wet in position.layout.line_shares[line]:
        low, high = position.low[tank], position.high[tank]
        least = wet[high] - position.air[line]
        if wet[low] < least:
            while wet[low] < least:
                low += 1
            findings.append((tank, low, high))
    return findings


def sums(position: Position, line: int) -> list[Finding]:
    """A slice is water if no sum that makes a row's number omits it, and air if none has it.

    Columns gain nothing by it: their cells fill one at a time, so every sum can be made.
    """
    low, high = position.low, position.high
    shares = position.open_shares(line)
    widths = [share.wet[-1] for share in shares]
    needed = position.water[line]
    if sum(widths) != needed + position.air[line]:
        return []  # The row has no clue.
    wanted = 1 << needed
    findings = []
    for index, (tank, _, wet) in enumerate(shares):
        level = wet.index(widths[index])
        totals_without_it = _sums_of(widths[:index] + widths[index + 1 :])
        totals_with_it = totals_without_it << widths[index]
        if not totals_without_it & wanted:
            findings.append((tank, level, high[tank]))
        if not totals_with_it & wanted:
            findings.append((tank, low[tank], level - 1))
    return findings


def _sums_of(widths: Sequence[int]) -> int:
    """Set bit `n` if some of the widths add up to `n`."""
    totals = 1
    for width in widths:
        totals |= totals << width
    return totals


def what_if(position: Position, foresight: Foresight) -> list[Finding]:
    """A tank's highest or lowest level goes if supposing it soon breaks a line."""
    findings = []
    for tank in position.open_tanks():
        low, high = position.low[tank], position.high[tank]
        if _fails(position, tank, high, foresight):
            findings.append((tank, low, high - 1))
        if _fails(position, tank, low, foresight):
            findings.append((tank, low + 1, high))
    return findings


def _fails(position: Position, tank: int, level: int, foresight: Foresight) -> bool:
    supposed = position.copy()
    return not supposed.narrow(tank, level, level) or fails_within(supposed, *foresight)


def _direct(position: Position) -> list[Finding]:
    lines, position.changed = position.changed, set()
    findings = []
    for line in lines:
        findings += too_much_water(position, line)
        findings += too_little_water(position, line)
    return findings


def _row_sums(position: Position, lines: Iterable[int]) -> list[Finding]:
    rows = (line for line in lines if line < position.layout.grid.height)
    return [finding for row in rows for finding in sums(position, row)]


def _direct_round(position: Position) -> Step:
    return position.apply(_direct(position))


def _counting_round(position: Position) -> Step:
    return position.apply(_row_sums(position, position.changed) + _direct(position))


def _every_sum(position: Position) -> Step:
    return position.apply(_row_sums(position, range(position.layout.grid.height)))


def _every_pair(position: Position) -> Step:
    findings = []
    for line in paired_lines(position):
        if (found := two_lines(position, line)) is None:
            return BROKEN
        findings += found
    return position.apply(findings)


def _pairing_round(position: Position) -> Step:
    return _counting_round(position) or _every_pair(position)


GLANCE = Foresight(_direct_round, rounds=2)
LONG_LOOK = Foresight(_counting_round, rounds=30)
CLOSE_LOOK = Foresight(_pairing_round, rounds=30)

TIERS: dict[str, list[Rule[Position]]] = {
    "easy": [_direct_round],
    "medium": [_every_sum],
    "hard": [lambda position: position.apply(what_if(position, GLANCE))],
}
"""The rules that each tier adds, for the puzzles that we make."""

# Other people's puzzles often ask for more than a glance.
_BEYOND_A_GLANCE: list[Rule[Position]] = [
    _every_pair,
    lambda position: position.apply(what_if(position, LONG_LOOK)),
    lambda position: position.apply(what_if(position, CLOSE_LOOK)),
]


def solve(puzzle: Puzzle) -> Deduced:
    layout = Layout(puzzle["w"], puzzle["h"], puzzle["regions"])
    position = Position.blank(layout, puzzle["rows"] + puzzle["cols"])
    tier = grade(position, TIERS | {"hard": TIERS["hard"] + _BEYOND_A_GLANCE})
    return Deduced(tier, layout.water(position.low)) if tier else Deduced()
