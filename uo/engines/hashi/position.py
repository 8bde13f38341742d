"""What is known of an answer: the least and the most bridges that each gap can hold."""

from copy import copy

from uo.engines.deduction import PROGRESS, STALLED, Step
from uo.engines.hashi.network import DOUBLE, Network


class Position:
    def __init__(self, network: Network, numbers: list[int]) -> None:
        self.network = network
        self.least = [0] * len(network.gaps)
        self.most = [DOUBLE] * len(network.gaps)
        self.built = 0
        """The sum of `least`."""
        self.needs = list(numbers)
        """The bridges that each island still lacks."""
        self.room = [DOUBLE * len(gaps) for gaps in network.gaps_at]
        """The bridges that each island's gaps could still take."""
        self.changed = set(network.islands)
        """The islands that are worth counting again."""

    def copy(self) -> "Position":
        twin = copy(self)
        twin.least, twin.most = self.least.copy(), self.most.copy()
        twin.needs, twin.room = self.needs.copy(), self.room.copy()
        twin.changed = self.changed.copy()
        return twin

    def is_decided(self) -> bool:
        return self.least == self.most

    def room_in(self, gap: int) -> int:
        return self.most[gap] - self.least[gap]

    def open_gaps(self) -> list[int]:
        return [gap for gap, least in enumerate(self.least) if least < self.most[gap]]

    def open_gaps_at(self, island: int) -> list[int]:
        return [gap for gap in self.network.gaps_at[island] if self.least[gap] < self.most[gap]]

    def take_changed(self) -> list[int]:
        islands = sorted(self.changed)
        self.changed.clear()
        return islands

    def at_least(self, gap: int, count: int) -> Step:
        """Build up to `count` bridges, which shuts every gap that they cross."""
        added = count - self.least[gap]
        if added <= 0:
            return STALLED
        self.least[gap] = count
        self.built += added
        for island in self.network.gaps[gap]:
            self.needs[island] -= added
            self.room[island] -= added
            self.changed.add(island)
        for other in self.network.crossing[gap]:
            self.at_most(other, 0)
        return PROGRESS

    def at_most(self, gap: int, count: int) -> Step:
        """Rule out more than `count` bridges."""
        removed = self.most[gap] - count
        if removed <= 0:
            return STALLED
        self.most[gap] = count
        for island in self.network.gaps[gap]:
            self.room[island] -= removed
            self.changed.add(island)
        return PROGRESS
