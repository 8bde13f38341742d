"""Fillomino as clauses. Sizes are held by objections, since a patch may have any shape.

A cell has a label for each small number, and for each given that could reach it. A patch with no
given may be of any size, so one more label stands for all the large ones of that kind.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from uo.engines.grid import Grid, grid_of
from uo.engines.interface import Answer, Puzzle
from uo.formats.verdict.formula import Clause, Formula, Rules, Truths

_LARGEST_SMALL = 6
_UNGIVEN = 0


def fillomino(formula: Formula, puzzle: Puzzle) -> Rules:
    board = _Board(formula, grid_of(puzzle["w"], puzzle["h"]), puzzle["givens"])
    return Rules(board.choices, board.answer, board.objections)


def _least_size(label: int) -> int:
    return _LARGEST_SMALL + 1 if label == _UNGIVEN else label


def _labels(grid: Grid, givens: list[int]) -> list[set[int]]:
    labels = [{given} for given in givens]
    for blanks in grid.patches(givens):
        for cell in () if givens[blanks[0]] else blanks:
            labels[cell] = set(range(1, min(len(blanks), _LARGEST_SMALL) + 1))
            if len(blanks) > _LARGEST_SMALL:
                labels[cell].add(_UNGIVEN)
    for number in set(givens) - {0}:
        reached = edge = {cell for cell, given in enumerate(givens) if given == number}
        for _ in range(number - 1):
            steps = (other for cell in edge for other in grid.neighbours[cell])
            edge = {cell for cell in steps if not givens[cell]} - reached
            reached |= edge
        for cell in reached:
            labels[cell].add(number)
    return labels


class _Board:
    def __init__(self, formula: Formula, grid: Grid, givens: list[int]) -> None:
        self._formula, self._grid, self._givens = formula, grid, givens
        self._labels = [
            {label: formula.variable() for label in sorted(labels)}
            for labels in _labels(grid, givens)
        ]
        self.choices: dict[int, Sequence[int]] = {
            has: [cell] for cell, labels in enumerate(self._labels) for has in labels.values()
        }
        self._joins: list[dict[int, int]] = [{} for _ in givens]
        """For each cell and each of its neighbours, whether they are in one patch."""

        for cell, neighbours in enumerate(grid.neighbours):
            for other in neighbours:
                if other > cell:
                    self._add_join(cell, other)
            self._add_cell(cell)

    def _add_join(self, cell: int, other: int) -> None:
        formula, mine, theirs = self._formula, self._labels[cell], self._labels[other]
        joined = self._joins[cell][other] = self._joins[other][cell] = formula.variable()
        for label in mine.keys() | theirs.keys():
            here, there = mine.get(label, -formula.true), theirs.get(label, -formula.true)
            formula.add([-joined, -here, there])
            formula.add([-joined, here, -there])
            if label != _UNGIVEN:
                formula.add([-here, -there, joined])
        if _UNGIVEN in mine and _UNGIVEN in theirs:
            # Labels alone do not say where two large patches meet.
            joined_ungiven = formula.variable()
            formula.add([-joined_ungiven, joined])
            formula.add([-joined_ungiven, mine[_UNGIVEN]])
            formula.add([joined_ungiven, -joined, -mine[_UNGIVEN]])
            self.choices[joined_ungiven] = [cell, other]

    def _add_cell(self, cell: int) -> None:
        formula, labels, joins = self._formula, self._labels[cell], self._joins[cell].values()
        formula.exactly(1, list(labels.values()))
        formula.add([*joins, labels.get(1, -formula.true)])
        for label in labels.keys() & {1, 2, 3, 4}:
            for too_many in combinations(joins, label):
                formula.add([-labels[label], *(-joined for joined in too_many)])

    def _ways(self, truths: Truths) -> list[list[int]]:
        return [[other for other, on in joins.items() if on in truths] for joins in self._joins]

    def answer(self, truths: Truths) -> Answer:
        numbers = [0] * self._grid.size
        for patch in self._grid.patches(numbers, self._ways(truths)):
            for cell in patch:
                numbers[cell] = len(patch)
        return numbers

    def objections(self, truths: Truths) -> Iterator[Clause]:
        patches = self._grid.patches([0] * self._grid.size, self._ways(truths))
        patch_of = {cell: patch for patch in patches for cell in patch}
        for patch in patches:
            labels = self._labels[patch[0]]
            label = next(label for label, has in labels.items() if has in truths)
            size = len(patch)
            if size < _least_size(label):
                fitting = [has for number, has in labels.items() if _least_size(number) <= size]
                yield [*self._opens(patch), *fitting]
            elif label == _UNGIVEN:
                yield from self._against_ungiven(patch, patch_of, truths)
            elif size > label:
                for start in patch:
                    too_many = self._spread(start, label + 1, truths)
                    yield [-self._labels[cell][label] for cell in too_many]
            elif label > _LARGEST_SMALL and not any(self._givens[cell] for cell in patch):
                yield [*self._opens(patch), -labels[label]]

    def _against_ungiven(
        self, patch: list[int], patch_of: dict[int, list[int]], truths: Truths
    ) -> Iterator[Clause]:
        """It may have no wall within it, and no neighbour of its own size."""
        for cell in patch:
            for other, joined in self._joins[cell].items():
                beside = patch_of[other]
                if joined in truths or len(beside) != len(patch):
                    continue
                if beside is patch:
                    yield [*self._parts(patch, truths), joined]
                else:
                    both = patch + beside
                    yield [*self._parts(both, truths), *self._opens(patch), *self._opens(beside)]
                return

    def _opens(self, patch: list[int]) -> Clause:
        """Say that these cells are joined to one more."""
        inside = set(patch)
        joins = (join for cell in patch for join in self._joins[cell].items())
        return [joined for other, joined in joins if other not in inside]

    def _parts(self, cells: list[int], truths: Truths) -> Clause:
        """Say that one of these cells' joins is undone."""
        return list({-on for cell in cells for on in self._joins[cell].values() if on in truths})

    def _spread(self, start: int, count: int, truths: Truths) -> list[int]:
        """Find the nearest cells of a patch."""
        cells = [start]
        for cell in cells:
            if len(cells) >= count:
                break
            joins = self._joins[cell].items()
            cells += [other for other, on in joins if on in truths and other not in cells]
        return cells[:count]
