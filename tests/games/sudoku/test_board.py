import pytest
from playwright.sync_api import expect

from tests.games.fillomino.play import middle, press
from tests.support.board import Board
from tests.support.browser import PHONE
from tests.support.pages import assert_accessible
from tests.support.puzzles import make
from uo.catalog import GAMES
from uo.engines.interface import Slot

HINT_UNTIL = """name => {
    const hint = document.querySelector("[data-action=hint]");
    while (!hint.disabled && !document.querySelector("#message").textContent.startsWith(name)) {
        hint.click();
    }
}"""

# How many elements change when a digit is typed.
REDRAWN = """(board, key) => {
    const watcher = new MutationObserver(() => {});
    watcher.observe(board, { subtree: true, childList: true, attributes: true });
    board.dispatchEvent(new KeyboardEvent("keydown", { key }));
    return new Set(watcher.takeRecords().map(({ target }) => target)).size;
}"""


@pytest.fixture
def database_kind():
    return "sqlite"


def switch_on(board, label):
    board.press("more")
    board.page.get_by_label(label).check()
    board.keys("Escape")


def test_a_small_phone_solves_by_touch_with_the_digit_first(new_device):
    phone = new_device(**PHONE | {"viewport": {"width": 375, "height": 553}})
    board = Board.open(phone, "sudoku", "?slot=9/hard&code=AAAAA6")
    phone.evaluate(HINT_UNTIL, "X-wing")
    expect(board.svg.locator(".circled")).to_have_text(["5"] * 4)
    expect(board.svg.locator(".crossed")).to_have_text(["5"])
    for part in ("#stage", ".keypad", "#message", "#tools"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=1)
    assert_accessible(phone)

    board = Board.open(phone, "sudoku", "?slot=6/easy&code=AAAAA3")
    puzzle, answer = make(GAMES["sudoku"], Slot(6, "easy"), "AAAAA3")
    switch_on(board, "Pick the digit first")
    for digit in range(1, 7):
        press(board, str(digit))
        empty = [cell for cell, given in enumerate(puzzle["givens"]) if not given]
        board.tap(*(middle(puzzle, cell) for cell in empty if answer[cell] == digit))
        if digit == 1:
            expect(board.svg.locator("[data-like]")).to_have_count(6)
            in_hand = phone.get_by_role("button", name="1", pressed=True)
            expect(in_hand).to_have_accessible_description("All placed")
    board.result()


def test_notes_and_a_solve_by_keyboard(page):
    # The first row is  3 . . 5 . 6
    board = Board.open(page, "sudoku", "?slot=6/easy&code=AAAAA3")
    puzzle, answer = make(GAMES["sudoku"], Slot(6, "easy"), "AAAAA3")
    board.svg.focus()
    board.keys("1")
    expect(board.message).to_have_text("Select an empty cell first.")
    board.keys("ArrowRight", "Shift+Digit2", "Shift+Digit4", "9")
    expect(board.heard).to_have_text("Row 1, column 2: empty, notes 2 and 4.")

    switch_on(board, "Fill in the notes for me")
    board.svg.focus()
    board.keys("Shift+Digit4")
    expect(board.heard).to_have_text("Row 1, column 2: empty, notes 1 and 2.")
    assert 0 < board.svg.evaluate(REDRAWN, "1") < 25
    board.keys("Backspace", "ArrowLeft")

    for y in range(6):
        forward = y % 2 == 0
        for x in range(6) if forward else range(5, -1, -1):
            if not puzzle["givens"][y * 6 + x]:
                board.keys(str(answer[y * 6 + x]))
            board.keys("ArrowRight" if forward else "ArrowLeft")
        board.keys("ArrowDown")
    board.result()
