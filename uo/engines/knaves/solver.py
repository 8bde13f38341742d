"""Solving by argument: one step at a time, and always the simplest."""

from collections.abc import Iterator
from typing import NamedTuple

from uo.engines.interface import Deduced, Puzzle
from uo.engines.knaves.position import AS_KNAVE, AS_KNIGHT, AS_SPY, Island, Link, Position, narrowed
from uo.engines.knaves.rules import check

EASY_CHAIN = 1
LONGEST_CHAIN = 3
"""The most links that a what-if may follow on its way to a contradiction."""


class Step(NamedTuple):
    link: Link
    chain: int = 0
    """How many links its what-if followed."""


class Argument(NamedTuple):
    end: Position
    longest_chain: int

    @property
    def is_whole(self) -> bool:
        return all(roles.bit_count() == 1 for roles in self.end)


def plain_reading(island: Island, position: Position) -> Iterator[Step]:
    """Known words judge their speaker, a known speaker's words are used, or one suspect is left."""
    for links in island.readings(position):
        yield from map(Step, links or [])


def either_way(island: Island, position: Position) -> Iterator[Step]:
    """The same thing follows from a statement, be its speaker knight or knave."""
    for speaker in island.speakers:
        if position[speaker] == AS_KNIGHT | AS_KNAVE:
            if_knight, if_knave = (
                island.read(narrowed(position, Link(speaker, role)), speaker) or []
                for role in (AS_KNIGHT, AS_KNAVE)
            )
            yield from (Step(link) for link in if_knight if link in if_knave)


def what_if(island: Island, position: Position, chain: int) -> Iterator[Step]:
    """A role is ruled out if supposing it leads to a contradiction within `chain` links."""
    for islander, roles in enumerate(position):
        for role in (AS_KNIGHT, AS_KNAVE, AS_SPY):
            is_open = roles & role and roles != role
            if is_open and _fails(island, narrowed(position, Link(islander, role)), chain):
                yield Step(Link(islander, roles & ~role), chain)


def _fails(island: Island, position: Position, chain: int) -> bool:
    onward: list[Link] = []
    for links in island.readings(position):
        if links is None:
            return True
        onward += links
    return chain > 0 and any(_fails(island, narrowed(position, link), chain - 1) for link in onward)


def _steps(island: Island, position: Position, longest: int) -> Iterator[Step]:
    yield from plain_reading(island, position)
    yield from what_if(island, position, 0)
    yield from either_way(island, position)
    for chain in range(1, longest + 1):
        yield from what_if(island, position, chain)


def argue(island: Island, longest: int = LONGEST_CHAIN) -> Argument:
    """Go as far as what-ifs of up to `longest` links allow."""
    position, needed = island.start, 0
    while step := next(_steps(island, position, longest), None):
        position = narrowed(position, step.link)
        needed = max(needed, step.chain)
    return Argument(position, needed)


def solve(puzzle: Puzzle) -> Deduced:
    argument = argue(Island(puzzle["statements"], puzzle["spy"]))
    answer = [roles.bit_length() - 1 for roles in argument.end]
    if not argument.is_whole or check(puzzle, answer):
        return Deduced()
    if puzzle["spy"]:
        return Deduced("hard", answer)
    return Deduced("medium" if argument.longest_chain > EASY_CHAIN else "easy", answer)
