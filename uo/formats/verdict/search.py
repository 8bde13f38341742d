"""Looking for a puzzle's answers, a little at a time."""

from time import process_time

from uo.engines.interface import Puzzle
from uo.formats.verdict import counted_games, fillomino, joined_games
from uo.formats.verdict.findings import Verdict
from uo.formats.verdict.formula import Formula, Truths

_RULES = {
    "aquarium": counted_games.aquarium,
    "fillomino": fillomino.fillomino,
    "galaxies": joined_games.galaxies,
    "griddles": counted_games.griddles,
    "hashi": joined_games.hashi,
    "star-battle": counted_games.star_battle,
    "sudoku": counted_games.sudoku,
    "yin-yang": joined_games.yin_yang,
}


class Search:
    """After the first answer, each must differ from it in a cell that is not yet known as open."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._formula = Formula()
        self._rules = _RULES[puzzle["game"]](self._formula, puzzle)
        self._first: Truths | None = None
        self._open: set[int] = set()
        self._is_over = False

    @property
    def verdict(self) -> Verdict:
        if self._first is None:
            return Verdict("none" if self._is_over else "undecided")
        answer = self._rules.answer(self._first)
        if not self._open:
            return Verdict("one" if self._is_over else "undecided", answer)
        cells = tuple(sorted(self._open))
        return Verdict("several", answer, open_cells=cells, all_open_found=self._is_over)

    def look_for_two(self, until: float) -> None:
        while not (self._is_over or self._open) and process_time() < until:
            self._step()

    def find_open_cells(self, until: float) -> None:
        while not self._is_over and process_time() < until:
            self._step()

    def _step(self) -> None:
        found = self._formula.solve_a_little()
        self._is_over = found is False
        if not found:
            return
        truths = self._formula.truths()
        objections = list(self._rules.objections(truths)) if self._rules.objections else []
        for clause in objections:
            self._formula.add(clause)
        if not objections:
            self._accept(truths)

    def _accept(self, truths: Truths) -> None:
        first = self._first = self._first or truths
        choices = self._rules.choices
        for choice, cells in choices.items():
            if (choice in first) != (choice in truths):
                self._open.update(cells)
        changes = [
            -choice if choice in first else choice
            for choice, cells in choices.items()
            if not self._open.issuperset(cells)
        ]
        self._formula.add(changes)
        # A far-off answer opens many cells at once, but it would meet many objections.
        if self._open and not self._rules.objections:
            self._formula.prefer(changes)
