import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.pages import assert_accessible, sign_up
from tests.support.players import made_of, todays_name
from uo import formats
from uo.web import limits

LINK = "https://puzz.link/p?hashi/3/3/1g3k2"
TWO_WAYS = {"game": "griddles", "w": 2, "h": 2, "rows": [[1], [1]], "cols": [[1], [1]]}
FAR_FROM_SQUARE = [
    {"game": "aquarium", "w": 40, "h": 2, "regions": [0] * 80, "rows": [0, 40], "cols": [1] * 40},
    {"game": "fillomino", "w": 2, "h": 40, "givens": [80] * 79 + [0]},
    {"game": "galaxies", "w": 40, "h": 1, "centers": [[20, 1], [60, 1]]},
    {"game": "griddles", "w": 40, "h": 2, "rows": [[40], []], "cols": [[1]] * 40},
    {"game": "hashi", "w": 3, "h": 40, "islands": [[0, 0, 1], [0, 39, 3], [2, 39, 2]]},
    {"game": "yin-yang", "w": 2, "h": 40, "givens": [1, 2] * 38 + [0, 2, 1, 2]},
]


def open_puzzle(page, puzzle):
    page.goto(f"/play/?puzzle={formats.compact(puzzle)}")
    return Board(page)


def take_hint(board):
    """Ask for a hint, wait for it, make its move and return its words."""
    board.press("hint")
    expect(board.page.locator('[data-action="hint"]')).to_have_text("Do it")
    words = board.message.inner_text()
    board.press("hint")
    return words


def solve_by_hints(board):
    while not board.is_finished():
        take_hint(board)
    return board.result()


def test_a_guest_brings_a_puzzle_leaves_it_and_comes_back_to_solve_it(phone):
    phone.goto("/")
    phone.get_by_role("link", name="Bring it here").click()
    assert_accessible(phone)
    phone.get_by_label("Its address or text").fill(LINK[:-3])
    phone.get_by_role("button", name="Play it").click()
    expect(phone.get_by_role("alert")).to_be_visible()
    phone.get_by_label("Its address or text").fill(LINK)
    phone.get_by_role("button", name="Play it").click()
    board = Board(phone)
    expect(phone.locator(".verdict")).to_have_text("One answer · Easy")
    take_hint(board)
    phone.get_by_role("button", name="About and share").click()
    expect(phone.get_by_role("link", name="Open on puzz.link")).to_have_attribute("href", LINK)
    assert_accessible(phone)

    phone.goto("/")
    phone.get_by_role("link", name="1 unfinished puzzle").click()
    phone.get_by_role("link", name="3×3").click()
    board = Board(phone)
    assert (board.save()["hints"], any(board.save()["state"])) == (1, True)
    expect(solve_by_hints(board)).to_contain_text("Unrated")
    phone.get_by_role("button", name="Where the time went").click()
    expect(phone.locator("#replay-board svg")).to_be_visible()
    assert phone.evaluate("localStorage.getItem('uo:hashi:results')") is None


def test_with_several_answers_a_hint_offers_a_cell_and_the_other_answer_wins_too(page):
    board = open_puzzle(page, TWO_WAYS)
    expect(page.locator(".verdict")).to_have_text("Several answers")
    assert "one possible answer" in take_hint(board)
    offered = board.save()["state"].index(1)
    board.press("undo")
    board.tap((1.5 - offered, 0.5), (0.5 + offered, 1.5))
    expect(board.result()).to_contain_text("Solved")


def test_the_browser_settles_a_verdict_that_the_server_had_no_time_for(page, monkeypatch):
    monkeypatch.setattr(limits, "VERDICTS", replace(limits.VERDICTS, times=0))
    assert "Could not decide" in page.goto(f"/play/?puzzle={LINK}").text()
    expect(page.locator("#verdict")).to_have_text("One answer · Easy")
    board = Board(page)
    board.press("give-up")
    board.press("show-answer")
    assert any(board.save()["state"])


def test_the_board_plays_on_while_a_hint_is_being_worked_out(page):
    endless = "self.onmessage = () => { for (;;); }"
    page.context.route(
        "**/given/worker.js",
        lambda route: route.fulfill(body=endless, content_type="text/javascript"),
    )
    board = open_puzzle(page, TWO_WAYS)
    with page.expect_worker() as started:
        board.press("hint")
    expect(board.message).to_have_text("Thinking…")
    with started.value.expect_event("close"):
        board.tap((0.5, 0.5))
    assert (board.save()["state"], board.save()["hints"]) == ([1, 0, 0, 0], 0)
    expect(board.message).not_to_contain_text("Thinking")


@pytest.mark.thorough(but=1)
@pytest.mark.parametrize("puzzle", FAR_FROM_SQUARE, ids=lambda puzzle: puzzle["game"])
def test_a_long_thin_board_is_solved_by_hints(page, puzzle):
    expect(solve_by_hints(open_puzzle(page, puzzle))).to_contain_text("Solved")


@pytest.mark.thorough(but=1)
@pytest.mark.parametrize("keys", ["keypad", "keyboard"])
def test_a_large_number_can_be_typed(page, keys):
    page.add_init_script("performance.now = () => 0")  # however slow the machine, keys come quickly
    board = open_puzzle(page, {"game": "fillomino", "w": 12, "h": 10, "givens": [0] + [120] * 119})
    board.tap((0.5, 0.5))
    if keys == "keyboard":
        page.keyboard.type("120")
    else:
        for digit in "120":
            page.locator(".keypad").get_by_role("button", name=digit).dispatch_event("click")
    expect(board.result()).to_contain_text("Solved")


@pytest.mark.thorough
def test_a_chess_line_is_played_with_no_rating_or_themes(page):
    page.goto("/play/?puzzle=6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 Ra8")
    expect(solve_by_hints(Board(page))).not_to_contain_text("undefined")


@pytest.mark.thorough
def test_an_account_lists_and_discards_its_board_with_no_word_to_the_server(page):
    sign_up(page, "Ada")
    sent = []
    page.on("request", lambda request: request.method != "GET" and sent.append(request.url))
    open_puzzle(page, TWO_WAYS).tap((0.5, 0.5))
    page.goto("/unfinished/")
    page.get_by_role("button", name="Discard Griddles, 2×2").click()
    expect(page.get_by_role("button", name=re.compile("Bring back"))).to_be_visible()
    page.reload()
    expect(page.locator("#none-unfinished")).to_be_visible()
    assert sent == []


def test_a_daily_gives_its_address_on_puzz_link(app, page):
    Board.open(page).press("more")
    page.get_by_role("button", name="On puzz.link").click()
    puzzle = made_of(app, "hashi", todays_name(app.test_client()))["puzzle"]
    expect(page.get_by_label("The address")).to_have_value(formats.puzz_link(puzzle))
