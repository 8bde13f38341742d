"""Hashi by deduction. Each one looks at a single island or gap."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from uo.engines.deduction import BROKEN, STALLED, Rule, Step, fails_within, grade
from uo.engines.hashi.network import network_of, numbers_of
from uo.engines.hashi.position import Position
from uo.engines.hashi.rules import check
from uo.engines.hashi.state import answer_of
from uo.engines.interface import Deduced, Puzzle

WHAT_IF_ROUNDS = 3
LONG_ROUNDS = 20


def no_overfilling(position: Position, island: int) -> Step:
    """No gap takes more bridges than its island still needs."""
    needs = position.needs[island]
    if needs < 0:
        return BROKEN
    step = STALLED
    for gap in position.network.gaps_at[island]:
        step = max(step, position.at_most(gap, position.least[gap] + needs))
    return step


def little_to_spare(position: Position, island: int) -> Step:
    """A gap takes whatever its island's other gaps have no room for."""
    spare = position.room[island] - position.needs[island]
    if spare < 0:
        return BROKEN
    step = STALLED
    for gap in position.network.gaps_at[island]:
        step = max(step, position.at_least(gap, position.most[gap] - spare))
    return step


def no_closed_group(position: Position, gap: int) -> Step:
    """A gap is not filled if that would finish a group and leave other islands out."""
    island = position.network.gaps[gap][0]
    if not position.room_in(gap) or not closed_group(position, island, [gap]):
        return STALLED
    return position.at_most(gap, position.most[gap] - 1)


def dead_ends(position: Position, island: int) -> Step:
    """An island uses a gap if, without it, it would fill the rest and finish a group."""
    spare = position.room[island] - position.needs[island]
    gaps = position.open_gaps_at(island)
    for gap in gaps:
        if position.room_in(gap) != spare:
            continue
        if closed_group(position, island, [other for other in gaps if other != gap]):
            return position.at_least(gap, position.least[gap] + 1)
    return STALLED


def what_if(position: Position, gap: int) -> Step:
    """A gap is not filled, or not left as it is, if counting on from there soon goes wrong."""
    return _rule_out_end(position, gap, goes_wrong)


def only_link(position: Position, gap: int) -> Step:
    """A gap takes a bridge if it is the only way left between some islands and the rest."""
    if position.least[gap] or not position.most[gap]:
        return STALLED
    others = [0 if other == gap else most for other, most in enumerate(position.most)]
    return position.at_least(gap, 1) if len(position.network.groups(others)) > 1 else STALLED


def long_what_if(position: Position, gap: int) -> Step:
    """The what-if again, followed further and with an eye on whether the islands can join up."""
    return _rule_out_end(
        position, gap, lambda supposed: fails_within(supposed, _play_fully, LONG_ROUNDS)
    )


def _rule_out_end(position: Position, gap: int, fails: Callable[[Position], bool]) -> Step:
    """Rule out the most or the least that a gap can hold, if supposing it fails."""
    least, most = position.least[gap], position.most[gap]
    if least == most:
        return STALLED
    if fails(supposing(position, gap, most)):
        return position.at_most(gap, most - 1)
    if fails(supposing(position, gap, least)):
        return position.at_least(gap, least + 1)
    return STALLED


def closed_group(position: Position, start: int, filled: Sequence[int] = ()) -> list[int] | None:
    """Find the group of `start` if, with these gaps filled, it is finished but not everything."""
    network = position.network
    group = [start]
    for island in group:
        needs = position.needs[island]
        for gap in filled:
            if island in network.gaps[gap]:
                needs -= position.room_in(gap)
        if needs > 0:
            return None
        for gap in network.gaps_at[island]:
            neighbour = network.across(gap, island)
            if (position.least[gap] or gap in filled) and neighbour not in group:
                group.append(neighbour)
    return group if len(group) < len(network.islands) else None


def supposing(position: Position, gap: int, count: int) -> Position:
    supposed = position.copy()
    supposed.at_least(gap, count)
    supposed.at_most(gap, count)
    return supposed


def goes_wrong(supposed: Position) -> bool:
    return fails_within(supposed, _play_round, WHAT_IF_ROUNDS)


def _play_round(position: Position) -> Step:
    if any(closed_group(position, island) for island in position.changed):
        return BROKEN
    return COUNTING.sweep(position)


def _play_fully(position: Position) -> Step:
    if (step := _play_round(position)) != STALLED:
        return step
    if len(position.network.groups(position.most)) > 1:
        return BROKEN
    return max(technique.sweep(position) for technique in CONNECTIVITY)


def _count(position: Position, island: int) -> Step:
    step = no_overfilling(position, island)
    return step if step == BROKEN else max(step, little_to_spare(position, island))


def _unfinished_islands(position: Position) -> list[int]:
    return [island for island, needs in enumerate(position.needs) if needs > 0]


@dataclass(frozen=True)
class Technique:
    """A deduction, and the islands or gaps that it is worth trying on."""

    deduce: Callable[[Position, int], Step]
    subjects: Callable[[Position], Iterable[int]]

    def sweep(self, position: Position) -> Step:
        step = STALLED
        for subject in self.subjects(position):
            step = max(step, self.deduce(position, subject))
            if step == BROKEN:
                break
        return step


COUNTING = Technique(_count, Position.take_changed)
CONNECTIVITY = [
    Technique(no_closed_group, Position.open_gaps),
    Technique(dead_ends, _unfinished_islands),
]
WHAT_IF = Technique(what_if, Position.open_gaps)

TIERS: dict[str, list[Rule[Position]]] = {
    "easy": [COUNTING.sweep],
    "medium": [technique.sweep for technique in CONNECTIVITY],
    "hard": [WHAT_IF.sweep],
}

# Other people's puzzles may ask for more.
ONLY_LINK = Technique(only_link, Position.open_gaps)
LONG_WHAT_IF = Technique(long_what_if, Position.open_gaps)


def solve(puzzle: Puzzle) -> Deduced:
    position = Position(network_of(puzzle), numbers_of(puzzle))
    tier = grade(position, TIERS | {"hard": [ONLY_LINK.sweep, WHAT_IF.sweep, LONG_WHAT_IF.sweep]})
    answer = answer_of(puzzle, position.least)
    # Counting can decide every gap without noticing that the islands fall apart.
    return Deduced(tier, answer) if tier and not check(puzzle, answer) else Deduced()
