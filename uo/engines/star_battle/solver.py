"""Star Battle by deduction."""

from itertools import chain

from uo.engines.bitboard import bitboard_of, cells_in, mask_of
from uo.engines.deduction import BROKEN, PROGRESS, STALLED, Rule, Step, fails_within, grade
from uo.engines.grid import cells_by_region
from uo.engines.interface import Deduced, Puzzle
from uo.engines.star_battle.bands import tight_bands
from uo.engines.star_battle.findings import apply
from uo.engines.star_battle.placements import agreement
from uo.engines.star_battle.position import Position, Units
from uo.engines.star_battle.scattered import scattered
from uo.engines.star_battle.shares import leftovers, shares
from uo.engines.star_battle.squeezes import squeezes

SHORT_ROUNDS = 2
LONG_ROUNDS = 6

NARROW = 2
"""The lines in a band whose shares can be taken in at a glance."""

WIDEST_SUPPOSED = 4
"""The lines in a band whose shares a what-if counts."""

MOST_OPEN_TO_COUNT = 400
"""With more open cells than this, counting under every supposition takes minutes."""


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


def squeeze(position: Position) -> Step:
    return apply(position, squeezes(position))


def narrow_shares(position: Position) -> Step:
    return apply(position, shares(position, NARROW))


def scattered_lines(position: Position) -> Step:
    return apply(position, scattered(position))


def wide_shares(position: Position) -> Step:
    return apply(position, shares(position, position.units.board.width))


def innies_and_outies(position: Position) -> Step:
    return apply(position, leftovers(position, position.units.board.width))


def supposing_star(position: Position, cell: int) -> Position:
    supposed = position.copy()
    supposed.place_stars(1 << cell)
    return supposed


def _rule_out_failing_stars(
    position: Position, rounds: int, play_round: Rule[Position] = fit_stars
) -> Step:
    """Try every open cell in the same position, so that their order cannot matter."""
    failing = mask_of(
        cell
        for cell in cells_in(position.open)
        if fails_within(supposing_star(position, cell), play_round, rounds)
    )
    position.rule_out(failing)
    return PROGRESS if failing else STALLED


def what_if(position: Position) -> Step:
    return _rule_out_failing_stars(position, SHORT_ROUNDS)


def long_what_if(position: Position) -> Step:
    """Look further, for puzzles from elsewhere: those that we generate never need it."""
    return _rule_out_failing_stars(position, LONG_ROUNDS)


def _fit_and_count(position: Position) -> Step:
    step = fit_stars(position)
    if step == BROKEN:
        return step
    return max(step, apply(position, chain(squeezes(position), shares(position, WIDEST_SUPPOSED))))


def counting_what_if(position: Position) -> Step:
    if position.open.bit_count() > MOST_OPEN_TO_COUNT:
        return STALLED
    return _rule_out_failing_stars(position, LONG_ROUNDS, _fit_and_count)


PLAIN_COUNTS: list[Rule[Position]] = [squeeze, narrow_shares]
"""All that a generated hard puzzle needs beyond medium, from engine version 2."""

TIERS: dict[str, list[Rule[Position]]] = {
    "easy": [fit_stars, one_line],
    "medium": [several_lines],
    "hard": [
        *PLAIN_COUNTS,
        scattered_lines,
        wide_shares,
        innies_and_outies,
        what_if,
        long_what_if,
        counting_what_if,
    ],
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
