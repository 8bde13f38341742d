"""Hashi worked out from its rules, with none of the engine's code."""

from itertools import combinations, islice, product


def cells_between(first, second):
    """The cells strictly between two islands, or None if they share no line."""
    (x, y, _), (u, v, _) = first, second
    if x != u and y != v:
        return None
    return set(product(range(x, u + 1), range(y, v + 1))) - {(x, y), (u, v)}


class Judge:
    """A position gives each pair of islands that see each other the counts that it may yet take."""

    def __init__(self, puzzle):
        self.islands = puzzle["islands"]
        land = {(x, y) for x, y, _ in self.islands}
        water = {}
        for (first, one), (second, other) in combinations(enumerate(self.islands), 2):
            cells = cells_between(one, other)
            if cells is not None and not cells & land:
                water[first, second] = cells
        self.blank = {pair: {0, 1, 2} for pair in water}
        self.crossings = [
            (a, b) for a, b in product(water, water) if a != b and water[a] & water[b]
        ]
        self.pairs_at = [[pair for pair in water if at in pair] for at in range(len(self.islands))]

    def solutions(self):
        """Find the first two."""
        return list(islice(self._search(self.blank), 2))

    def is_settled_by_counting(self):
        return all(len(counts) == 1 for counts in self._counted(self.blank).values())

    def _counted(self, position):
        """Strike out counts that cross a bridge or miss a number. None if nothing is left."""
        before, position = None, dict(position)
        while position != before:
            before = dict(position)
            for (_, _, number), pairs in zip(self.islands, self.pairs_at, strict=True):
                ways = [way for way in product(*map(position.get, pairs)) if sum(way) == number]
                if not ways:
                    return None
                position.update(zip(pairs, map(set, zip(*ways, strict=True)), strict=True))
            for pair, crossed in self.crossings:
                if 0 not in position[pair]:
                    position[crossed] = position[crossed] & {0}
        return position

    def _may_join_up(self, position):
        reached = [0]
        for island in reached:
            links = (pair for pair in self.pairs_at[island] if position[pair] != {0})
            reached += {end for pair in links for end in pair} - set(reached)
        return len(reached) == len(self.islands)

    def _search(self, position):
        position = self._counted(position)
        if position is None or not self._may_join_up(position):
            return
        undecided = next((pair for pair, counts in position.items() if len(counts) > 1), None)
        if undecided is None:
            yield [[*pair, count] for pair, (count,) in position.items() if count]
            return
        for count in position[undecided]:
            yield from self._search(position | {undecided: {count}})
