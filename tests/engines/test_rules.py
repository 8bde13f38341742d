"""Rules and solvers, against each game's fixtures and against other people's puzzles."""

import copy
import random

import pytest

from tests.support.paths import BORROWED, game_fixture, json_lines
from tests.support.puzzles import (
    DEDUCED_GAMES,
    MADE_GAMES,
    each_game,
    each_slot,
    make,
    some_codes,
    static_module,
)
from tests.support.tools import in_node
from uo.engines.interface import MalformedPuzzle

JUNK = [None, True, -1, 1.5, 10**30, "1", [], [[]], {}, [None, None, None], [0, 0, 0], 0, 41]

# What a puzzle carries that no rule reads.
LABELS = {"game", "picture", "name", "colours", "palette", "details", "setting", "things"}


def published(game, suffix):
    cases = json_lines(BORROWED / "published" / f"{game.slug}{suffix}")
    assert len(cases) >= 20
    return cases


def verdicts(game, cases):
    """Judge the cases in both languages, which must agree."""
    pairs = [[case["puzzle"], case["answer"]] for case in cases]
    for puzzle, _ in pairs:
        game.engine.validate(puzzle)
    in_python = [game.engine.check(*pair) for pair in pairs]
    assert in_node(static_module(game, "engine"), "check", pairs) == in_python
    return in_python


def a_puzzle(game):
    return game_fixture(game.slug, "golden.jsonl")[0]["made"]


# How many of each game's published puzzles logic finishes. A better solver may finish more.
FINISHED = {
    "hashi": 60,
    "star-battle": 60,
    "fillomino": 60,
    "yin-yang": 60,
    "galaxies": 60,
    "aquarium": 48,
    "griddles": 60,
}
PUBLISHED_GAMES = [game for game in DEDUCED_GAMES if game.slug in FINISHED]


@each_game(MADE_GAMES)
def test_each_broken_rule_is_named(game):
    cases = game_fixture(game.slug, "broken.jsonl")
    assert verdicts(game, cases) == [case["broken"] for case in cases]


@pytest.mark.borrowed
@each_game(PUBLISHED_GAMES)
def test_published_answers_are_accepted(game):
    assert set(verdicts(game, published(game, ".jsonl"))) == {None}


@pytest.mark.borrowed
@each_game(PUBLISHED_GAMES)
def test_published_near_misses_are_refused(game):
    assert None not in verdicts(game, published(game, ".wrong.jsonl"))


@pytest.mark.borrowed
@each_game(PUBLISHED_GAMES)
def test_the_solvers_finish_published_puzzles_alike_and_never_wrongly(game):
    cases = published(game, ".jsonl")
    results = [game.engine.solve(case["puzzle"]) for case in cases]
    for case, result in zip(cases, results, strict=True):
        assert result.answer in (None, case["answer"]), case["source"]
    assert sum(result.answer is not None for result in results) >= FINISHED[game.slug]
    twins = in_node(static_module(game, "engine"), "solve", [[case["puzzle"]] for case in cases])
    assert twins == [result._asdict() for result in results]


@each_slot(DEDUCED_GAMES)
@pytest.mark.thorough(but=24)
def test_a_made_puzzle_is_solved_by_logic_at_its_tier(game, slot):
    for code in some_codes(game, slot):
        puzzle, answer = make(game, slot, code)
        game.engine.validate(puzzle)
        assert game.engine.check(puzzle, answer) is None
        assert game.engine.gestures(puzzle, answer) > 0
        deduced = game.engine.solve(puzzle)
        assert deduced.answer == answer, code
        if slot.difficulty and game.source == "seeded":
            assert deduced.tier == slot.difficulty, code


@each_game(MADE_GAMES)
def test_junk_in_an_answer_is_refused_without_a_crash(game):
    made = a_puzzle(game)
    for junk in JUNK:
        for answer in ([junk], [junk, *made["answer"][1:]], [junk] * len(made["answer"])):
            if repr(answer) != repr(made["answer"]):
                assert game.engine.check(made["puzzle"], answer) is not None, answer


@each_game(MADE_GAMES)
def test_junk_in_a_puzzle_is_called_malformed_or_else_judged(game):
    made = a_puzzle(game)
    refused = set()
    for key, value in made["puzzle"].items():
        for junk in JUNK:
            for spoiled in [junk, [junk, *value[1:]]] if isinstance(value, list) else [junk]:
                puzzle = copy.deepcopy(made["puzzle"]) | {key: spoiled}
                try:
                    game.engine.validate(puzzle)
                except MalformedPuzzle:
                    refused.add(key)
                    continue
                game.engine.check(puzzle, made["answer"])
                found = game.engine.solve and game.engine.solve(puzzle).answer
                assert found is None or game.engine.check(puzzle, found) is None
    assert set(made["puzzle"]) - refused <= LABELS


@each_game(MADE_GAMES)
def test_any_state_can_be_read_as_an_answer(game):
    puzzle = a_puzzle(game)["puzzle"]
    draws = random.Random(1)
    state = [draws.choice([-1, 0, 1, 2, 3, 9999]) for _ in game.engine.blank(puzzle)]
    assert game.engine.check(puzzle, game.engine.answer_of(puzzle, state)) is not None
