"""Deductions. Each finds cells that a galaxy must have, in a position just surveyed."""

from collections.abc import Callable

from uo.engines.bitboard import cells_in, mask_of
from uo.engines.deduction import BROKEN, PROGRESS, STALLED, Rule, Step, fails_within, grade
from uo.engines.galaxies.position import Position
from uo.engines.galaxies.sky import Sky
from uo.engines.interface import Deduced, Puzzle

WHAT_IF_ROUNDS = 2


def long_reach(position: Position, galaxy: int) -> int:
    """Find cells that no other galaxy can reach."""
    return position.reaches[galaxy] & position.uncontested


def next_door(position: Position, galaxy: int) -> int:
    """Find cells beside the galaxy that no other can reach."""
    return long_reach(position, galaxy) & position.sky.board.neighbours(position.owned[galaxy])


def only_way_home(position: Position, galaxy: int) -> int:
    """Find cells without which an outlying part of the galaxy could not join its centre."""
    reach, pivot = position.reaches[galaxy], position.sky.pivots[galaxy]

    def is_cut_off_without(cells: int) -> bool:
        return bool(position.owned[galaxy] & ~position.spread(galaxy, reach ^ cells))

    if not is_cut_off_without(reach):
        return 0
    pairs = ((cell, pivot - cell) for cell in cells_in(reach))
    return mask_of(
        cell for cell, twin in pairs if cell < twin and is_cut_off_without(mask_of((cell, twin)))
    )


def for_each_galaxy(deduction: Callable[[Position, int], int]) -> Rule[Position]:
    """Make a rule of a deduction. All galaxies read one position, so their order is no matter."""

    def rule(position: Position) -> Step:
        if not position.survey():
            return BROKEN
        found = [
            (galaxy, cells)
            for galaxy, reach in enumerate(position.reaches)
            if reach and (cells := deduction(position, galaxy))
        ]
        for galaxy, cells in found:
            position.claim(galaxy, cells)
        if position.has_fault:
            return BROKEN
        return PROGRESS if found else STALLED

    return rule


claim_all_in_long_reach = for_each_galaxy(long_reach)


def what_if(position: Position) -> Step:
    """Find a cell that two galaxies can reach, where giving it to one of them soon goes wrong."""
    for cell in cells_in(position.free):
        suitors = position.suitors_of(cell)
        if len(suitors) != 2:
            continue
        for refuted, owner in (suitors, suitors[::-1]):
            supposed = position.copy()
            supposed.claim(refuted, 1 << cell)
            if fails_within(supposed, claim_all_in_long_reach, WHAT_IF_ROUNDS):
                position.claim(owner, 1 << cell)
                return PROGRESS
    return STALLED


TIERS: dict[str, list[Rule[Position]]] = {
    "easy": [for_each_galaxy(next_door)],
    "medium": [claim_all_in_long_reach, for_each_galaxy(only_way_home)],
    "hard": [what_if],
}


def solve(puzzle: Puzzle) -> Deduced:
    position = Position.opening(Sky(puzzle))
    tier = grade(position, TIERS)
    return Deduced(tier, position.owners() if tier else None)
