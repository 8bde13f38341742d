"""Every game on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.browser import PHONE
from tests.support.dailies import TODAY
from tests.support.pages import assert_accessible, sign_up
from tests.support.puzzles import each_game
from uo.catalog import GAMES, daily_games


@each_game(daily_games(TODAY))
@pytest.mark.thorough(but=3)
def test_a_daily_solved_on_a_phone_is_ranked(app, phone, game):
    sign_up(phone, "Ada")
    board = Board.open(phone, game.slug)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    expect(phone.locator("#tools")).to_be_in_viewport(ratio=1)
    assert_accessible(phone)

    sheet = board.solve(app, game.slug)

    expect(sheet).to_contain_text("#1")


def test_a_phone_on_its_side_has_a_large_board_with_the_tools_beside_it(new_device):
    phone = new_device(**PHONE | {"viewport": {"width": 740, "height": 360}})
    for slug in GAMES:
        board = Board.open(phone, slug).svg.bounding_box()
        tools = phone.locator("#tools").bounding_box()

        assert min(board["width"], board["height"]) >= 300, slug
        assert board["x"] + board["width"] <= tools["x"], slug
        assert phone.evaluate("document.documentElement.scrollWidth") == 740, slug
