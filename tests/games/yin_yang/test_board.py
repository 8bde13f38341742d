"""Yin-Yang's own gestures and keys, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.support.board import Board


@pytest.fixture
def database_kind():
    return "sqlite"


def test_stones_by_mouse_and_keyboard(page):
    board = Board.open(page, "yin-yang", "?mode=lesson")

    board.drag((2.5, 0.5), (0.5, 0.5))
    expect(board.heard).to_contain_text("2 cells now white")
    board.tap((0.5, 1.5), alternate=True)
    expect(board.svg.locator('.stone[data-part="cell:4"]')).to_have_attribute("data-stone", "white")

    board.keys("ArrowDown", "b")
    expect(board.heard).to_contain_text("Row 3, column 1 is now black")
    board.keys("ArrowRight", "w")
    expect(board.heard).to_contain_text("Row 3, column 2: black, given")
    expect(board.svg.locator('.stone[data-part="cell:9"]')).to_have_attribute("data-stone", "black")
