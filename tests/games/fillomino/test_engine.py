import random

import pytest

from tests.support.search import fillings
from tests.support.tools import in_node
from uo.engines.fillomino import ENGINE
from uo.engines.grid import grid_of
from uo.engines.interface import Deduced


def puzzle_of(width, givens):
    return {"game": "fillomino", "w": width, "h": len(givens) // width, "givens": givens}


def every_answer(width, height):
    grid = grid_of(width, height)

    def may_stand(values):
        """No patch is too big, and each that is too small has an empty cell beside it."""
        numbers = values + [0] * (grid.size - len(values))
        for patch in grid.patches(numbers):
            number = numbers[patch[0]]
            may_grow = any(
                beside >= len(values) for cell in patch for beside in grid.neighbours[cell]
            )
            if number and len(patch) != number and not (len(patch) < number and may_grow):
                return False
        return True

    return list(fillings([range(1, grid.size + 1)] * grid.size, may_stand))


def test_the_solvers_finish_only_puzzles_that_have_one_solution():
    answers = every_answer(4, 2)
    draws = random.Random(1)
    puzzles = [
        puzzle_of(4, [number * (draws.random() < 0.5) for number in draws.choice(answers)])
        for _ in range(200)
    ]
    results = [ENGINE.solve(puzzle) for puzzle in puzzles]
    solved = [pair for pair in zip(puzzles, results, strict=True) if pair[1].answer]
    assert 30 < len(solved) < len(puzzles)
    for puzzle, result in solved:
        givens = [(cell, given) for cell, given in enumerate(puzzle["givens"]) if given]
        fitting = [each for each in answers if all(each[cell] == given for cell, given in givens)]
        assert fitting == [result.answer]
    twins = in_node("uo/static/games/fillomino/engine.js", "solve", [[each] for each in puzzles])
    assert twins == [result._asdict() for result in results]


@pytest.mark.parametrize("number", [12, 36])
def test_a_patch_may_be_larger_than_nine(number):
    puzzle = puzzle_of(6, [number] + [0] * (number - 1))
    assert ENGINE.solve(puzzle).answer == [number] * number
    [twin] = in_node("uo/static/games/fillomino/engine.js", "solve", [[puzzle]])
    assert twin["answer"] == [number] * number


@pytest.mark.parametrize("givens", [[0, 0, 0, 0], [1, 1, 0, 0], [4, 0, 0, 1]], ids=str)
def test_an_ambiguous_or_impossible_puzzle_is_unsolved(givens):
    assert ENGINE.solve(puzzle_of(2, givens)) == Deduced()


def test_the_largest_board_with_one_given_is_unsolved():
    assert ENGINE.solve(puzzle_of(30, [400] + [0] * 899)) == Deduced()
