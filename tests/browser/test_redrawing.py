"""A move or an edit redraws what it changed, and leaves the rest alone."""

import json

import pytest

from tests.support.board import Board
from tests.support.editor import EDITED_GAMES, Editor, small
from tests.support.puzzles import each_game

# Attributes may come in any order, and each drawing of a board numbers its clips afresh.
DRAWING = """(frame) => [...frame.querySelectorAll(".board .board *")].map((shape) => [
    shape.tagName,
    shape.children.length || shape.textContent,
    ...[...shape.attributes].map(({ name, value }) => `${name}=${value}`).sort(),
].join().replaceAll(/tank-\\d+/g, ""))"""


def test_a_move_lays_out_only_a_few_shapes(phone):
    board = Board.open(phone, "hashi", "?mode=endless&slot=15&code=ABCDEF")
    board.press("hint")
    board.press("hint")
    browser = phone.context.browser
    tracking = "disabled-by-default-devtools.timeline.invalidationTracking"
    browser.start_tracing(page=phone, categories=[tracking])
    board.press("undo")
    phone.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    laid_out = [event for event in events if event["name"] == "LayoutInvalidationTracking"]
    assert 0 < len(laid_out) < board.svg.locator("*").count() / 2


@pytest.mark.thorough(but=1)
@each_game(EDITED_GAMES)
def test_edits_leave_the_board_as_a_fresh_page_draws_it(page, game):
    puzzle, _ = small(game)
    editor = Editor.open(page, puzzle=puzzle)
    editor.puzzle()
    fresh = editor.svg.evaluate(DRAWING)
    kept = editor.svg.locator(":scope svg > rect").first.element_handle()

    editor.press("clear")
    assert editor.svg.evaluate(DRAWING) != fresh
    editor.press("undo")
    editor.puzzle()
    assert editor.svg.evaluate(DRAWING) == fresh
    assert kept.evaluate("(paper) => paper.isConnected")
