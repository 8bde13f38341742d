"""Every game on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.dailies import TODAY
from tests.support.pages import assert_accessible, sign_up
from tests.support.puzzles import each_game
from uo.catalog import daily_games


@each_game(daily_games(TODAY))
@pytest.mark.thorough(but=2)
def test_a_daily_solved_on_a_phone_is_ranked(app, phone, game):
    sign_up(phone, "Ada")
    board = Board.open(phone, game.slug)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    expect(phone.locator("#tools")).to_be_in_viewport(ratio=1)
    assert_accessible(phone)

    sheet = board.solve(app, game.slug)

    expect(sheet).to_contain_text("#1")
