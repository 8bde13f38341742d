import pytest
from playwright.sync_api import expect

from tests.games.fillomino.play import press
from tests.support.board import Board

# The lesson's givens:  3 . 2 .
#                       1 . 4 4
#                       5 5 4 .
#                       5 . 5 .
LESSON = "?mode=lesson"


@pytest.fixture
def database_kind():
    return "sqlite"


def test_typing_noting_and_copying(page):
    board = Board.open(page, "fillomino", LESSON)
    written = board.svg.locator(".written:not(:empty)")
    notes = board.svg.locator(".note")

    board.svg.focus()
    board.keys("7", "ArrowRight", "Shift+Digit2", "Shift+Digit3")
    expect(board.heard).to_have_text("Row 1, column 2: empty, notes 2 and 3.")
    expect(written).to_have_count(0)

    board.keys("2")
    expect(board.heard).to_have_text("Row 1, column 2: 2, finished.")
    expect(notes).to_have_count(0)
    board.keys("Backspace")
    expect(notes).to_have_text(["2", "3"])

    press(board, "10+")
    press(board, "10+")
    expect(written).to_have_text(["11"])
    expect(board.svg.locator('.is-broken[data-part="cell:1"]')).to_have_count(1)

    board.drag((0.5, 0.5), (1.5, 0.5), (1.5, 1.5))
    expect(written).to_have_text(["3", "3"])
    expect(board.svg.locator('[data-finished="3"]')).to_have_count(3)

    board.drag((3.5, 2.5), (3.5, 3.5))
    board.press("alternate")
    board.keys("4")
    expect(notes).to_have_text(["4", "4"])
