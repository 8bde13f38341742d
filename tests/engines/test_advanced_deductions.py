"""The deductions that only other people's puzzles need.

A game's `advanced.jsonl` has puzzles with one answer, drawn at random until each needed the hint
that it names.
"""

import random

import pytest

from tests.support.paths import game_fixture
from tests.support.puzzles import DEDUCED_GAMES, each_game, static_module
from tests.support.tools import in_node

PROBES = "tests/engines/probes.js"
GAMES = [
    game for game in DEDUCED_GAMES if game.slug in ("aquarium", "fillomino", "griddles", "hashi")
]


@each_game(GAMES)
def test_both_solvers_finish_them(game):
    cases = game_fixture(game.slug, "advanced.jsonl")
    expected = [{"tier": "hard", "answer": case["answer"]} for case in cases]
    assert [game.engine.solve(case["puzzle"])._asdict() for case in cases] == expected
    calls = [[case["puzzle"]] for case in cases]
    assert in_node(static_module(game, "engine"), "solve", calls) == expected


@each_game(GAMES)
def test_hints_finish_them_by_the_deduction_that_they_need(game):
    cases = game_fixture(game.slug, "advanced.jsonl")
    results = in_node(PROBES, "rulesOfHints", [[game.slug, case] for case in cases])
    for case, rules in zip(cases, results, strict=True):
        assert case["needs"] in rules


@pytest.mark.parametrize(
    ("slug", "clues", "none"), [("fillomino", "givens", 0), ("aquarium", "rows", None)]
)
def test_with_clues_gone_neither_solver_settles_on_another_answer(slug, clues, none):
    [game] = [game for game in GAMES if game.slug == slug]
    draws = random.Random(slug)
    for case in game_fixture(slug, "advanced.jsonl"):
        fewer = [none if draws.random() < 0.15 else clue for clue in case["puzzle"][clues]]
        puzzle = case["puzzle"] | {clues: fewer}
        deduced = game.engine.solve(puzzle)
        assert deduced.answer in (None, case["answer"])
        assert in_node(static_module(game, "engine"), "solve", [[puzzle]]) == [deduced._asdict()]
