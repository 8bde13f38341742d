"""A puzzle's rules as clauses for a SAT solver. A variable is a number, and minus it is "not"."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from pysat.card import CardEnc
from pysat.solvers import Solver

from uo.engines.grid import Grid
from uo.engines.interface import Answer

Clause = list[int]
"""At least one of these holds."""

Truths = set[int]
"""Every variable, with a minus if it is false."""

_FEW = 6
_CONFLICTS_AT_A_GO = 2000


class Rules(NamedTuple):
    choices: dict[int, Sequence[int]]
    """The variables that make up an answer, and the cells that each is about."""

    answer: Callable[[Truths], Answer]

    objections: Callable[[Truths], Iterable[Clause]] | None = None
    """Clauses that a would-be answer breaks, for rules that take too many to list beforehand."""


class Formula:
    def __init__(self) -> None:
        self._solver = Solver(name="cadical195")
        self._count = 0
        self.true = self.variable()
        self.add([self.true])

    def variable(self) -> int:
        self._count += 1
        return self._count

    def variables(self, count: int) -> list[int]:
        return [self.variable() for _ in range(count)]

    def add(self, clause: Clause) -> None:
        self._solver.add_clause(clause or [-self.true])

    def at_most(self, count: int, literals: Sequence[int]) -> None:
        if count < 0:
            self.add([])
        elif len(literals) <= _FEW or count in (0, len(literals) - 1):
            for too_many in combinations(literals, count + 1):
                self.add([-literal for literal in too_many])
        elif count < len(literals):
            counter = CardEnc.atmost(list(literals), count, top_id=self._count)
            self._count = max(self._count, counter.nv)
            self._solver.append_formula(counter.clauses)

    def exactly(self, count: int, literals: Sequence[int]) -> None:
        self.at_most(count, literals)
        self.at_most(len(literals) - count, [-literal for literal in literals])

    def prefer(self, literals: Iterable[int]) -> None:
        self._solver.set_phases(list(literals))

    def solve_a_little(self) -> bool | None:
        """Tell whether the clauses can all hold, or return None to be asked again."""
        self._solver.conf_budget(_CONFLICTS_AT_A_GO)
        found: bool | None = self._solver.solve_limited()
        return found

    def truths(self) -> Truths:
        return set(self._solver.get_model())


def cells_around(grid: Grid, patch: Sequence[int]) -> set[int]:
    return {other for cell in patch for other in grid.neighbours[cell]}.difference(patch)
