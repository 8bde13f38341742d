import random
from functools import reduce
from itertools import product
from operator import and_, or_

import pytest

from tests.support.search import fillings, first_two_solutions
from tests.support.tools import in_node
from uo.engines.griddles import ENGINE
from uo.engines.griddles.line import read_line
from uo.engines.griddles.rules import clues_of, runs_of
from uo.engines.interface import Deduced
from uo.engines.library import library_of


def layouts(runs, length):
    return [cells for cells in product((0, 1), repeat=length) if runs_of(cells) == runs]


def mask(cells):
    return sum(cell << place for place, cell in enumerate(cells))


def test_a_line_is_read_as_trying_every_layout_would_read_it():
    length = 6
    for runs in {tuple(runs_of(cells)) for cells in product((0, 1), repeat=length)}:
        ways = [mask(cells) for cells in layouts(list(runs), length)]
        for marks in product("?#x", repeat=length):
            filled, crossed = (mask(mark == kind for mark in marks) for kind in "#x")
            left = [way for way in ways if way & filled == filled and not way & crossed]
            expected = (reduce(and_, left), ~reduce(or_, left) % 2**length) if left else None
            assert read_line(runs, length, filled, crossed) == expected, (runs, marks)


def test_both_solvers_agree_on_the_longest_lines_and_on_nonsense():
    draws = random.Random(4)
    answers = [[int(draws.random() < 0.75) for _ in range(30 * 30)] for _ in range(4)]
    puzzles = [clues_of(30, 30, answer) for answer in [*answers, [1] * 900, [0] * 900]]
    puzzles += [puzzle | {"rows": puzzle["rows"][::-1]} for puzzle in puzzles]
    puzzles.append(puzzles[0] | {"rows": [[30, 30]] * 30})
    results = [ENGINE.solve(puzzle)._asdict() for puzzle in puzzles]
    assert results[4]["answer"] == [1] * 900
    assert in_node("uo/static/games/griddles/engine.js", "solve", [[p] for p in puzzles]) == results


def test_a_puzzle_with_two_answers_is_left_unsolved():
    assert ENGINE.solve(clues_of(2, 2, [1, 0, 0, 1])) == Deduced()


@pytest.mark.parametrize("slot", ENGINE.slots, ids=lambda slot: slot.key)
def test_line_logic_solves_every_picture_at_the_tier_of_its_size(slot):
    shelf = library_of("griddles").shelf(slot.size)
    for place in range(len(shelf.pictures)):
        puzzle, answer = shelf.made_at(place)
        assert ENGINE.solve(puzzle) == Deduced(slot.difficulty, answer), puzzle["picture"]
        assert len(puzzle["colours"]) == len(answer)
        assert int(max(puzzle["colours"])) < len(puzzle["palette"])


@pytest.mark.parametrize("place", range(6))
def test_search_finds_no_second_answer(place):
    puzzle, answer = library_of("griddles").shelf(10).made_at(place)
    openings = [
        {cells[:length] for cells in layouts(runs, 10) for length in range(11)}
        for runs in puzzle["cols"]
    ]

    def may_stand(rows):
        return all(column in openings[x] for x, column in enumerate(zip(*rows, strict=True)))

    found = fillings([layouts(runs, 10) for runs in puzzle["rows"]], may_stand)
    answers = ([cell for row in rows for cell in row] for rows in found)
    assert first_two_solutions(ENGINE, puzzle, answers) == [answer]
