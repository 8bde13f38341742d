"""Star Battle's own gestures and keys, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.support.board import Board


@pytest.fixture
def database_kind():
    return "sqlite"


def test_dots_and_stars_by_mouse_and_keyboard(page):
    board = Board.open(page, "star-battle", "?slot=6/easy&code=STAR23")
    auto_dots = board.svg.locator('[data-mark="auto-dot"]')

    board.tap((1.5, 0.5), alternate=True)
    expect(auto_dots).not_to_have_count(0)
    board.drag((0.5, 0.5), (3.5, 0.5))
    assert board.save()["state"][:6] == [2, 1, 2, 2, 0, 0]

    board.keys("ArrowDown", "s")
    expect(board.message).to_contain_text("Stars may not touch")
    board.keys("Backspace", "ArrowUp", "ArrowRight", "x")
    expect(board.heard).to_contain_text("Row 1, column 2 is now blank")
    expect(auto_dots).to_have_count(0)
