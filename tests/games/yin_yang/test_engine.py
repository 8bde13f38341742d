"""Yin-Yang's solver and generator, judged by plain search."""

import random
from itertools import product

import pytest

from tests.support.puzzles import make, some_codes
from tests.support.search import fillings, first_two_solutions
from tests.support.tools import in_node
from uo.catalog import GAMES
from uo.engines.grid import grid_of
from uo.engines.interface import Deduced, Slot
from uo.engines.yin_yang import ENGINE
from uo.engines.yin_yang.layout import COLOURS, layout_of
from uo.engines.yin_yang.patterns import border_pair, border_parity, two_by_three
from uo.engines.yin_yang.position import Position

GAME = GAMES["yin-yang"]


def puzzle_of(width, height, givens):
    return {"game": "yin-yang", "w": width, "h": height, "givens": givens}


def candidates(puzzle):
    width, givens = puzzle["w"], puzzle["givens"]
    grid = grid_of(width, puzzle["h"])

    def may_stand(stones):
        last = len(stones) - 1
        if last > width and last % width:
            block = {stones[last - back] for back in (0, 1, width, width + 1)}
            if len(block) == 1:
                return False
        board = stones + givens[len(stones) :]
        other = 3 - stones[last]
        areas = grid.patches([stone == stones[last] for stone in board])
        return sum(any(board[cell] == other for cell in area) for area in areas) <= 1

    choices = [[given] if given else [1, 2] for given in givens]
    return fillings(choices, may_stand)


def solutions(puzzle):
    return first_two_solutions(ENGINE, puzzle, candidates(puzzle))


@pytest.mark.parametrize("tier", ["easy", "medium", "hard"])
def test_search_finds_no_second_answer(tier):
    slot = Slot(6, tier)
    for code in some_codes(GAME, slot, 4):
        puzzle, answer = make(GAME, slot, code)
        assert solutions(puzzle) == [answer], code


def test_on_scattered_stones_the_solvers_answer_only_where_search_finds_one_answer():
    draws = random.Random(1)
    puzzles = []
    for _ in range(400):
        width, height = draws.randint(1, 5), draws.randint(1, 4)
        puzzles.append(puzzle_of(width, height, draws.choices([0, 0, 0, 1, 2], k=width * height)))
    results = [ENGINE.solve(puzzle) for puzzle in puzzles]
    assert {result.tier for result in results} == {None, "easy", "medium", "hard"}
    for puzzle, result in zip(puzzles, results, strict=True):
        if result.answer:
            assert solutions(puzzle) == [result.answer], puzzle
    twins = in_node("uo/static/games/yin-yang/engine.js", "solve", [[each] for each in puzzles])
    assert twins == [result._asdict() for result in results]


@pytest.mark.parametrize(
    "stones", [{}, {0: 1, 465: 2}, {0: 1, 29: 2, 870: 2, 899: 1}], ids=["bare", "open", "crossed"]
)
def test_the_largest_board_is_left_unsolved_if_ambiguous_or_contradictory(stones):
    givens = [stones.get(cell, 0) for cell in range(900)]
    assert ENGINE.solve(puzzle_of(30, 30, givens)) == Deduced()


@pytest.mark.parametrize("slot", GAME.lineup, ids=lambda slot: slot.key)
def test_a_daily_gives_few_stones_and_some_of_each_colour(slot):
    for code in some_codes(GAME, slot, 4):
        givens = make(GAME, slot, code).puzzle["givens"]
        assert givens.count(0) >= len(givens) / 2
        assert 1 / 3 <= givens.count(1) / givens.count(2) <= 3


@pytest.mark.parametrize(("width", "height"), [(2, 2), (2, 5), (3, 4), (4, 4), (5, 4)])
def test_no_pattern_goes_against_any_answer(width, height):
    """Take every answer of a small board, so that rare shapes are among them."""
    layout, draws = layout_of(width, height), random.Random(2)
    blank = puzzle_of(width, height, [0] * width * height)
    answers = [list(each) for each in candidates(blank) if not ENGINE.check(blank, list(each))]
    found = 0
    for answer in answers:
        whole = Position.of(layout, answer)
        for _ in range(5):
            known = Position.of(layout, [stone * (draws.random() < 0.5) for stone in answer])
            for deduce, colour in product((two_by_three, border_pair, border_parity), COLOURS):
                cells = deduce(known, colour)
                assert not cells & ~whole.stones[colour], (deduce.__name__, answer)
                found += bool(cells & known.empty)
    assert found
