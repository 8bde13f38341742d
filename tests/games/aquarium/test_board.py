import pytest
from playwright.sync_api import expect

from tests.support.board import Board

# The lesson's tanks:  A A A B
#                      C A C B
#                      C C C B
#                      D D E E
LESSON = "?mode=lesson"


@pytest.fixture
def database_kind():
    return "sqlite"


def test_water_finds_its_level_and_a_met_number_closes_its_line(page):
    board = Board.open(page, "aquarium", LESSON)
    crosses = board.svg.locator(".cross:not([display])")

    board.svg.focus()
    board.keys("ArrowDown", "Space")
    expect(board.heard).to_contain_text("5 cells now water.")
    board.keys("Space")
    expect(board.heard).to_have_text("2 cells now blank.")
    board.keys("ArrowRight", "x")
    expect(crosses).to_have_count(4)

    board.tap((-0.4, 3.5), (0.5, 3.5))
    expect(board.heard).to_contain_text("Complete: row 4")
    expect(crosses).to_have_count(4)
    board.tap((-0.4, 3.5))
    expect(crosses).to_have_count(6)

    board.drag((3.5, 2.5), (3.5, 0.5), alternate=True)
    expect(board.svg.locator('.is-broken[data-part="clue:7"]')).to_have_count(1)
