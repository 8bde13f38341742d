"""Galaxies' own gestures and keys, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.support.board import Board


@pytest.fixture
def database_kind():
    return "sqlite"


def test_marks_by_mouse_and_lines_by_keyboard(page):
    board = Board.open(page, "galaxies", "?mode=lesson")

    board.drag((1.5, 1.5), (0.5, 1.5))
    expect(board.heard).to_contain_text("2 cells marked")
    expect(board.svg.locator(".arrow[d]")).to_have_count(2)

    board.keys("ArrowUp", "ArrowUp", "ArrowRight")
    expect(board.heard).to_contain_text("Row 1, columns 2–3: open edge")
    board.keys("Space")
    expect(board.heard).to_contain_text("1 line drawn. 0 of 5 galaxies finished")
