"""Target in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.games.target.play import tap_steps
from tests.support.board import Board
from tests.support.newcomer import Newcomer
from tests.support.pages import assert_accessible, sign_up

MEDIUM = "?slot=medium&code=9UK4TM"  # 157 from 1, 6, 8, 9, 10 and 75


@pytest.fixture
def database_kind():
    return "sqlite"


def test_a_thumb_goes_wrong_is_led_back_and_finds_a_way_of_its_own(phone):
    sign_up(phone, "Ada")
    board = Board.open(phone, "target", MEDIUM)
    steps = board.svg.locator(".step:not([data-draft]) text").filter(has_text="=")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    expect(phone.locator("#tools")).to_be_in_viewport(ratio=1)
    assert board.svg.locator(".sign").first.bounding_box()["height"] >= 44

    tap_steps(board, [[75, "/", 8]])
    expect(board.message).to_have_text("75 ÷ 8 does not come out whole. Try another pair.")
    tap_steps(board, [[10, "-", 8], [75, "*", 9], [675, "*", 6]])
    expect(steps).to_have_text(["10 \N{MINUS SIGN} 8 = 2", "75 × 9 = 675", "675 × 6 = 4050"])
    board.press("hint")
    expect(board.message).to_contain_text("Take back your last 2 steps.")
    assert_accessible(phone)
    board.tap(*Newcomer(board).places(".is-target"))
    expect(steps).to_have_count(1)

    phone.reload()
    board = Board(phone)
    board.press("hint")
    expect(board.message).to_contain_text("Can you make")
    board.think(60)
    tap_steps(board, [[75, "*", 2], [150, "+", 6], [156, "+", 1]])

    expect(board.result()).to_contain_text("You took 4 steps. It can be done in 3: 9 × 8 = 72")
    with phone.expect_response("**/api/solve/") as reply:
        phone.reload()  # which asks the referee again
    assert reply.value.json()["timing"] == "verified"


def test_the_keyboard_solves_and_a_screen_reader_hears_each_step(page):
    board = Board.open(page, "target", MEDIUM)
    board.svg.focus()
    expect(board.heard).to_have_text("Make 157. You have 1, 6, 8, 9, 10 and 75.")

    board.keys("6", "+", "1", "Enter")
    expect(board.heard).to_have_text("6 plus 1 is 7. You have 7, 8, 9, 10 and 75.")
    board.keys("Backspace")
    expect(board.heard).to_contain_text("Back at the start.")
    board.keys("9", "x", "8", "Enter", "+", "1", "0")
    expect(board.heard).to_have_text("72 plus 10 is 82. You have 1, 6, 82 and 75.")
    assert_accessible(page)

    board.keys("ArrowDown", "ArrowDown", "ArrowDown")
    expect(board.heard).to_have_text("Plus.")
    board.keys("Space", "ArrowUp", "ArrowRight", "ArrowRight")
    expect(board.heard).to_have_text("75.")
    board.keys("Enter")

    expect(board.heard).to_have_text("82 plus 75 is 157. That is the target.")
    expect(board.result()).to_contain_text("there is no shorter way")
