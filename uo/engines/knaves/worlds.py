"""Every way to give the islanders their roles, so that answers can be counted at a stroke."""

from functools import cache
from itertools import product

from uo.engines.knaves.statements import KNAVE, KNIGHT, SPY, Statement, roles_on, true_counts


class Worlds:
    """A set of worlds is a number, with a bit for each."""

    def __init__(self, size: int, has_spy: bool) -> None:
        worlds = [
            roles
            for roles in product(roles_on(has_spy), repeat=size)
            if roles.count(SPY) == has_spy
        ]
        self.every = (1 << len(worlds)) - 1
        self._where = [dict.fromkeys((KNIGHT, KNAVE, SPY), 0) for _ in range(size)]
        for place, roles in enumerate(worlds):
            for islander, role in enumerate(roles):
                self._where[islander][role] |= 1 << place

    def allowing(self, speaker: int, statement: Statement) -> int:
        """Find the worlds in which this speaker could make this statement."""
        by_count = [self.every]
        for islander, role in statement["claims"]:
            holds = self._where[islander][role]
            by_count = [
                same & ~holds | fewer & holds
                for same, fewer in zip([*by_count, 0], [0, *by_count], strict=True)
            ]
        counts = true_counts(statement)
        true = sum(worlds for count, worlds in enumerate(by_count) if counts >> count & 1)
        where = self._where[speaker]
        return where[KNIGHT] & true | where[KNAVE] & ~true | where[SPY]

    def common(self, sets: list[int], without: int | None = None) -> int:
        """Find the worlds that are in every set, but for the one at `without`."""
        shared = self.every
        for place, worlds in enumerate(sets):
            if place != without:
                shared &= worlds
        return shared


worlds_of = cache(Worlds)
