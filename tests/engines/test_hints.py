"""Hints alone finish any puzzle, and the board's state reads the same to the referee."""

import pytest

from tests.support.paths import game_fixture
from tests.support.puzzles import DEDUCED_GAMES, each_game, each_slot, order, some_codes
from tests.support.tools import in_node
from uo.catalog import GAMES
from uo.engines.chess.bundle import bundled

PROBES = "tests/engines/probes.js"


@each_slot(DEDUCED_GAMES)
@pytest.mark.thorough(but=22)
def test_hints_finish_a_puzzle_from_blank_half_done_and_with_slips(game, slot):
    calls = [[game.slug, order(game, slot, code)] for code in some_codes(game, slot)]
    for from_blank, _, _ in in_node(PROBES, "finishByHints", calls):
        assert from_blank


@each_game(DEDUCED_GAMES)
def test_the_lesson_is_short_and_hints_finish_it(game):
    [(from_blank, _, _)] = in_node(PROBES, "finishByHints", [[game.slug, None]])
    assert 2 <= len(from_blank) <= 16


@each_game(GAMES.values())
def test_a_hint_is_at_most_two_sentences_and_150_characters(game):
    if game.source == "positions":
        puzzles = [each.made()._asdict() for each in list(bundled().values())[::50]]
    else:
        slots = game.lineup or game.engine.slots[:3]
        puzzles = [order(game, slot, code) for slot in slots for code in some_codes(game, slot)[:2]]
    followed = in_node(PROBES, "wordyHints", [[game.slug, puzzle] for puzzle in puzzles])
    assert all(each["count"] for each in followed)
    assert [text for each in followed for text in each["wordy"]] == []


@each_game(DEDUCED_GAMES)
def test_the_referee_reads_a_state_as_the_board_does(game):
    made = game_fixture(game.slug, "golden.jsonl")[0]["made"]
    [states] = in_node(PROBES, "boardStates", [[game.slug, made]])
    assert game.engine.blank(made["puzzle"]) == states["blank"]
    assert game.engine.answer_of(made["puzzle"], states["solved"]) == made["answer"]
    if game.engine.state_of:
        assert game.engine.state_of(made["puzzle"], made["answer"]) == states["solved"]
