"""Star Battle's solver and generator, judged by plain search."""

import random
from itertools import combinations

import pytest

from tests.support.puzzles import make, some_codes
from tests.support.search import fillings, first_two_solutions
from tests.support.tools import in_node
from uo.catalog import GAMES
from uo.engines.grid import cells_by_region, grid_of
from uo.engines.interface import Deduced, Slot
from uo.engines.star_battle import ENGINE

GAME = GAMES["star-battle"]


def puzzle_of(size, stars, regions):
    return {"game": "star-battle", "w": size, "h": size, "stars": stars, "regions": regions}


def solutions(puzzle):
    """Search a one-star board by the column of each row's star."""
    size, regions = puzzle["w"], puzzle["regions"]

    def may_stand(columns):
        *above, x = columns
        if x in above or (above and abs(above[-1] - x) == 1):
            return False
        return len({regions[y * size + at] for y, at in enumerate(columns)}) == len(columns)

    answers = (
        [int(x == column) for column in columns for x in range(size)]
        for columns in fillings([range(size)] * size, may_stand)
    )
    return first_two_solutions(ENGINE, puzzle, answers)


@pytest.mark.parametrize("slot", [Slot(6, "easy"), Slot(8, "medium")], ids=lambda slot: slot.key)
def test_search_finds_no_second_answer(slot):
    for code in some_codes(GAME, slot, 4):
        puzzle, answer = make(GAME, slot, code)
        assert solutions(puzzle) == [answer], code


def test_on_scattered_regions_the_solvers_answer_only_where_search_finds_one_answer():
    draws = random.Random(1)
    puzzles = [puzzle_of(5, 1, draws.choices(range(5), [1, 1, 2, 3, 5], k=25)) for _ in range(400)]
    results = [ENGINE.solve(puzzle) for puzzle in puzzles]
    assert {None, "easy", "hard"} <= {result.tier for result in results}
    for puzzle, result in zip(puzzles, results, strict=True):
        if result.answer:
            assert solutions(puzzle) == [result.answer], puzzle
    twins = in_node("uo/static/games/star-battle/engine.js", "solve", [[each] for each in puzzles])
    assert twins == [result._asdict() for result in results]


@pytest.mark.parametrize("stars", [1, 5, 15])
def test_the_largest_board_is_left_unsolved_if_ambiguous_or_contradictory(stars):
    rows = [cell // 30 for cell in range(900)]
    assert ENGINE.solve(puzzle_of(30, stars, rows)) == Deduced()


@pytest.mark.parametrize("slot", GAME.lineup, ids=lambda slot: slot.key)
def test_regions_are_in_one_piece_and_none_gives_its_stars_away(slot):
    grid = grid_of(slot.size, slot.size)
    for code in some_codes(GAME, slot, 3):
        puzzle = make(GAME, slot, code).puzzle
        assert len(grid.patches(puzzle["regions"])) == slot.size
        for region in cells_by_region(puzzle["regions"]):
            placements = [
                stars
                for stars in combinations(region, puzzle["stars"])
                if stars[-1] not in grid.touching[stars[0]]
            ]
            assert len(placements) > 1, code
