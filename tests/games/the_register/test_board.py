"""The Register in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.games.the_register.play import accuse, box, fill_register
from tests.support.board import Board
from tests.support.pages import assert_accessible, sign_up
from tests.support.puzzles import make
from uo.catalog import GAMES
from uo.engines.interface import Slot


@pytest.fixture
def database_kind():
    return "sqlite"


def open_case(page, difficulty):
    board = Board.open(page, "the-register", f"?slot={difficulty}&code=9uk4-tm7c")
    return board, *make(GAMES["the-register"], Slot(None, difficulty), "9UK4TM7C")


@pytest.mark.thorough
def test_a_case_is_closed_on_a_phone_with_the_network_gone_and_sent_later(phone):
    sign_up(phone, "Ada")
    board, puzzle, answer = open_case(phone, "medium")
    thief = answer[-1]
    expect(phone.locator("#subtitle")).to_have_text("Medium · 9UK4-TM7C")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    expect(phone.locator("#tools")).to_be_in_viewport(ratio=1)
    phone.get_by_role("checkbox").first.click()
    assert_accessible(phone)
    phone.context.set_offline(True)
    board.think(200)

    accuse(board, thief)
    expect(board.message).to_contain_text("You need proof")
    fill_register(board, puzzle, answer)
    accuse(board, (thief + 1) % 4)
    expect(board.message).to_contain_text("An outrage!")
    accuse(board, thief)

    name = phone.locator(".suspects [data-accused]").evaluate("it => it.firstChild.data")
    expect(board.result()).to_contain_text(f"It was {name},")
    expect(board.result()).to_contain_text("Not sent yet")
    with phone.expect_response("**/api/solve/") as sent:
        phone.context.set_offline(False)
    assert sent.value.json()["timing"] == "verified"
    assert board.save()["mistakes"] == 1


def test_accusing_the_same_guest_again_is_the_same_mistake(page):
    board, puzzle, answer = open_case(page, "easy")
    first, second = (guest for guest in range(3) if guest != answer[-1])
    fill_register(board, puzzle, answer)
    accuse(board, first)
    accuse(board, first)
    page.reload()
    board = Board(page)

    accuse(board, first)
    expect(board.message).to_contain_text("An outrage!")
    assert board.save()["mistakes"] == 1
    accuse(board, second)
    assert board.save()["mistakes"] == 2


def test_the_keyboard_marks_boxes_and_ticks_off_statements(page):
    board, _, _ = open_case(page, "easy")
    statement = page.get_by_role("checkbox").first
    board.svg.focus()

    board.keys("t", "ArrowRight")
    expect(board.heard).to_contain_text("ruled out by a tick")
    board.keys("ArrowDown", "x", "s", "Space")
    expect(statement).to_be_checked()
    board.keys("Control+z")
    expect(statement).not_to_be_checked()
    board.keys("Escape")

    expect(board.svg).to_be_focused()
    assert board.save()["state"][:5] == [1, 0, 0, 0, 2]


def test_a_hint_brings_its_statement_into_view_and_a_pause_covers_it(phone):
    board, _, _ = open_case(phone, "hard")
    phone.locator(".accusation").scroll_into_view_if_needed()
    before = board.on_screen(box(5, 0, 0, 0))

    board.press("hint")

    expect(phone.locator(".statement.is-reason")).to_be_in_viewport(ratio=0.9)
    assert board.on_screen(box(5, 0, 0, 0)) == before
    phone.locator("#pause").click()
    expect(phone.locator(".statement.is-reason")).to_be_hidden()
