"""Where bridges could go: the gaps between islands that see each other."""

from collections.abc import Sequence

from uo.engines.interface import Puzzle

DOUBLE = 2
"""The most bridges that a gap takes."""

Places = Sequence[Sequence[int]]
"""Each island's column and row, in reading order."""

Bridges = Sequence[int]
"""How many bridges stand in each gap."""


class Network:
    def __init__(self, places: Places) -> None:
        self.islands = range(len(places))
        self.gaps = _find_gaps(places)
        self.crossing = _find_crossings(places, self.gaps)
        self.gaps_at: list[list[int]] = [[] for _ in places]
        for gap, ends in enumerate(self.gaps):
            for island in ends:
                self.gaps_at[island].append(gap)

    def across(self, gap: int, island: int) -> int:
        """Find the island at the other end of a gap."""
        first, second = self.gaps[gap]
        return second if island == first else first

    def totals(self, bridges: Bridges) -> list[int]:
        """Count the bridges at each island."""
        return [sum(bridges[gap] for gap in gaps) for gaps in self.gaps_at]

    def is_blocked(self, gap: int, bridges: Bridges) -> bool:
        return any(bridges[other] for other in self.crossing[gap])

    def groups(self, bridges: Bridges) -> list[list[int]]:
        """Split the islands into the groups that these bridges join."""
        seen = [False] * len(self.islands)
        groups = []
        for start in self.islands:
            if seen[start]:
                continue
            seen[start] = True
            group = [start]
            for island in group:
                for gap in self.gaps_at[island]:
                    if bridges[gap] and not seen[neighbour := self.across(gap, island)]:
                        seen[neighbour] = True
                        group.append(neighbour)
            groups.append(group)
        return groups


def _find_gaps(places: Places) -> list[tuple[int, int]]:
    gaps = []
    last_in_column: dict[int, int] = {}
    for island, place in enumerate(places):
        x, y = place[:2]
        if x in last_in_column:
            gaps.append((last_in_column[x], island))
        if island > 0 and places[island - 1][1] == y:
            gaps.append((island - 1, island))
        last_in_column[x] = island
    return sorted(gaps)


def _find_crossings(places: Places, gaps: Sequence[tuple[int, int]]) -> list[list[int]]:
    crossing: list[list[int]] = [[] for _ in gaps]
    # A gap down a column starts on an earlier row than any that crosses it, so it comes first.
    gap_down_through: dict[tuple[int, int], int] = {}
    for gap, (first, second) in enumerate(gaps):
        (left, top), (right, bottom) = places[first][:2], places[second][:2]
        for y in range(top + 1, bottom):
            gap_down_through[left, y] = gap
        for x in range(left + 1, right):
            if (other := gap_down_through.get((x, top))) is not None:
                crossing[gap].append(other)
                crossing[other].append(gap)
    return crossing


def network_of(puzzle: Puzzle) -> Network:
    return Network(puzzle["islands"])


def numbers_of(puzzle: Puzzle) -> list[int]:
    return [number for _, _, number in puzzle["islands"]]
