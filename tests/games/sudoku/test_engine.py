import random
import subprocess
from itertools import islice

import pytest

from tests.support.puzzles import each_slot, make, some_codes
from tests.support.tools import in_node, program
from uo.catalog import GAMES
from uo.engines.interface import Deduced, MalformedPuzzle
from uo.engines.sudoku import ENGINE

TWIN = "uo/static/games/sudoku/engine.js"


def puzzle_of(side, givens):
    return {"game": "sudoku", "w": side, "h": side, "givens": givens}


def digits_of(line):
    return [0 if sign == "." else int(sign) for sign in line]


def answers_to(puzzle):
    """Plain backtracking, which shares nothing with the engine."""
    side, digits = puzzle["w"], list(puzzle["givens"])
    tall, wide = {4: (2, 2), 6: (2, 3), 9: (3, 3)}[side]
    houses = [
        {("row", y), ("column", x), ("box", y // tall, x // wide)}
        for y in range(side)
        for x in range(side)
    ]
    near = [[other for other, theirs in enumerate(houses) if own & theirs] for own in houses]

    def options(cell):
        return set(range(1, side + 1)) - {digits[other] for other in near[cell]}

    def extend():
        empty = [cell for cell, digit in enumerate(digits) if not digit]
        if not empty:
            yield list(digits)
            return
        cell = min(empty, key=lambda each: len(options(each)))
        for digit in options(cell):
            digits[cell] = digit
            yield from extend()
        digits[cell] = 0

    return list(islice(extend(), 2))


def solved_by_both(puzzles):
    results = [ENGINE.solve(puzzle) for puzzle in puzzles]
    assert in_node(TWIN, "solve", [[each] for each in puzzles]) == [r._asdict() for r in results]
    return results


@each_slot([GAMES["sudoku"]])
def test_a_made_puzzle_is_symmetric_and_has_one_answer(game, slot):
    for code in some_codes(game, slot):
        puzzle, answer = make(game, slot, code)
        is_given = [bool(given) for given in puzzle["givens"]]
        assert is_given == is_given[::-1], code
        assert answers_to(puzzle) == [answer], code


def test_the_solvers_finish_only_puzzles_that_have_one_answer():
    draws = random.Random(1)
    answer = make(GAMES["sudoku"], ENGINE.slots[0], "AAAAAA").answer
    puzzles = [puzzle_of(6, [each * (draws.random() < 0.4) for each in answer]) for _ in range(60)]
    results = solved_by_both(puzzles)
    assert 5 < sum(result.answer is not None for result in results) < len(puzzles)
    for puzzle, result in zip(puzzles, results, strict=True):
        assert (answers_to(puzzle) == [answer]) == (result.answer == answer)


@pytest.mark.parametrize(
    "line", ["." * 16, "11" + "." * 14, "1234341221434312", ".234341221434312", "12....3........4"]
)
def test_an_ambiguous_or_impossible_puzzle_is_unsolved(line):
    assert solved_by_both([puzzle_of(4, digits_of(line))]) == [Deduced()]


@pytest.mark.parametrize(("width", "height"), [(5, 5), (9, 6), (16, 16)])
def test_a_board_without_known_boxes_is_malformed(width, height):
    with pytest.raises(MalformedPuzzle, match="4, 6 or 9"):
        ENGINE.validate({"w": width, "h": height, "givens": [0] * (width * height)})


@pytest.mark.parametrize("difficulty", ["intermediate", "expert"])
def test_qqwings_puzzles_are_finished_with_no_wrong_step(difficulty):
    """qqwing takes no seed, so a rare puzzle that is beyond us must not fail this."""
    options = ["--difficulty", difficulty, "--one-line", "--solution"]
    lines = subprocess.check_output([program("qqwing"), "--generate", "10", *options], text=True)
    grids = [digits_of(line) for line in lines.split()]
    puzzles, answers = [puzzle_of(9, givens) for givens in grids[::2]], grids[1::2]

    found = [result.answer for result in solved_by_both(puzzles)]

    assert all(ours in (None, theirs) for ours, theirs in zip(found, answers, strict=True)), lines
    assert found.count(None) <= 1, lines
    made = [[{"puzzle": p, "answer": a}] for p, a in zip(puzzles, answers, strict=True)]
    assert all(in_node("tests/games/sudoku/probes.js", "hintsFor", made))
