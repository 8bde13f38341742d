"""The games whose rules only count and place, and so can be listed whole."""

from collections.abc import Sequence
from itertools import pairwise

from uo.engines.grid import cells_by_region, grid_of
from uo.engines.interface import Puzzle
from uo.engines.sudoku.layout import layout_of
from uo.formats.verdict.formula import Formula, Rules


def _marked(marks: list[int]) -> Rules:
    """For an answer of a 0 or a 1 in each cell."""
    choices: dict[int, Sequence[int]] = {mark: [cell] for cell, mark in enumerate(marks)}
    return Rules(choices, lambda truths: [int(mark in truths) for mark in marks])


def star_battle(formula: Formula, puzzle: Puzzle) -> Rules:
    grid = grid_of(puzzle["w"], puzzle["h"])
    stars = formula.variables(grid.size)
    for cell, star in enumerate(stars):
        for other in grid.touching[cell]:
            if other > cell:
                formula.add([-star, -stars[other]])
    regions = cells_by_region(puzzle["regions"])
    # A solver is slow to see that two ways of counting all the stars disagree.
    if not grid.width == grid.height == len(regions):
        formula.add([])
    for unit in (*grid.rows, *grid.columns, *regions):
        formula.exactly(puzzle["stars"], [stars[cell] for cell in unit])
    return _marked(stars)


def aquarium(formula: Formula, puzzle: Puzzle) -> Rules:
    grid = grid_of(puzzle["w"], puzzle["h"])
    wet = formula.variables(grid.size)
    for tank in cells_by_region(puzzle["regions"]):
        for cell, later in pairwise(tank):
            formula.add([-wet[cell], wet[later]])
            if cell // grid.width == later // grid.width:
                formula.add([wet[cell], -wet[later]])
    totals = puzzle["rows"] + puzzle["cols"]
    if None not in totals and sum(puzzle["rows"]) != sum(puzzle["cols"]):
        formula.add([])
    for line, total in zip(grid.rows + grid.columns, totals, strict=True):
        if total is not None:
            formula.exactly(total, [wet[cell] for cell in line])
    return _marked(wet)


def griddles(formula: Formula, puzzle: Puzzle) -> Rules:
    grid = grid_of(puzzle["w"], puzzle["h"])
    filled = formula.variables(grid.size)
    if sum(map(sum, puzzle["rows"])) != sum(map(sum, puzzle["cols"])):
        formula.add([])
    for line, runs in zip(grid.rows + grid.columns, puzzle["rows"] + puzzle["cols"], strict=True):
        _place_runs(formula, [filled[cell] for cell in line], runs)
    return _marked(filled)


def _place_runs(formula: Formula, line: list[int], runs: list[int]) -> None:
    """Each run is shifted from its earliest place, by at least as much as the run before it."""
    slack = len(line) - (sum(runs) + len(runs) - 1)
    if slack < 0:
        formula.add([])
        return
    covers: list[list[int]] = [[] for _ in line]
    earliest = 0
    before: list[int] = []
    for run in runs:
        at_least = [formula.true, *formula.variables(slack), -formula.true]
        for shifted, further in pairwise(at_least):
            formula.add([-further, shifted])
        for earlier_run, this_run in zip(before, at_least, strict=False):
            formula.add([-earlier_run, this_run])
        for offset in range(run + slack):
            reaches = at_least[max(offset - run + 1, 0)]
            has_passed = at_least[min(offset, slack) + 1]
            covered = formula.variable()
            formula.add([-covered, reaches])
            formula.add([-covered, -has_passed])
            formula.add([-reaches, has_passed, covered])
            formula.add([-covered, line[earliest + offset]])
            covers[earliest + offset].append(covered)
        earliest, before = earliest + run + 1, at_least
    for filled, by_runs in zip(line, covers, strict=True):
        formula.add([-filled, *by_runs])


def sudoku(formula: Formula, puzzle: Puzzle) -> Rules:
    layout = layout_of(puzzle["w"])
    holds = [{digit: formula.variable() for digit in layout.digits} for _ in layout.cells]
    for digits, given in zip(holds, puzzle["givens"], strict=True):
        formula.exactly(1, list(digits.values()))
        if given:
            formula.add([digits[given]])
    for house in layout.houses:
        for digit in layout.digits:
            formula.exactly(1, [holds[cell][digit] for cell in house])
    return Rules(
        {choice: [cell] for cell in layout.cells for choice in holds[cell].values()},
        lambda truths: [
            digit for digits in holds for digit, choice in digits.items() if choice in truths
        ],
    )
