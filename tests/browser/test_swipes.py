"""A swipe on a board must not become a fling, which would swallow the next tap."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.board import Board

# A board may replace what is under the finger, and its touches then bubble nowhere.
WATCH_TOUCHES = """() => {
    window.moves = [];
    addEventListener("touchstart", ({ target }) =>
        target.addEventListener("touchmove", (event) => moves.push(event)));
}"""


def swipe(board, start, across):
    board.touch("Start", start)
    for step in range(1, 7):
        board.touch("Move", start | {"x": start["x"] + across * step / 6})
    board.touch("End")


def test_undo_straight_after_a_swipe_is_heard(phone):
    board = Board.open(phone, "griddles", "?slot=10/easy&code=AAA222")
    undo = phone.locator('[data-action="undo"]')
    box = undo.bounding_box()
    [start] = board.on_screen((0.5, 4.5))
    for _ in range(6):
        swipe(board, start, 200)
        assert any(board.save()["state"])
        time.sleep(0.05)
        board.touch("Start", {"x": box["x"] + 20, "y": box["y"] + 20})
        board.touch("End")
        expect(undo).to_be_disabled(timeout=5000)


@pytest.mark.parametrize("slug", ["chess", "solitaire", "hashi"])
@pytest.mark.thorough(but=1)
def test_no_swipe_is_left_to_the_browser(phone, slug):
    board = Board.open(phone, slug, "?mode=lesson")
    phone.evaluate(WATCH_TOUCHES)
    box = board.svg.bounding_box()
    for eighth in range(8):
        share = (eighth + 0.5) / 8
        start = {"x": box["x"] + box["width"] * share, "y": box["y"] + box["height"] * share}
        swipe(board, start, 80 if share < 0.5 else -80)

    assert set(phone.evaluate("moves.map((event) => event.defaultPrevented)")) == {True}
