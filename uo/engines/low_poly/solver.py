"""Deductions, each made by looking at one dot and the panes that meet there.

None of them looks for contradictions. Each holds in every solution, so a finished position
that passes `check` is the only solution, and one that fails it shows that there is none.
"""

from collections.abc import Callable, Sequence

from uo.engines.deduction import PROGRESS, STALLED, Rule, Step, grade
from uo.engines.interface import Deduced, Puzzle
from uo.engines.low_poly.layout import Cut, Layout, Pane
from uo.engines.low_poly.position import Position
from uo.engines.low_poly.rules import check
from uo.engines.low_poly.state import DRAWN, RULED_OUT, answer_of

Verdicts = dict[int, int]
"""The values that open guides must take."""

Deduction = Callable[[Position, int], Verdicts]

# Two dots' counts of lines travel as the digits of one number, so that they add up together.
COUNT_BASE = 1024


def crossed(position: Position, dot: int) -> Verdicts:
    """A guide that crosses a drawn line is out."""
    layout, state = position.layout, position.state
    return {
        guide: RULED_OUT
        for guide in position.open_among(layout.guides_at[dot])
        if any(state[rival] == DRAWN for rival in layout.rivals[guide])
    }


def full_dot(position: Position, dot: int) -> Verdicts:
    """A dot that has all its lines takes no more."""
    if position.needs.get(dot) != 0:
        return {}
    return dict.fromkeys(position.open_among(position.layout.guides_at[dot]), RULED_OUT)


def no_rival(position: Position, dot: int) -> Verdicts:
    """A guide that nothing can cross any more is needed to cut its pane."""
    layout, state = position.layout, position.state
    return {
        guide: DRAWN
        for guide in position.open_among(layout.guides_at[dot])
        if all(state[rival] == RULED_OUT for rival in layout.rivals[guide])
    }


def needs_all(position: Position, dot: int) -> Verdicts:
    """A dot with just as many guides left as it needs lines takes them all."""
    left = position.open_among(position.layout.guides_at[dot])
    return dict.fromkeys(left, DRAWN) if position.needs.get(dot) == len(left) else {}


def agreed(position: Position, pane: Pane, cuts: Sequence[Cut]) -> Verdicts:
    """Draw the guides that all of these cuts use, and rule out those that none does."""
    verdicts = {}
    for guide in position.open_among(pane.guides):
        uses = sum(guide in cut for cut in cuts)
        if uses in (0, len(cuts)):
            verdicts[guide] = DRAWN if uses else RULED_OUT
    return verdicts


def dead_end(position: Position, dot: int) -> Verdicts:
    """A guide after which its pane cannot be finished is out."""
    verdicts: Verdicts = {}
    for pane in position.layout.panes_at[dot]:
        verdicts |= agreed(position, pane, position.cuts[pane])
    return verdicts


def share(position: Position, cut: Cut, dots: Sequence[int]) -> int:
    """Count the lines that a cut gives each of `dots`."""
    guides = position.layout.guides
    return sum(COUNT_BASE**i for i, dot in enumerate(dots) for guide in cut if dot in guides[guide])


def totals(shares: Sequence[Sequence[int]]) -> set[int]:
    """Find every sum of one share from each pane."""
    sums = {0}
    for choices in shares:
        sums = {total + choice for total in sums for choice in choices}
    return sums


def weigh(position: Position, dots: Sequence[int]) -> Verdicts:
    """Keep the cuts that let the panes round these dots give each exactly what it needs."""
    around = dict.fromkeys(pane for dot in dots for pane in position.layout.panes_at[dot])
    panes = [pane for pane in around if any(position.cuts[pane])]
    shares = [[share(position, cut, dots) for cut in position.cuts[pane]] for pane in panes]
    needed = sum(position.needs[dot] * COUNT_BASE**i for i, dot in enumerate(dots))
    verdicts: Verdicts = {}
    for index, pane in enumerate(panes):
        from_others = totals(shares[:index] + shares[index + 1 :])
        fitting = [
            cut
            for cut, given in zip(position.cuts[pane], shares[index], strict=True)
            if needed - given in from_others
        ]
        verdicts |= agreed(position, pane, fitting)
    return verdicts


def pane_shares(position: Position, dot: int) -> Verdicts:
    """A pane must give a dot what the dot's other panes cannot, and no more than they leave."""
    return weigh(position, [dot]) if position.needs.get(dot) else {}


def partners(position: Position, dot: int) -> list[int]:
    """List the unfinished numbers that share an unfinished pane with this one."""
    if not position.needs.get(dot):
        return []
    panes = [pane for pane in position.layout.panes_at[dot] if any(position.cuts[pane])]
    corners = {corner for pane in panes for corner in pane.corners}
    return sorted(other for other in corners - {dot} if position.needs.get(other))


def two_dots(position: Position, dot: int) -> Verdicts:
    """The panes that two numbers share must suit both at once."""
    verdicts: Verdicts = {}
    for partner in partners(position, dot):
        verdicts |= weigh(position, [dot, partner])
    return verdicts


def sweeping(deduction: Deduction) -> Rule[Position]:
    """Make a rule that tries a deduction wherever something has changed since it last looked."""
    seen = 0

    def sweep(position: Position) -> Step:
        nonlocal seen
        dots, seen = dict.fromkeys(position.changed[seen:]), len(position.changed)
        for dot in dots:
            for guide, value in deduction(position, dot).items():
                position.decide(guide, value)
        return PROGRESS if len(position.changed) > seen else STALLED

    return sweep


TIERS: dict[str, list[Deduction]] = {
    "easy": [crossed, full_dot, no_rival, needs_all],
    "medium": [dead_end, pane_shares],
    "hard": [two_dots],
}


def deduce(position: Position, hardest: str = "hard") -> str | None:
    """Take a position as far as the tiers up to `hardest` can, and name the one that ends it."""
    tiers = list(TIERS)[: list(TIERS).index(hardest) + 1]
    return grade(position, {tier: [sweeping(each) for each in TIERS[tier]] for tier in tiers})


def solve(puzzle: Puzzle) -> Deduced:
    position = Position(Layout(puzzle), [number for _, _, number in puzzle["points"]])
    tier = deduce(position)
    answer = answer_of(puzzle, position.state)
    return Deduced(tier, answer) if tier and check(puzzle, answer) is None else Deduced()
