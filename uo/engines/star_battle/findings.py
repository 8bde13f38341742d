"""What a deduction finds, and what follows once some cells are known to hold so many stars.

The twins in `static/games/star-battle/` also note the grounds of each finding, for the hints.
"""

from collections.abc import Iterable
from typing import NamedTuple

from uo.engines.deduction import BROKEN, PROGRESS, STALLED, Step
from uo.engines.star_battle.placements import agreement
from uo.engines.star_battle.position import Position


class Finding(NamedTuple):
    stars: int = 0
    dots: int = 0
    fails: bool = False


FAILURE = Finding(fails=True)


def following(position: Position, room: int, least: int) -> Finding:
    """Draw the conclusions of a claim that some open cells hold at least so many stars.

    They are what those stars' placements agree on, and the rest of each unit that they fill.
    """
    agreed = agreement(position.units.board, room, least)
    if agreed is None:
        return FAILURE
    dots = agreed.crowded
    for unit in position.units.all:
        if unit & room == room:
            if position.need(unit) < least:
                return FAILURE
            if position.need(unit) == least:
                dots |= unit ^ room
    return Finding(agreed.stars, dots)


def apply(position: Position, findings: Iterable[Finding]) -> Step:
    """Make the moves of findings that are all read from one position."""
    was_open = position.open
    stars = dots = 0
    for finding in findings:
        if finding.fails:
            return BROKEN
        stars |= finding.stars
        dots |= finding.dots
    position.rule_out(dots)
    if stars and not position.place_stars(stars):
        return BROKEN
    return STALLED if position.open == was_open else PROGRESS
