"""Knaves in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.games.knaves.play import give_verdict, mark
from tests.support.board import Board
from tests.support.pages import assert_accessible, sign_up
from tests.support.puzzles import make
from uo.catalog import GAMES
from uo.engines.interface import Slot

KNIGHT, KNAVE = 1, 2


@pytest.fixture
def database_kind():
    return "sqlite"


def open_island(page, difficulty):
    board = Board.open(page, "knaves", f"?slot={difficulty}&code=READ2A")
    return board, make(GAMES["knaves"], Slot(None, difficulty), "READ2A").answer


def test_by_touch_a_wrong_verdict_costs_a_hint_and_a_right_one_is_timed(phone):
    sign_up(phone, "Ada")
    board, answer = open_island(phone, "hard")
    assert (len(answer), answer[0]) == (8, KNAVE)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    expect(phone.locator("#tools")).to_be_in_viewport(ratio=1)
    board.think(200)

    phone.get_by_role("button", name="Felix says: The spy is Greta.").tap()
    expect(board.svg.locator("[data-spoken-of] .name")).to_have_text("Greta")
    give_verdict(board)
    expect(board.message).to_have_text("First say what each islander is.")

    mark(board, [KNIGHT, *answer[1:]])
    expect(phone.locator(".is-broken")).to_have_count(0)
    give_verdict(board)
    expect(board.message).to_contain_text("Your marks make Asha a knight telling a lie.")
    give_verdict(board)
    assert (board.save()["hints"], board.save()["mistakes"]) == (1, 1)
    assert_accessible(phone)

    phone.get_by_role("button", name="Asha, a knight").tap()
    assert not board.is_finished()
    with phone.expect_response("**/api/solve/") as sent:
        give_verdict(board)
    board.result()
    assert sent.value.json()["timing"] == "verified"


def test_the_keyboard_hears_each_islander_rules_roles_out_and_solves(page):
    board, answer = open_island(page, "hard")
    board.svg.focus()
    board.keys("ArrowDown", "ArrowRight")
    expect(board.heard).to_have_text("Felix: not marked. Says: “The spy is Greta.”")
    board.keys("x", "x")
    expect(board.heard).to_have_text("Felix: not a knave.")
    board.keys("Space")
    expect(board.heard).to_have_text("Felix: a knight.")

    board.keys("Backspace", "ArrowUp", "ArrowLeft")
    for role in answer:
        board.keys(str(role), "ArrowRight")
    board.keys("v")

    board.result()
    assert (board.save()["outcome"], board.save()["hints"]) == ("solved", 0)
    open_island(page, "easy")
    expect(page.get_by_role("button", name="Rule out")).to_be_hidden()
