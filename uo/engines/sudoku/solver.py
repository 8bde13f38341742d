"""The techniques in their tiers. Where a tier stalls does not depend on the order of work."""

from collections.abc import Callable, Iterator
from functools import partial

from uo.engines.deduction import BROKEN, PROGRESS, STALLED, Rule, Step, grade
from uo.engines.interface import Deduced, Puzzle
from uo.engines.sudoku import chains, patterns
from uo.engines.sudoku.layout import layout_of
from uo.engines.sudoku.position import Candidate, Position
from uo.engines.sudoku.rules import check

Technique = Callable[[Position], Iterator[Candidate]]

# A chain's length is the number of its links between partners.
SHORT_CHAIN = 4


def placing(technique: Technique) -> Rule[Position]:
    def rule(position: Position) -> Step:
        found = set(technique(position))
        for cell, digit in found:
            if digit not in position.candidates[cell]:
                return BROKEN
            position.place(cell, digit)
        return PROGRESS if found else STALLED

    return rule


def removing(technique: Technique) -> Rule[Position]:
    def rule(position: Position) -> Step:
        found = set(technique(position))
        for cell, digit in found:
            position.remove(cell, digit)
        return PROGRESS if found else STALLED

    return rule


TIERS = {
    "easy": [placing(patterns.naked_single), placing(patterns.hidden_single)],
    "medium": [
        removing(patterns.pointing),
        removing(patterns.claiming),
        removing(partial(patterns.naked_set, size=2)),
        removing(partial(patterns.hidden_set, size=2)),
    ],
    "hard": [
        removing(partial(patterns.naked_set, size=3)),
        removing(partial(patterns.hidden_set, size=3)),
        removing(partial(patterns.fish, size=2)),
        removing(patterns.xy_wing),
        removing(partial(patterns.fish, size=3)),
        removing(chains.colouring),
    ],
    "expert": [removing(partial(chains.chain, most_links=SHORT_CHAIN))],
}

# Puzzles from elsewhere may need more than ours do.
_FOR_ANY_PUZZLE = TIERS | {"expert": [*TIERS["expert"], removing(chains.forcing_chain)]}


def solve(puzzle: Puzzle) -> Deduced:
    position = Position(layout_of(puzzle["w"]), puzzle["givens"])
    tier = grade(position, _FOR_ANY_PUZZLE)
    # Givens that clash can still leave a digit for every cell.
    is_solved = tier and not check(puzzle, position.digits)
    return Deduced(tier, position.digits) if is_solved else Deduced()
