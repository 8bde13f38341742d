"""Making a puzzle: lay islands out, bridge them, then alter bridges until it solves as wanted."""

from typing import NamedTuple

from uo.engines.deduction import PROGRESS, settle
from uo.engines.hashi.network import DOUBLE, Network
from uo.engines.hashi.planting import Layout, Tree, fills_board, grow_tree, layout_of
from uo.engines.hashi.position import Position
from uo.engines.hashi.solver import CONNECTIVITY, TIERS
from uo.engines.hashi.state import answer_of
from uo.engines.interface import Made, Slot
from uo.engines.stream import Stream

STALLS_BY_SIZE = {7: 1, 10: 2, 15: 4}
"""How often, at the least, counting must run out and connectivity come to the rescue."""

SLOTS = tuple(Slot(size) for size in STALLS_BY_SIZE)

MOST_LAYOUTS = 200
MOST_ALTERATIONS = 40
LOOP_CHANCE = 0.3
DOUBLE_CHANCE = 0.35
STALL_WORTH = 10
"""A missing stall is as bad as this many undecided gaps."""


class Trial(NamedTuple):
    """How counting and connectivity fare on the numbers that some bridges give."""

    undecided: list[int]
    stalls: int


def generate(slot: Slot, stream: Stream, most_layouts: int = MOST_LAYOUTS) -> Made:
    size = slot.size
    assert size is not None
    for _ in range(most_layouts):
        tree = grow_tree(size, stream)
        if not fills_board(tree, size):
            continue
        layout = layout_of(tree, size)
        planted = _plant_bridges(layout, stream)
        if bridges := _refine(layout.network, planted, STALLS_BY_SIZE[size], stream):
            return _made(layout, bridges)
    return _pruned(grow_tree(size, stream), size, stream)


def _plant_bridges(layout: Layout, stream: Stream) -> list[int]:
    """Bridge the tree, close some loops, and double some bridges."""
    network = layout.network
    bridges = [0] * len(network.gaps)
    for gap in layout.tree_gaps:
        bridges[gap] = 1
    for gap in range(len(bridges)):
        if bridges[gap] or (not network.is_blocked(gap, bridges) and stream.chance(LOOP_CHANCE)):
            bridges[gap] = DOUBLE if stream.chance(DOUBLE_CHANCE) else 1
    return bridges


def _refine(network: Network, bridges: list[int], stalls: int, stream: Stream) -> list[int] | None:
    """Alter a gap at a time, keeping what is no worse, until logic finishes after `stalls`."""

    def faults(trial: Trial) -> int:
        return len(trial.undecided) + STALL_WORTH * max(0, stalls - trial.stalls)

    trial = try_solving(network, bridges)
    for _ in range(MOST_ALTERATIONS):
        if not faults(trial):
            break
        gap = stream.pick(trial.undecided or range(len(bridges)))
        altered = bridges.copy()
        altered[gap] = (bridges[gap] + 1 + stream.int(DOUBLE)) % (DOUBLE + 1)
        if network.is_blocked(gap, altered):
            continue
        if altered[gap] == 0 and len(network.groups(altered)) > 1:
            continue
        retrial = try_solving(network, altered)
        if faults(retrial) <= faults(trial):
            bridges, trial = altered, retrial
    return None if faults(trial) else bridges


def try_solving(network: Network, bridges: list[int]) -> Trial:
    position = Position(network, network.totals(bridges))
    settle(position, TIERS["easy"])
    stalls = 0
    helped = True
    while helped and not position.is_decided():
        helped = False
        for technique in CONNECTIVITY:
            for subject in technique.subjects(position):
                built = position.built
                if technique.deduce(position, subject) == PROGRESS:
                    helped = True
                    settle(position, TIERS["easy"])
                    # A step that leads to no bridge is one that a player never has to find.
                    stalls += position.built > built
    return Trial(position.open_gaps(), stalls)


def _pruned(tree: Tree, size: int, stream: Stream) -> Made:
    """The last resort: drop the newest islands until logic finishes, as it must with two."""
    while True:
        layout = layout_of(tree, size)
        bridges = _plant_bridges(layout, stream)
        if not try_solving(layout.network, bridges).undecided:
            return _made(layout, bridges)
        tree.popitem()


def _made(layout: Layout, bridges: list[int]) -> Made:
    numbers = layout.network.totals(bridges)
    islands = [[*place, number] for place, number in zip(layout.places, numbers, strict=True)]
    puzzle = {"game": "hashi", "w": layout.size, "h": layout.size, "islands": islands}
    return Made(puzzle, answer_of(puzzle, bridges))
