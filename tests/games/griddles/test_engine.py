import random
from functools import reduce
from itertools import product
from operator import and_, or_

import pytest

from tests.support.paths import game_fixture
from tests.support.search import fillings, first_two_solutions
from tests.support.tools import in_node
from uo.engines.griddles import ENGINE
from uo.engines.griddles.line import read_line
from uo.engines.griddles.mirror import by_symmetry, mirrored_lines
from uo.engines.griddles.position import Position, lines_of
from uo.engines.griddles.rules import clues_of, runs_of
from uo.engines.griddles.solver import sweep
from uo.engines.griddles.state import CROSSED, FILLED, UNKNOWN, answer_of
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
    answers = [[int(draws.random() < 0.75) for _ in range(40 * 40)] for _ in range(4)]
    puzzles = [clues_of(40, 40, answer) for answer in [*answers, [1] * 1600, [0] * 1600]]
    puzzles += [puzzle | {"rows": puzzle["rows"][::-1]} for puzzle in puzzles]
    puzzles.append(puzzles[0] | {"rows": [[40, 40]] * 40})
    results = [ENGINE.solve(puzzle)._asdict() for puzzle in puzzles]
    assert results[4]["answer"] == [1] * 1600
    assert in_node("uo/static/games/griddles/engine.js", "solve", [[p] for p in puzzles]) == results


def test_a_puzzle_with_two_answers_is_left_unsolved():
    assert ENGINE.solve(clues_of(2, 2, [1, 0, 0, 1])) == Deduced()


def test_the_picture_librarys_check_is_line_logic_alone():
    for case in game_fixture("griddles", "advanced.jsonl"):
        assert UNKNOWN in sweep(case["puzzle"]).state


def test_symmetry_centres_the_middle_run_and_gives_each_half_its_share():
    answer = [1, 1, 0, 0, 1, 0, 0, 1, 1]
    position = Position(lines_of(clues_of(9, 1, answer)))
    row = mirrored_lines(position)[0]
    marks = {1: FILLED, 3: CROSSED, 4: FILLED, 5: CROSSED, 7: FILLED}
    assert dict(by_symmetry(position, row)) == marks


def test_mirrored_numbers_with_two_answers_are_not_taken_for_a_symmetric_picture():
    puzzle = clues_of(4, 2, [1, 0, 0, 1, 0, 1, 1, 0]) | {"rows": [[1, 1], [1, 1]]}
    assert mirrored_lines(Position(lines_of(puzzle))) == []
    assert ENGINE.solve(puzzle) == Deduced()


@pytest.mark.parametrize("slot", ENGINE.slots, ids=lambda slot: slot.key)
def test_line_logic_solves_every_picture_at_the_tier_of_its_size(slot):
    shelf = library_of("griddles").shelf(slot.size)
    for place in range(len(shelf.pictures)):
        puzzle, answer = shelf.made_at(place)
        assert answer_of(puzzle, sweep(puzzle).state) == answer, puzzle["picture"]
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
