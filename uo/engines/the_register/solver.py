"""Solving by deduction, tier by tier, and counting solutions by search."""

from collections.abc import Callable

from uo.engines.bitboard import cells_in
from uo.engines.deduction import BROKEN, PROGRESS, STALLED, Rule, Step, grade, settle
from uo.engines.interface import Deduced, Puzzle
from uo.engines.the_register import deductions
from uo.engines.the_register.position import Position
from uo.engines.the_register.rules import answer_from


def _rules(*steps: Callable[[Position], deductions.Findings]) -> list[Rule[Position]]:
    def applying(deduce: Callable[[Position], deductions.Findings]) -> Rule[Position]:
        def rule(position: Position) -> Step:
            step: Step = STALLED
            for item, others in deduce(position):
                if position.may[item] & others:
                    position.rule_out(item, others)
                    if position.is_broken:
                        return BROKEN
                    step = PROGRESS
            return step

        return rule

    return [applying(deduce) for deduce in steps]


TIERS = {
    "easy": _rules(
        deductions.plain_fact,
        deductions.two_people,
        deductions.last_left,
        deductions.cross_reference,
    ),
    "medium": _rules(deductions.order, deductions.nothing_in_common),
    "hard": _rules(deductions.either_or, deductions.either_way, deductions.two_for_two),
}
RULES = [rule for rules in TIERS.values() for rule in rules]


def solve(puzzle: Puzzle) -> Deduced:
    position = Position(len(puzzle["guests"]), puzzle["statements"])
    tier = grade(position, TIERS)
    # A tier may fill the register without reading a statement that the result breaks.
    if tier is None or not settle(position, RULES):
        return Deduced()
    return Deduced(tier, answer_from(position.rows(), puzzle["evidence"]))


def count_solutions(position: Position, limit: int) -> int:
    """Count up to `limit`, trying both sides of a box wherever deduction stalls."""
    if not settle(position, RULES):
        return 0
    if position.is_decided():
        return 1
    guest = next(guest for guest in range(position.size) if not position.is_settled(guest))
    lines = (position.may[guest] & kind for kind in position.kinds)
    item = min(cells_in(next(line for line in lines if line.bit_count() > 1)))
    ticked = position.copy()
    ticked.rule_out(guest, position.rivals(item))
    found = 0 if ticked.is_broken else count_solutions(ticked, limit)
    position.rule_out(guest, 1 << item)
    if found >= limit or position.is_broken:
        return found
    return found + count_solutions(position, limit - found)
