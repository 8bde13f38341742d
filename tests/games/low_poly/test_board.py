"""Low Poly in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.games.low_poly.play import dots
from tests.support.board import Board
from tests.support.puzzles import make
from uo.catalog import GAMES
from uo.engines.interface import Slot

CROSSED_AT_ITS_MIDDLE = 49


@pytest.fixture
def database_kind():
    return "sqlite"


def test_taps_at_a_crossing_draw_one_guide_then_the_other_then_neither(phone):
    board = Board.open(phone, "low-poly", "?slot=40/easy&code=R34237")
    puzzle, _ = make(GAMES["low-poly"], Slot(40, "easy"), "R34237")
    ends = [dots(board, puzzle)[dot] for dot in puzzle["guides"][CROSSED_AT_ITS_MIDDLE]]
    middle = [sum(axis) / 2 for axis in zip(*ends, strict=True)]

    def tap():
        board.tap(middle)
        return {guide for guide, entry in enumerate(board.save()["state"]) if entry}

    first = tap()
    expect(board.message).to_contain_text("Tap again for the other")
    second = tap()

    assert len(first) == len(second) == 1
    assert first != second
    assert CROSSED_AT_ITS_MIDDLE in first | second
    assert tap() == set()
