"""Gridlock in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.games.gridlock.play import middle, solve, solve_by_keyboard, steps
from tests.support.board import Board
from tests.support.pages import assert_accessible, sign_up
from tests.support.puzzles import make
from uo.catalog import GAMES
from uo.engines.interface import Slot

CODE = "AAAAAA"
QUERY = f"?slot=easy&code={CODE}"

# Notes which cars are redrawn.
WATCH = """board => {
    window.redrawn = new Set();
    const note = ({ target }) => redrawn.add(target.closest(".car")?.dataset.part ?? "");
    new MutationObserver((records) => records.forEach(note))
        .observe(board, { subtree: true, attributes: true, childList: true });
}"""


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def made():
    return make(GAMES["gridlock"], Slot(None, "easy"), CODE)


def test_a_lot_is_solved_by_touch_and_the_referee_agrees(phone, made):
    puzzle, answer = made
    sign_up(phone, "Ada")
    board = Board.open(phone, "gridlock", QUERY)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    car, offset, cells = next(steps(puzzle, answer))
    moved = board.svg.locator(f'[data-part="car:{car.letter}"]')
    tally = board.svg.locator(".tally").first
    end = -1 if cells > 0 else 0
    start, goal = middle(car.cells(offset)[end]), middle(car.cells(offset + cells)[end])

    # The car follows a finger that has not let go, and no other is drawn again.
    board.svg.evaluate(WATCH)
    parked = moved.bounding_box()
    press, release = board.on_screen(start, goal)
    board.touch("Start", press)
    board.touch("Move", release)
    expect(moved).to_have_attribute("data-pulled", "")
    assert moved.bounding_box() != parked
    expect(tally).to_have_text("0 moves")
    board.touch("End")
    expect(tally).to_have_text("1 move")
    assert phone.evaluate("[...redrawn].filter(Boolean)") == [f"car:{car.letter}"]

    board.press("undo")
    board.press("hint")
    expect(board.message).to_contain_text("blocks")
    assert_accessible(phone)
    board.tap(start, goal)
    expect(tally).to_have_text("1 move")
    expect(board.svg.locator(".is-target")).to_have_count(0)

    board.press("undo")
    board.think(60)
    with phone.expect_response("**/api/solve/") as judged:
        solve(board, puzzle, answer)
    assert judged.value.json()["timing"] == "verified"
    expect(board.svg.locator('[data-part="waiting:A"]')).to_have_css("opacity", "0")
    expect(board.result()).to_contain_text(f"Out in {puzzle['par']} moves. That is par")


def test_a_lot_is_solved_by_keyboard_and_ear(page, made):
    board = Board.open(page, "gridlock", QUERY)
    board.svg.focus()
    board.keys("Shift+ArrowUp")
    expect(board.message).to_have_text("The red car only goes left and right.")

    solve_by_keyboard(board, *made)

    expect(board.result()).to_contain_text("That is par")
    assert_accessible(page)


@pytest.mark.thorough
def test_giving_up_plays_the_way_out_a_move_at_a_time(page, made):
    page.clock.install()
    board = Board.open(page, "gridlock", QUERY)
    tally = board.svg.locator(".tally").first
    board.press("give-up")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 30)
    board.press("show-answer")

    page.clock.run_for(1300)
    expect(tally).to_have_text("2 moves")
    page.clock.run_for(10_000)
    expect(tally).to_have_text(f"{made.puzzle['par']} moves")


@pytest.mark.thorough
def test_only_making_a_puzzle_fetches_the_library(page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/")
    Board.open(page, "gridlock", "?mode=lesson")
    assert not [url for url in fetched if "/lots/" in url]
    Board.open(page, "gridlock", QUERY)
    assert [url for url in fetched if "/lots/" in url]
