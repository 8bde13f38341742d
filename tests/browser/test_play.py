"""The play kit's tools, tried on Hashi."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.hashi import play
from tests.support.board import Board
from tests.support.pages import assert_accessible
from tests.support.players import made_of

NAME = {"size": 7, "difficulty": None, "code": "9UK4TM", "engine": 1}
LINK = "?slot=7&code=9UK4TM"


@pytest.fixture
def made(app):
    return made_of(app, "hashi", NAME)


def build(board, made, first, last):
    play.solve(board, made["puzzle"], made["answer"][first:last])


def gaps_bridged(board):
    return sum(map(bool, board.save()["state"]))


def test_undo_redo_checkpoint_and_restart(page, made):
    board = Board.open(page, query=LINK)
    build(board, made, 0, 2)
    board.press("checkpoint")
    build(board, made, 2, 4)

    counts = []
    for action in ("return", "undo", "redo", "restart", "undo"):
        board.press(action)
        counts.append(gaps_bridged(board))
    for keys in ("Control+y", "Meta+z"):
        board.keys(keys)
        counts.append(gaps_bridged(board))

    assert counts == [2, 4, 2, 0, 2, 0, 2]


def test_a_hint_points_out_a_slip_before_it_teaches(page, made):
    board = Board.open(page, query=LINK)
    single = next(bridge for bridge in made["answer"] if bridge[2] == 1)
    play.solve(board, made["puzzle"], [single, single])

    board.press("hint")
    expect(board.svg.locator(".is-target")).to_have_count(1)
    board.press("hint")
    assert 2 not in board.save()["state"]
    board.keys("h")

    expect(board.message).to_contain_text(re.compile(r"row \d, column \d"))
    expect(board.svg.locator(".is-reason").first).to_be_attached()
    assert board.save()["hints"] == 2


def test_broken_rules_are_said_in_words_and_can_be_switched_off(page, made):
    board = Board.open(page, query=LINK)
    play.solve(board, made["puzzle"], [[i, j, 2] for i, j, _ in made["answer"]])
    expect(board.message).to_contain_text("too many")

    board.press("more")
    page.get_by_label("Show broken rules").uncheck()
    assert_accessible(page)
    page.reload()

    expect(Board(page).svg.locator(".is-broken")).to_have_count(0)


def test_the_lesson_leads_a_newcomer_through(page):
    page.goto("/games/hashi/")
    page.get_by_role("link", name="Learn it on a tiny puzzle").click()
    expect(page.locator("#subtitle")).to_have_text("A guided first puzzle")
    board = Board(page)

    for _ in range(20):
        board.keys("h")

    page.get_by_role("link", name="Play a real one").click()
    expect(page.locator("#subtitle")).to_contain_text("7×7")
    expect(board.message).not_to_contain_text("New to Hashi")


def test_giving_up_shows_the_answer_and_stands_after_a_reload(page, made):
    board = Board.open(page, query=LINK)
    board.press("give-up")
    page.get_by_role("button", name="Show the answer").click()

    page.reload()

    assert Board(page).is_finished()
    assert (board.save()["outcome"], gaps_bridged(board)) == ("gave-up", len(made["answer"]))


def test_endless_keeps_its_puzzle_and_takes_a_typed_code(page):
    board = Board.open(page, query="?mode=endless")
    drawn = page.locator("#subtitle").text_content()
    Board.open(page, query="?mode=endless")
    expect(page.locator("#subtitle")).to_have_text(drawn)

    board.press("choose")
    page.get_by_label("15×15").check()
    page.get_by_label("Code").fill("9uk 4t0")
    board.keys("Enter")
    expect(page.locator("#chooser-problem")).to_contain_text("never has 0, O, 1 or I")
    page.get_by_label("Code").fill("9uk-4tm")
    board.keys("Enter")

    expect(page.locator("#subtitle")).to_have_text("15×15 · 9UK4TM")


def test_a_link_to_an_impossible_puzzle_is_refused_at_once(page):
    page.goto("/games/hashi/?slot=400&code=9UK4TM")
    expect(page.locator("#stage")).to_contain_text("no such size")
    assert page.workers == []


def test_a_fast_drag_skips_no_cell(phone):
    board = Board.open(phone, "griddles")

    board.drag((0.5, 0.5), (9.5, 0.5))

    assert board.save()["state"][:11] == [1] * 10 + [0]


def test_a_second_finger_cancels_the_stroke_and_zooms(phone, made):
    board = Board.open(phone, query=LINK)
    ends = [play.middle(made["puzzle"], island) for island in made["answer"][0][:2]]
    start, end = ({**point, "id": 0} for point in board.on_screen(*ends))
    whole = board.svg.get_attribute("viewBox")

    board.touch("Start", start)
    board.touch("Move", end)
    board.touch("Start", end, {"x": end["x"] + 20, "y": end["y"] + 20, "id": 1})
    board.touch("Move", end, {"x": end["x"] + 80, "y": end["y"] + 80, "id": 1})
    board.touch("End")

    expect(board.svg).not_to_have_attribute("viewBox", whole)
    assert gaps_bridged(board) == 0
    phone.get_by_role("button", name="Whole board").click()
    expect(phone.locator("#fit")).to_be_hidden()


def test_share_falls_back_to_selectable_text(app, phone):
    phone.add_init_script("delete Navigator.prototype.share; delete Navigator.prototype.clipboard")
    sheet = Board.open(phone, query=LINK).solve(app, name=NAME)

    sheet.get_by_role("button", name="Share").click()

    shared = r"^🌉 Hashi · 7×7 · 9UK4TM\n⏱️ \d:\d\d\nhttp://.*/games/hashi/\?slot=7&code=9UK4TM"
    expect(sheet.locator("textarea")).to_have_value(re.compile(shared))
    assert_accessible(phone)


def test_with_no_script_a_board_says_why_it_needs_it(new_device):
    page = new_device(java_script_enabled=False)
    page.goto("/games/hashi/")
    assert "needs JavaScript" in page.locator("#stage").inner_text()
