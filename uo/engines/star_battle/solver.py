"""Star Battle by deduction."""

from uo.engines.bitboard import bitboard_of, cells_in, mask_of
from uo.engines.deduction import BROKEN, PROGRESS, STALLED, Rule, Step, fails_within, grade
from uo.engines.grid import cells_by_region
from uo.engines.interface import Deduced, Puzzle
from uo.engines.star_battle.bands import tight_bands
from uo.engines.star_battle.placements import agreement
from uo.engines.star_battle.position import Position, Units

SHORT_ROUNDS = 2
LONG_ROUNDS = 6


def fit_stars(position: Position) -> Step:
    """Play a round: every unit, reading the same position, keeps what its placements agree on."""
    units, placed, was_open = position.units, position.stars, position.open
    board, quota = units.board, units.quota
    changed, position.changed = position.changed, 0
    stars = crowded = 0
    for unit in units.all:
        if unit & changed and (need := quota - (unit & placed).bit_count()):
            agreed = agreement(board, unit & was_open, need)
            if agreed is None:
                return BROKEN
            stars |= agreed.stars
            crowded |= agreed.crowded
    position.rule_out(crowded)
    if stars and not position.place_stars(stars):
        return BROKEN
    return STALLED if position.open == was_open else PROGRESS


def _count_bands(position: Position, widest: int) -> Step:
    bands = tight_bands(position, widest)
    for spare in bands:
        position.rule_out(spare)
    return PROGRESS if bands else STALLED


def one_line(position: Position) -> Step:
    return _count_bands(position, 1)


def several_lines(position: Position) -> Step:
    return _count_bands(position, position.units.board.width)


def supposing_star(position: Position, cell: int) -> Position:
    supposed = position.copy()
    supposed.place_stars(1 << cell)
    return supposed


def _rule_out_failing_stars(position: Position, rounds: int) -> Step:
    """Try every open cell in the same position, so that their order cannot matter."""
    failing = mask_of(
        cell
        for cell in cells_in(position.open)
        if fails_within(supposing_star(position, cell), fit_stars, rounds)
    )
    position.rule_out(failing)
    return PROGRESS if failing else STALLED


def what_if(position: Position) -> Step:
    return _rule_out_failing_stars(position, SHORT_ROUNDS)


def long_what_if(position: Position) -> Step:
    """Look further, for puzzles from elsewhere: those that we generate never need it."""
    return _rule_out_failing_stars(position, LONG_ROUNDS)


TIERS: dict[str, list[Rule[Position]]] = {
    "easy": [fit_stars, one_line],
    "medium": [several_lines],
    "hard": [what_if, long_what_if],
}


def solve(puzzle: Puzzle) -> Deduced:
    width, height = puzzle["w"], puzzle["h"]
    regions = [mask_of(cells) for cells in cells_by_region(puzzle["regions"])]
    # Rows, columns and regions each hold all of the stars, so there must be as many of each.
    if not width == height == len(regions):
        return Deduced()
    position = Position.blank(Units(bitboard_of(width, height), puzzle["stars"], regions))
    tier = grade(position, TIERS)
    if tier is None:
        return Deduced()
    return Deduced(tier, [position.stars >> cell & 1 for cell in range(width * height)])
