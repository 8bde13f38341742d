"""The frame that solvers share: rules applied to a position until they stall, tier by tier."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final, Protocol, TypeVar

# What a rule reports. They rise in weight, so `max` sums up several.
Step = int
STALLED: Final = 0
PROGRESS: Final = 1
BROKEN: Final = 2


class Position(Protocol):
    """What is known so far about a puzzle's answer."""

    def is_decided(self) -> bool: ...


P = TypeVar("P", bound=Position)
Rule = Callable[[P], Step]


def settle(position: P, rules: Sequence[Rule[P]], enough: Callable[[], bool] | None = None) -> bool:
    """Apply the first rule that helps, until none does. Return False on a contradiction.

    `enough` is asked after each advance, and may end the work early.
    """
    index = 0
    while index < len(rules):
        step = rules[index](position)
        if step == BROKEN:
            return False
        if step == PROGRESS and enough and enough():
            break
        index = 0 if step == PROGRESS else index + 1
    return True


def rules_up_to(tiers: Mapping[str, Sequence[Rule[P]]], tier: str) -> list[Rule[P]]:
    """List the rules of a tier, after those of every tier below it."""
    names = list(tiers)
    return [rule for name in names[: names.index(tier) + 1] for rule in tiers[name]]


def grade(position: P, tiers: Mapping[str, Sequence[Rule[P]]]) -> str | None:
    """Name the first tier that finishes `position`. Each tier lists the rules that it adds."""
    for tier in tiers:
        if not settle(position, rules_up_to(tiers, tier)):
            return None
        if position.is_decided():
            return tier
    return None


def fails_within(supposed: P, play_round: Rule[P], rounds: int) -> bool:
    """The what-if: tell whether a supposition runs into a contradiction soon enough to see."""
    for _ in range(rounds):
        step = play_round(supposed)
        if step != PROGRESS:
            return step == BROKEN
    return False
